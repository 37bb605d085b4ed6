import { type Item, keyOf, type Task } from "@baton-orchestrator/sdk";
import { markerFor } from "@baton-orchestrator/sdk/toolkit";
import type { Mark } from "./classify.ts";
import { markerIn } from "./marker.ts";

/** Adds `meta` to each described dbt column that holds the field, in a source or a model. */
export function dbtMarks(task: Task, item: Item): Mark[] {
  const { files, placeOf, stages } = task;
  const isWritable = (file: string) => {
    const role = placeOf(file)?.role;
    const repo = file.slice(0, file.indexOf("/"));
    const isUnder = (path: string) => file.startsWith(`${repo}/${path.replace(/\*.*/, "")}`);
    return (
      role === "transform" ||
      role === "schema" ||
      stages.some(
        (stage) =>
          stage.repo === repo &&
          stage.roles.includes("transform") &&
          stage.paths.some((path) => path.endsWith("/**") && isUnder(path)),
      )
    );
  };
  const properties = files
    .search(
      "columns:",
      files.list().filter((file) => /\.ya?ml$/.test(file)),
    )
    .filter((file) => /^(models|sources|snapshots):/m.test(files.read(file) ?? ""));
  const texts = properties.map((file) => files.read(file) ?? "");
  const marker = markerIn(task, properties) ?? "contains_pii: true";
  // dbt 1.10 moved a column's meta under config, and a test's arguments under arguments.
  const nests = texts.some((text) => /^\s+(config:\s+meta|arguments):/m.test(text));
  const holders = task.lineageOf(item).columns;

  return properties.filter(isWritable).flatMap((file) => {
    const text = files.read(file) ?? "";
    return [...text.matchAll(/^( *)- +name: *["']?(\w+)["']?/gm)].flatMap(
      ({ index, 1: indent = "", 2: name = "" }) => {
        const owner = [...text.slice(0, index).matchAll(/^( *)- +name: *["']?(\w+)/gm)].findLast(
          (each) => (each[1] ?? "").length < indent.length,
        )?.[2];
        if (
          !holders.some(
            ({ relation, column }) => relation === keyOf(owner ?? "") && keyOf(column) === keyOf(name),
          )
        )
          return [];
        const block =
          new RegExp(`.*(?:(?:\\r?\\n *)*\\r?\\n${indent} +\\S.*)*`).exec(text.slice(index))?.[0] ?? "";
        const splice = markerFor("true|false").test(block)
          ? undefined
          : metaIn(block, `${indent}  `, marker, nests, text.includes("\r\n") ? "\r\n" : "\n");
        const reason = `describes ${owner}.${name} without ${marker}`;
        return splice
          ? { file, reason, splice: { start: index + splice.at, end: index + splice.at, text: splice.text } }
          : [];
      },
    );
  });
}

/** Puts the marker under the deepest of `config` and `meta` that a column's block already has. */
function metaIn(
  block: string,
  indent: string,
  marker: string,
  nests: boolean,
  lineEnding: string,
): { at: number; text: string } | undefined {
  const keyAt = (key: string, lead: string) => new RegExp(`^(${lead})${key}:(.*)`, "m").exec(block);
  const [meta, config] = [keyAt("meta", `${indent}(?:  )?`), keyAt("config", indent)];
  const parent = meta ?? (nests ? config : null);
  if (parent?.[2]?.trim()) return undefined;
  const keys = meta ? [] : parent || !nests ? ["meta:"] : ["config:", "meta:"];
  const below = parent && (/\n( +)/.exec(block.slice(parent.index))?.[1] ?? `${parent[1]}  `);
  const lines = [...keys, marker].map(
    (line, depth) => lineEnding + (below ?? indent) + "  ".repeat(depth) + line,
  );
  return { at: parent ? parent.index + parent[0].length : block.length, text: lines.join("") };
}
