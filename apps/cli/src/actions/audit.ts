import { requireWorkspace } from "@baton-orchestrator/repos";
import { auditWorkspace } from "@baton-orchestrator/runtime";
import { type CommonFlags, print } from "../output.ts";
import { renderAudit } from "../render/audit.ts";
import { shipped } from "../shipped.ts";

export async function audit(entities: string[], flags: CommonFlags): Promise<void> {
  const report = await auditWorkspace(requireWorkspace(process.cwd()), shipped, entities);
  print(flags, report, () => renderAudit(report, entities.length > 0));
  process.exitCode = report.gaps.length > 0 ? 1 : 0;
}
