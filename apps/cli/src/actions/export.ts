import { findWorkspace, readConfig } from "@baton-orchestrator/repos";
import { loadCatalog } from "@baton-orchestrator/runtime";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { exportCatalog } from "../export/export-catalog.ts";
import type { Format } from "../export/formats.ts";
import { renderExport } from "../export/render-export.ts";
import { type CommonFlags, print } from "../output.ts";
import { shipped } from "../shipped.ts";

interface ExportFlags extends CommonFlags {
  out: string;
  check?: boolean;
}

export async function exportTo(format: Format, flags: ExportFlags): Promise<void> {
  const { out, check = false } = flags;
  if (out === "") throw new UsageError("--out is empty.", "Give it a folder; this one is: --out .");
  const root = findWorkspace(process.cwd());
  const workspace = root ? { root, subagents: readConfig(root).subagents } : undefined;
  const report = exportCatalog(await loadCatalog(shipped, workspace), format, out, check);
  print(flags, report, () => renderExport(report, out, check));
  process.exitCode = report.upToDate ? 0 : 1;
}
