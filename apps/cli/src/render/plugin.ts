import type { LoadedPlugin } from "@baton-orchestrator/runtime";
import { count } from "./style.ts";

/** What a plugin brings and replaces, on one line. */
export function describePlugin({ version, brings, replaces }: LoadedPlugin): string {
  const { subagents, gates, workflows, knowledge } = brings;
  const parts = [
    ...subagents.map((name) => `subagent ${name}`),
    ...gates.map((name) => `gate ${name}`),
    ...workflows.map((name) => `workflow ${name}`),
    ...(knowledge.length > 0 ? [count(knowledge.length, "knowledge file")] : []),
  ];
  return `${version}: ${parts.join(", ")}${replaces.length > 0 ? `; replaces ${replaces.join(", ")}` : ""}`;
}
