import { parseExample } from "@baton-orchestrator/proof/example";
import { didYouMean, UsageError } from "@baton-orchestrator/sdk/host";
import type { Catalog } from "../catalog/catalog.ts";
import type { Setup } from "./run-folder.ts";

/** Refuses an example that cannot be read, and an answer that no workflow asks for. */
export function checkOptions(
  { examples, answers }: Pick<Setup, "examples" | "answers">,
  catalog: Catalog,
): void {
  for (const example of examples) {
    try {
      parseExample(example);
    } catch (cause) {
      throw new UsageError((cause as Error).message, 'Write it as: --example "COLUMN=VALUE -> EXPECTED"', {
        cause,
      });
    }
  }

  const workflows = catalog.workflows.map(({ workflow }) => workflow.name);
  if (answers.workflow !== undefined && !workflows.includes(answers.workflow)) {
    throw new UsageError(
      `There is no workflow "${answers.workflow}".${didYouMean(answers.workflow, workflows)}`,
      "List them with: baton list workflows",
    );
  }
  const inputs = new Set([
    "workflow",
    ...catalog.workflows.flatMap(({ workflow }) => Object.keys(workflow.inputs)),
    ...[...catalog.subagents.values()]
      .flatMap(({ definition }) => [definition, ...Object.values(definition.actions ?? {})])
      .flatMap(({ checklist }) => Object.keys(checklist.shape)),
  ]);
  const unknown = Object.keys(answers).find((name) => !inputs.has(name.replace(/.*\./, "")));
  if (unknown)
    throw new UsageError(
      `There is no input "${unknown}".${didYouMean(unknown, [...inputs])}`,
      `Set one of: ${[...inputs].join(", ")}.`,
    );
}
