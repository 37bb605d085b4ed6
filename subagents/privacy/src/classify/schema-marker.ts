import { type Item, keyOf, outline, syntaxOf, type Task } from "@baton-orchestrator/sdk";
import { lineAt, markerFor } from "@baton-orchestrator/sdk/toolkit";
import type { Mark } from "./classify.ts";
import { markerIn } from "./marker.ts";

/** Flags the field's declaration as the schema flags others. A schema with no such flag is left alone. */
export function schemaMarks(task: Task, item: Item): Mark[] {
  const inSchema = (file: string) => task.placeOf(file)?.role === "schema";
  const lines = task.footprintOf(item).filter(({ file, isCertain }) => isCertain && inSchema(file));
  return [...new Set(lines.map(({ file }) => file))].flatMap((file) => {
    const text = task.files.read(file) ?? "";
    const marker = markerIn(
      task,
      task.files.list().filter((each) => inSchema(each) && syntaxOf(each) === syntaxOf(file)),
    );
    const units = outline(file, text)
      .flatMap((list) => list.units)
      .filter(
        ({ name, start, end }) =>
          keyOf(name ?? "") === keyOf(item.field) &&
          lines.some(
            (each) =>
              each.file === file && each.line >= lineAt(text, start) && each.line <= lineAt(text, end),
          ),
      );
    // The name alone, as in a list of required fields, declares nothing.
    const [unit] = units.sort((a, b) => b.end - b.start - (a.end - a.start));
    const declaration = unit && text.slice(unit.start, unit.end);
    if (!unit || !declaration || !marker || markerFor("true").test(declaration)) return [];
    const splice = flag(
      declaration,
      marker,
      text.slice(text.lastIndexOf("\n", unit.start) + 1, unit.start),
      file,
    );
    const reason = `does not mark ${item.field} with ${marker}, as other personal fields are`;
    return splice
      ? {
          file,
          reason,
          splice: { ...splice, start: unit.start + splice.start, end: unit.start + splice.end },
        }
      : [];
  });
}

function flag(declaration: string, marker: string, indent: string, file: string): Mark["splice"] | undefined {
  const insert = (at: number, text: string) => ({ start: at, end: at, text });
  const unset = markerFor("false").exec(declaration);
  if (unset) return { start: unset.index, end: unset.index + unset[0].length, text: marker };
  if (syntaxOf(file) === "protobuf") {
    const end = declaration.search(/\]?\s*;?\s*$/);
    return insert(end, declaration[end] === "]" ? `, ${marker}` : ` [${marker}]`);
  }
  const closing = /,?\s*[)}]$/.exec(declaration);
  const lineBreak = /\r?\n[ \t]*/.exec(declaration)?.[0];
  if (closing && marker.includes(declaration.endsWith(")") ? "=" : ":"))
    return insert(
      closing.index,
      `${/[({]$/.test(declaration.slice(0, closing.index)) ? "" : ","}${closing[0].includes("\n") ? lineBreak : " "}${marker}`,
    );
  return syntaxOf(file) === "yaml" && lineBreak && lineBreak.length > indent.length
    ? insert(declaration.length, lineBreak + marker)
    : undefined;
}
