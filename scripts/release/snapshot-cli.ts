import { readFileSync } from "node:fs";
import { exitCodes } from "../../apps/cli/src/output.ts";
import { program } from "../../apps/cli/src/program.ts";
import { forEachKey } from "../schemas/describe.ts";
import type { Json } from "../schemas/input-schema.ts";

const among = (choices?: string[]) => (choices ? ` = ${choices.join(" | ")}` : "");

function linesOf(command: typeof program, above = ""): string[] {
  const name = `${above}${command.name()}`;
  const operands = command.registeredArguments.map((operand) => {
    const shown = `${operand.name()}${operand.variadic ? "..." : ""}${among(operand.argChoices)}`;
    return operand.required ? `<${shown}>` : `[${shown}]`;
  });
  const flags = command.options
    .filter(({ hidden }) => !hidden)
    .map(
      ({ flags, argChoices, mandatory }) => `  ${flags}${among(argChoices)}${mandatory ? " (required)" : ""}`,
    );
  // Hidden commands are Baton's own, and `help` is commander's.
  const visible = command.createHelp().visibleCommands(command);
  const below = command.commands.filter((each) => visible.includes(each));
  return [
    [name, ...operands].join(" "),
    ...flags.sort(),
    ...below.sort((a, b) => (a.name() < b.name() ? -1 : 1)).flatMap((each) => linesOf(each, `${name} `)),
  ];
}

function typeOf({ anyOf, allOf, enum: choices, const: only, type, items, required }: Json): string {
  if (anyOf) return [...new Set(anyOf.map(typeOf))].join(" | ");
  if (allOf) return typeOf(allOf[0] ?? {});
  if (choices || only !== undefined)
    return (choices ?? [only]).map((each) => JSON.stringify(each)).join(" | ");
  if (items) return `list of (${typeOf(items as Json)})`;
  return required?.length ? `object with ${required.join(", ")}` : String(type ?? "any");
}

function keysOf(name: string): string[] {
  const schema = JSON.parse(readFileSync(`dist/schemas/${name}.json`, "utf8"));
  const lines = new Set([`${name}: ${typeOf(schema)}`]);
  forEachKey(schema, (path, key) => lines.add(`${name}.${path}: ${typeOf(key)}`));
  return [...lines];
}

/** What scripts and files rely on, by the snapshot's file. */
export function snapshotCli(): Record<string, string> {
  const endings = Object.entries(exitCodes).map(([status, code]) => `${status} exits ${code}`);
  return {
    "commands.txt": `${[...linesOf(program), "", ...endings].join("\n")}\n`,
    "formats.txt": `${["config", "workflow", "report"].flatMap(keysOf).join("\n")}\n`,
  };
}
