import { relative } from "node:path";
import { requireWorkspace } from "@baton-orchestrator/repos";
import { type Draft, decideDraft, lineOf, listDrafts, readDraft } from "@baton-orchestrator/runtime/stats";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { type CommonFlags, print } from "../output.ts";
import { printable, style, table } from "../render/style.ts";

export function drafts(
  action: "list" | "show" | "accept" | "reject",
  id: string | undefined,
  flags: CommonFlags,
): void {
  const root = requireWorkspace(process.cwd());
  if (action === "list") {
    const waiting = listDrafts(root);
    print(flags, waiting, () => renderList(waiting));
  } else if (id === undefined) {
    throw new UsageError(`Say which draft to ${action}.`, "List them with: baton drafts");
  } else if (action === "show") {
    const draft = readDraft(root, id);
    print(flags, draft, () => renderDraft(draft));
  } else {
    const decided = decideDraft(root, id, `${action}ed`);
    const ending = decided.file
      ? `It is in ${decided.file}, for the next run.`
      : "It will not be drafted again.";
    print(
      flags,
      decided,
      () => `${action === "accept" ? "Accepted" : "Rejected"}: ${printable(decided.summary)}. ${ending}`,
    );
  }
}

function renderList(waiting: Draft[]): string {
  if (waiting.length === 0) return "No draft is waiting. They are written by: baton stats";
  const rows = waiting.map(({ id, site, evidence, summary }) => [
    id,
    site ? "site rule" : "knowledge",
    String(evidence.length),
    printable(summary),
  ]);
  return `${table(rows, ["draft", "kind", "seen", ""])}\n\nRead one with: baton drafts show DRAFT`;
}

function renderDraft({ id, path, summary, evidence, site, knowledge }: Draft): string {
  const indented = (lines: string[]) => lines.map((line) => `  ${printable(line)}`.trimEnd()).join("\n");
  const addition = site ? [`- ${lineOf(site)}`] : (knowledge?.text.trimEnd().split("\n") ?? []);
  return [
    style.bold(printable(summary)),
    `Evidence\n${indented(evidence)}`,
    `${site ? "It adds to sites in baton.yaml" : `It writes ${knowledge?.file}`}\n${indented(addition)}`,
    `Edit it in ${relative(process.cwd(), path)}, if you like. Then:\n  baton drafts accept ${id}\n  baton drafts reject ${id}`,
  ].join("\n\n");
}
