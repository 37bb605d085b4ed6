import { hole } from "@baton-orchestrator/precedent";
import type { Site } from "@baton-orchestrator/sdk";
import { needsEdit, type WorkOrder } from "./work-order.ts";

/** A code block that no text inside it can close. */
export function fenced(text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}

const demoted = (markdown: string) =>
  markdown.replaceAll(/```[\s\S]*?```|^#/gm, (found) => (found === "#" ? "###" : found));

/** What is the same for every task of a subagent: its steps and its knowledge. */
export function describeRole({ instructions, knowledge }: WorkOrder): string {
  return [
    "## Your role",
    demoted(instructions.trim()),
    "## Knowledge",
    ...knowledge.map(({ prose }) => demoted(prose)),
  ].join("\n\n");
}

/** What is particular to this task. A person and a model are told the same. */
export function describeTask({ task, sites, diagnosis, subagent }: WorkOrder): string {
  const inputs = task.items.map(
    (item) =>
      `- ${Object.entries(item)
        .map(([name, value]) => `${name}: ${value}`)
        .join(", ")}`,
  );
  const remedies = subagent.troubleshooting
    .filter(({ match }) => match.test(diagnosis ?? ""))
    .map(({ remedy }) => `- ${remedy}`);
  const writable = task.stages
    .filter(({ roles }) => roles.some((role) => subagent.writes.includes(role)))
    .flatMap(({ repo, paths }) => paths.map((path) => `\`${repo}/${path}\``));
  const section = (title: string, parts: string[]) => (parts.length > 0 ? [`## ${title}`, ...parts] : []);
  return [
    ...section("Request", [fenced(task.request), inputs.join("\n")]),
    ...section("Why this comes to you", diagnosis ? [fenced(diagnosis), ...remedies] : []),
    ...section("Sites to edit", sites.filter(needsEdit).map(describeSite)),
    ...section(
      "Sites to look at, which may need nothing",
      sites.filter(({ action }) => action === "review").map(describeSite),
    ),
    ...section("Limits", [
      `You may write only ${[...writable, ...(subagent.writes.includes("tests") ? ["sample data"] : [])].join(", ")}. Other stages come in other phases. Generated files, old migrations and build files stay as they are, and no test may be weakened.`,
    ]),
  ].join("\n\n");
}

function describeSite({ file, line, action, reason, suggestion, twin }: Site): string {
  const lines = [
    `### ${action === "create" ? file : `${file}:${line}`}`,
    `${twin ? `Add ${twin.field}. This ` : ""}${reason}.`,
  ];
  if (twin?.model) lines.push(`The precedent:\n\n${fenced(twin.model)}`);
  if (suggestion)
    lines.push(
      `${suggestion.includes(hole) ? `A draft, with ${hole} left to write` : "What it suggests"}:\n\n${fenced(suggestion)}`,
    );
  return lines.join("\n\n");
}
