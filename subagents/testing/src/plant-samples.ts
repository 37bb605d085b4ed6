import { type Edit, type Entity, type Item, keyOf, type Site, type Task } from "@baton-orchestrator/sdk";
import { camelOf, posix } from "@baton-orchestrator/sdk/toolkit";
import { readSample, type SampleFile } from "./sample-file.ts";

const writtenBare = new Set(["integer", "bigint", "float", "boolean", "json", "array"]);

/** The sample files that hold an entity's rows: by name, or else by having most of its fields. */
export function samplesOf(
  { field }: Item,
  entity: Entity,
  task: Task,
  read: (file: string) => string | undefined = task.files.read,
) {
  const files = task.samples;
  const ownerOf = (file: string) => entity.ownerOf(file.slice(file.lastIndexOf("/") + 1));
  // Its own sample may be in a format that cannot be read. Another entity's is no stand-in for that.
  const folders = new Set(files.map((file) => posix.dirname(file)));
  const hasOwn = task.files
    .list()
    .some((file) => folders.has(posix.dirname(file)) && ownerOf(file) === "entity");
  const candidates = files.flatMap((file) => {
    const owner = ownerOf(file);
    const sample = hasOwn && owner === "rival" ? undefined : readSample(file, read(file) ?? "");
    const shared =
      sample?.columns.filter((column) => entity.fields.has(keyOf(column)) && keyOf(column) !== keyOf(field))
        .length ?? 0;
    return sample
      ? [{ file, sample, score: shared + Number(owner === "entity") - Number(owner === "rival") }]
      : [];
  });
  const best = Math.max(2, ...candidates.map(({ score }) => score));
  const likeliest = candidates.filter(({ score }) => score === best);
  // Rows in an envelope, such as a change event, score nothing. A side file that shares their id is not their sample.
  const fieldsIn = (file: string) =>
    new Set(
      read(file)
        ?.match(/(?<=")\w+(?="\s*:)/g)
        ?.map(keyOf)
        .filter((key) => entity.fields.has(key)),
    ).size;
  const isWrapped = files.some(
    (file) => likeliest.every((each) => each.file !== file) && fieldsIn(file) > best + 1,
  );
  const { key } = entity.precedent;
  return likeliest.filter(
    ({ sample }) => !isWrapped || (!/(^|_)id$/.test(key) && sample.columns.map(keyOf).includes(key)),
  );
}

export function columnOf(sample: SampleFile, item: Item): string | undefined {
  const key = keyOf(item.from?.split(".").at(-1) ?? item.field);
  return sample.columns.find((column) => keyOf(column) === key);
}

/** Invents values for fields that the probe's inputs lack, so that the proof has something to follow. */
export function planPlantings(task: Task): {
  sites: Site[];
  edits: Edit[];
  planted: Record<string, (string | null)[]>;
} {
  const texts = new Map<string, string>();
  const read = (file: string) => texts.get(file) ?? task.files.read(file);
  const sites: Site[] = [];
  const planted: Record<string, (string | null)[]> = {};

  for (const item of task.items) {
    const entity = task.entityOf(item);
    if (!entity || entity.needsLogic || !item.type || item.from?.includes(".") || entity.wasFilled) continue;
    const samples = samplesOf(item, entity, task, read);
    // The name may also stand deeper in a nested record.
    const isNested = (file: string) =>
      `_${keyOf(read(file) ?? "")}_`.includes(`_${keyOf(item.from ?? item.field)}_`) &&
      file.includes(".json");
    if (samples.some(({ file, sample }) => columnOf(sample, item) || isNested(file))) continue;
    // An envelope, such as a change event's, has none of the entity's fields at its top.
    if (task.samples.some((file) => entity.ownerOf(file.replace(/.*\//, "")) === "entity" && isNested(file)))
      continue;

    for (const { file, sample } of samples) {
      const [ordinary, ...awkward] =
        task.factsOf(file).samples[item.type]?.slice(0, 4).filter(sample.accepts) ?? [];
      if (ordinary === undefined) continue;
      const cycle = [ordinary, ...awkward.slice(0, 2), null, ...awkward.slice(2, 3)];
      const values = sample.rows.map((_, index) => cycle[index % cycle.length] ?? null);
      const name = item.from ?? spelledLike(sample.columns, keyOf(item.field));
      texts.set(file, sample.withColumn(name, values, writtenBare.has(item.type)));
      planted[item.field] = [...new Set(values)];
      const reason = `the probe's input has no ${name}; it needs a value in each row, such as ${cycle.map((value) => JSON.stringify(value)).join(", ")}`;
      sites.push({ file, line: 1, action: "edit", reason });
    }
  }
  const edits = Array.from(texts, ([file, after]) => ({
    file,
    before: task.files.read(file) ?? null,
    after,
  }));
  return { sites, edits, planted };
}

function spelledLike(columns: string[], key: string): string {
  if (columns.every((column) => !/[a-z]/.test(column))) return key.toUpperCase();
  return columns.some((column) => /[a-z][A-Z]/.test(column)) ? camelOf(key) : key;
}
