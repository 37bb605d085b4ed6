import { existsSync, readdirSync } from "node:fs";
import { relative, resolve } from "node:path";
import { createExample, type Example, examples, missingPrograms } from "@baton-orchestrator/example";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { print } from "../output.ts";
import { shellQuoted, styleFor } from "../render/style.ts";
import { exampleTemplates } from "../shipped.ts";
import { followRun } from "./follow-run.ts";
import { optionsOf, type RunFlags } from "./run.ts";

const style = styleFor(process.stderr);
const say = (text: string) => process.stderr.write(`${text}\n`);

/** The first example that this machine can run. It says why it passes over one. */
async function chooseExample(name: string | undefined): Promise<Example> {
  let problem = new UsageError("There is no example.", "Install Baton again.");
  for (const example of examples.filter((each) => name === undefined || each.name === name)) {
    const missing = await missingPrograms(example);
    if (missing.length === 0) return example;
    const names = missing.map((program) => program.name).join(", ");
    problem = new UsageError(
      `The ${example.name} example needs ${names}.`,
      [...new Set(missing.map(({ install }) => install))].join("\n"),
    );
    if (name === undefined)
      say(`${problem.message} To get that:\n${problem.next}\nTrying an example that needs less.\n`);
  }
  throw problem;
}

function freeFolder(): string {
  let folder = "baton-demo";
  for (let number = 2; existsSync(folder); number += 1) folder = `baton-demo-${number}`;
  return folder;
}

export async function demo(
  given: string | undefined,
  flags: RunFlags & { pipeline?: string; run: boolean },
): Promise<void> {
  const example = await chooseExample(flags.pipeline);
  const root = resolve(given ?? freeFolder());
  if (existsSync(root) && readdirSync(root).length > 0)
    throw new UsageError(`${root} is not empty.`, "Name a new folder.");
  await createExample(example, root, exampleTemplates);

  const shown = shellQuoted(relative(process.cwd(), root) || ".");
  say(`Made three repositories in ${shown}. ${example.summary}\n`);
  say(
    style.bold(
      `$ cd ${shown}\n$ baton run "${example.request}"${example.examples.map((each) => ` \\\n    --example "${each}"`).join("")}\n`,
    ),
  );
  if (!flags.run) {
    const { name: pipeline, request, examples } = example;
    if (flags.json) print(flags, { workspace: root, pipeline, request, examples }, String);
    return;
  }
  const options = optionsOf({ ...flags, example: example.examples });
  await followRun(root, flags, ({ startRun }, host) => startRun(host, example.request, "run", options));
}
