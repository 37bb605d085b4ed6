import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { checkName, checkSummary } from "./check-input.ts";
import type { Plan, Request } from "./plan.ts";
import { render, sentenceOf } from "./render.ts";

/** A template that is triggered by its own name, with a phase for each subagent. */
export function planWorkflow({ name, flags, cwd, home, assets }: Request): Plan {
  checkName(name);
  const shipped = join(assets.shipped.workflows, `${name}.yaml`);
  if (existsSync(shipped))
    throw new UsageError(
      `The workflow "${name}" is built in, and yours would replace it.`,
      `Choose another name. To change that workflow, copy ${shipped} into workflows/.`,
    );
  const parts = (flags.subagents ?? "").split(/[\s,]+/).filter(Boolean);
  if (parts.length === 0 || parts.some((part) => !/^[a-z][a-z0-9-]*(:[a-z][a-z0-9-]*)?$/.test(part)))
    throw new UsageError(
      `"${flags.subagents}" is no list of subagents.`,
      "Write it as: --subagents schema,storage:rename. `baton list subagents` has the names.",
    );

  const folder = flags.dir === undefined ? join(home.folder, "workflows") : resolve(cwd, flags.dir);
  const example = `${sentenceOf(name)} tip_cents (bigint) in rides`;
  const phaseOf = (part: string) => `  - { name: "${sentenceOf(part)}", subagents: ["${part}"] }`;
  const summary = checkSummary(flags.summary ?? `Give a field to ${parts.join(", ")}.`.slice(0, 200));
  return {
    folder,
    files: render(join(assets.templates, "workflow"), folder, {
      name,
      example,
      words: name.replaceAll("-", " "),
      summaryInJson: JSON.stringify(summary),
      phases: parts.map(phaseOf).join("\n"),
    }),
    next: [`Try it with an entity of yours: baton plan "${example}"`],
  };
}
