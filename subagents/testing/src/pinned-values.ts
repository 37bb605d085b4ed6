import { type Guard, type Item, keyOf, type Site, type Task, z } from "@baton-orchestrator/sdk";
import { createHash, lineAt } from "@baton-orchestrator/sdk/toolkit";

/** A check that holds only for the raw value. It has no splice when it is left to a model or a person. */
interface Pin {
  site: Site;
  splice?: { start: number; end: number; text: string };
}

const maskedSchema = z.array(z.object({ table: z.string(), column: z.string(), field: z.string() }));
const privacyResult = z.object({ masked: maskedSchema }).catch({ masked: [] });
type Masked = z.infer<typeof maskedSchema>;

const assertion = /assert|expect|\bcheck|require\.|should/i;
const word = /\w+/g;

export function pinsOf(task: Task): Pin[] {
  const { masked } = privacyResult.parse(task.results.privacy);
  return task.items.flatMap((item) => {
    const own = masked.filter(({ field }) => field === item.field);
    if (own.length === 0) return [];
    const candidates = task.files
      .list()
      .filter((file) => task.placeOf(file)?.role === "tests" || /\.ya?ml$/.test(file));
    return task.files
      .search(own.map(({ table }) => table).join("|"), candidates)
      .flatMap((file) =>
        /\.ya?ml$/.test(file) ? dbtPins(task, item, own, file) : codePins(task, item, own, file),
      );
  });
}

/** Assertions such as `equal(row.email, "ann@shop.io")`, where the last table named before is a masked one. */
function codePins(task: Task, item: Item, masked: Masked, file: string): Pin[] {
  const text = task.files.read(file) ?? "";
  const tables = task.base.lineageOf(item).relations.map(({ name }) => name);
  const pinned = /(\w+)["'\])]*\s*(?:,|={2,3}|\.to(?:Be|Equal|StrictEqual)\()\s*(["'])([^"'\\\n]*)\2/dg;
  return [...text.matchAll(pinned)].flatMap(({ 1: name = "", 3: raw = "", index, indices }) => {
    const [start = 0, end = 0] = indices?.[3] ?? [];
    const table = text
      .slice(0, index)
      .match(word)
      ?.findLast((each) => tables.includes(keyOf(each)));
    const isMasked = masked.some(
      (each) => each.table === keyOf(table ?? "") && keyOf(each.column) === keyOf(name),
    );
    const isAsserted = assertion.test(text.slice(text.lastIndexOf("\n", index) + 1, index));
    const mask = maskOf(raw, item);
    if (!isMasked || !isAsserted || mask === raw) return [];
    const site: Site = {
      file,
      line: lineAt(text, index),
      action: "edit",
      reason: `expects a raw ${name} in ${table}`,
    };
    return { site, splice: { start, end, text: mask } };
  });
}

/** What the mask makes of a text. One that is already masked stays. */
function maskOf(raw: string, { method, value = "***", visible }: Item): string {
  if (method === "hash")
    return /^[\da-f]{64}$/.test(raw) ? raw : createHash("sha256").update(raw).digest("hex");
  return raw.startsWith(value)
    ? raw
    : value + (visible && raw.length > Number(visible) ? raw.slice(-Number(visible)) : "");
}

/** A dbt test that cannot pass on the mask belongs on the column before it, which takes judgement. */
function dbtPins(task: Task, { method, value = "***" }: Item, masked: Masked, file: string): Pin[] {
  const text = task.files.read(file) ?? "";
  const broken =
    method === "hash" ? /\b(accepted_values|relationships)\b/ : /\b(unique|accepted_values|relationships)\b/;
  const names = [...text.matchAll(/^( *)- +name: *["']?(\w+)/gm)];
  return names.flatMap(({ 1: indent = "", 2: column = "", index }, position) => {
    const table =
      names.slice(0, position).findLast((each) => (each[1] ?? "").length < indent.length)?.[2] ?? "";
    const block = text.slice(index, names[position + 1]?.index).replaceAll(/description:.*/g, "");
    const test = broken.exec(block)?.[0];
    const isMasked = masked.some(
      (each) => each.table === keyOf(table) && keyOf(each.column) === keyOf(column),
    );
    if (!isMasked || !test || (test === "accepted_values" && block.includes(value))) return [];
    const reason = `the ${test} test of ${table}.${column} cannot pass on the mask; move it to the column before the mask`;
    return { site: { file, line: lineAt(text, index), action: "edit", reason } };
  });
}

const checks = new RegExp(
  String.raw`${assertion.source}|\b(unique|not_null|accepted_values|relationships)\b`,
  "gi",
);

/** A check may expect another value, or move to another model, but not go. */
export const checksKept: Guard = (edits) => {
  const count = (side: "before" | "after") =>
    edits.reduce((sum, edit) => sum + (edit[side]?.match(checks)?.length ?? 0), 0);
  return count("after") < count("before")
    ? "The edit removes a check. Have it expect the mask, or move it to the column before the mask."
    : undefined;
};
