import type { Task } from "@baton-orchestrator/sdk";
import { posix } from "@baton-orchestrator/sdk/toolkit";
import { Obstacle } from "../migration.ts";
import type { Declaration } from "./models.ts";
import { assignmentsOf, callsIn, codeOf, importsOf, linesOf, replaceNames } from "./source.ts";

/** Rewrites parts of a model's declarations so that they mean the same in a migration, and gathers their imports. */
export class Portable {
  readonly imports = new Set<string>();
  readonly #task: Task;
  readonly #file: string;

  /** `file` is the migration, if it is a module that may use relative imports. */
  constructor(task: Task, file = "") {
    this.#task = task;
    this.#file = file;
  }

  /** `rename` gives the migration's own name for a dotted path, if it has one. */
  of(expression: string, declaration: Declaration, rename: (path: string) => string | undefined): string {
    const { file, beside } = declaration;
    const code = codeOf(this.#task.files.read(file));
    const imports = importsOf(code);
    const constants = new Map([...assignmentsOf(linesOf(code)), ...beside]);
    constants.delete(declaration.name);

    const resolve = (text: string, seen: string[]): string =>
      replaceNames(untranslated(text), (name) => {
        const [root = "", ...rest] = name.split(".");
        const constant = constants.get(name)?.value;
        // A constant may change later, and the migration must not.
        if (constant && !seen.includes(name) && /^[\d"'([{-]/.test(constant))
          return resolve(constant, [...seen, name]);
        const imported = imports.get(root);
        const own = rename([imported?.path ?? root, ...rest].join("."));
        if (own) return own;
        if (!imported)
          throw new Obstacle(`${declaration.name} uses ${name}, which is defined in ${file} itself`);
        this.imports.add(
          imported.statement.replace(/(?<=^from )\.+/, (dots) => this.#dotsTo(file, dots, name)),
        );
        return name;
      });
    return resolve(expression, []);
  }

  #dotsTo(from: string, dots: string, name: string): string {
    const target = posix.join(posix.dirname(from), "../".repeat(dots.length - 1));
    const steps = posix.relative(`/${posix.dirname(this.#file)}`, `/${target}`).split("/");
    if (!this.#file || steps.some((step) => step !== ".."))
      throw new Obstacle(`${name} has a relative import in ${from}, which a migration cannot repeat`);
    return ".".repeat(steps.length + 1);
  }
}

/** What a migration's operations are written with. */
export interface Pen {
  portable: Portable;
  quote(text: string): string;
  notes: string[];
}

/** A migration holds a label's text, not its translation. */
function untranslated(expression: string): string {
  return callsIn(expression, /^(_|u?gettext(_lazy)?)$/).reduceRight(
    (text, { start, end, positional: [label = ""] }) =>
      text.slice(0, start) + (label.includes("\n") ? `(${label})` : label) + text.slice(end),
    expression,
  );
}

/** A call on one line if that fits, and otherwise with a line for each argument. */
export function callLines(callee: string, parts: string[], indent: string): string[] {
  const line = `${indent}${callee}(${parts.join(", ")})`;
  return line.length < 88 && !line.includes("\n")
    ? [line]
    : [`${indent}${callee}(`, ...parts.map((part) => `${indent}    ${part},`), `${indent})`];
}
