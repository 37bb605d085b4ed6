import {
  type Action,
  type Item,
  inputs,
  keyOf,
  type Objection,
  type Site,
  type Task,
  z,
} from "@baton-orchestrator/sdk";
import { bareFeed, feed, sourceNamed } from "./feed.ts";

type Passage = ReturnType<Task["passagesWith"]>[number];

const comment = /(^|\s)(\/\/|#|--|\/?\*).*$/gm;
const codeOf = (text = "") =>
  text
    .replaceAll(comment, "")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
const stemIn = ({ entity }: Item) =>
  keyOf(entity)
    .replace(/(ies|e?s)$/, "")
    .replaceAll("_", "[-_ ]?");
/** The names in the request's words for the source, such as a topic's. */
const namesIn = (item: Item): string[] =>
  bareFeed(item.feed)
    .match(/\w+(?:[._/-]\w+)+|(?<!^)\b[A-Z][A-Za-z]+/g)
    ?.filter((name) => !/^(kafka|csv|api|cdc|rpc|rest|debezium|parquet)$/i.test(name)) ?? [];

/** Where the entity's present reader is fed, or else the reader itself. */
function wiringOf(item: Item, task: Task): Passage[] {
  return task.readersOf(item).flatMap((reader) => (reader.callers.length > 0 ? reader.callers : reader));
}

/** The code that reads the source for another entity, best of all beside this one's. */
function modelFor(item: Item, task: Task): Passage | undefined {
  const wiring = wiringOf(item, task);
  const isOwn = ({ file, line }: Passage) => wiring.some((each) => each.file === file && each.line === line);
  const rank = ({ file }: Passage) => Number(wiring.some((each) => each.file === file));
  return task.base
    .passagesWith("\\(")
    .filter((each) => !isOwn(each) && task.sourcesIn(each.text).sure === item.source)
    .sort((a, b) => rank(b) - rank(a))[0];
}

/** Whether new code shows the source, and for a move, whether the old feed is gone. */
function isDone(item: Item, task: Task): boolean {
  const wiring = wiringOf(item, task);
  const files = [...task.files.search(stemIn(item)), ...wiring.map(({ file }) => file)].filter(
    (file) => task.placeOf(file)?.role === "population",
  );
  const added = [...new Set(files)]
    .flatMap((file) => {
      const old = new Set(codeOf(task.base.files.read(file)));
      const lines = codeOf(task.files.read(file)).filter((line) => !old.has(line));
      return lines.length > 0 ? [file, ...lines] : [];
    })
    .join("\n");
  const isShown =
    task.sourcesIn(added).all.includes(item.source ?? "") ||
    namesIn(item).some((name) => keyOf(added).includes(keyOf(name)));
  const isCut = ({ file, text }: Passage) =>
    codeOf(text).some((line) => !codeOf(task.files.read(file)).includes(line));
  return isShown && (item.replaces !== "yes" || [...wiring, ...task.readersOf(item)].some(isCut));
}

/** A recording of the new source, and what it calls each field. */
function describeSample(item: Item, task: Task): string {
  const fields = [...(task.base.entityOf(item)?.fields.values() ?? [])];
  const data = task.files
    .list()
    .filter(
      (file) => /\.(csv|tsv|jsonl?|ndjson)$/.test(file) && !/(package|tsconfig|schema)[^/]*$/.test(file),
    );
  const fits = (file: string) =>
    namesIn(item).some((name) => keyOf(file).includes(keyOf(name))) ||
    (new RegExp(stemIn(item), "i").test(file) && task.sourcesIn(file).sure === item.source);
  const file = data.find(fits);
  if (!file)
    return "no sample of the new source was found, so its names for the fields must come from its owner";
  const names = new Map(
    task.files
      .read(file)
      ?.slice(0, 20_000)
      .match(/\w+/g)
      ?.map((word) => [keyOf(word), word]),
  );
  const lacking = fields.filter(({ key }) => !names.has(key)).map(({ name }) => name);
  const spelled = fields.flatMap(({ key }) => names.get(key) ?? []);
  return `${file} is a sample of it, with ${spelled.join(", ")}${lacking.length > 0 ? `, and nothing called ${lacking.join(", ")}` : ""}`;
}

function sitesOf(item: Item, task: Task): Site[] {
  if (isDone(item, task)) return [];
  const { entity, source } = item;
  const [reader] = task.readersOf(item);
  const [wiring] = wiringOf(item, task);
  if (!reader || !wiring) return [];
  const model = modelFor(item, task);
  const wanted = `${source}${item.feed ? ` (${bareFeed(item.feed)})` : ""}`;
  const fate = item.replaces === "yes" ? "in place of this" : "as well, into the same store";
  const like = model
    ? `; ${model.file}:${model.line} reads that source for another entity, and is the model`
    : "; no other code reads that source yet";
  const mapping = `maps the present source to ${entity}; write a mapping like it for ${source}, which gives the same values in the same types and units; ${describeSample(item, task)}`;
  return [
    { file: reader.file, line: reader.line, action: "edit", reason: mapping, suggestion: reader.text },
    {
      file: wiring.file,
      line: wiring.line,
      action: "edit",
      reason: `feeds ${entity}, which must be read from ${wanted} ${fate}${like}`,
      suggestion: (model ?? wiring).text,
    },
  ];
}

function objections(task: Task): Objection[] {
  return task.items.flatMap((item): Objection[] => {
    const { entity, source } = item;
    const readers = task.readersOf(item);
    if (readers.length === 0)
      return [
        {
          kind: "refusal",
          message: `No code was found that reads ${entity} from its source.`,
          next: "Check the paths of the population stage in baton.yaml.",
        },
      ];
    const code = keyOf([...readers, ...wiringOf(item, task)].map(({ text }) => text).join("\n"));
    const isNamed = namesIn(item).every((name) => code.includes(keyOf(name)));
    const reads = (reader: (typeof readers)[number]) => reader.source === source;
    // A second feed of the same kind is told apart only by its name, or by a word such as "second".
    const isAnother = /\b(second|another|other|new|additional|partner)\b/i.test(item.feed ?? "");
    const isSo =
      isNamed && !isAnother && (item.replaces === "yes" ? readers.every(reads) : readers.some(reads));
    return isSo
      ? [
          {
            kind: "duplicate",
            message: `${entity} is already read from ${bareFeed(item.feed) || source}, in ${readers.find(reads)?.file}.`,
            next: "If you mean another feed of that kind, give its name.",
          },
        ]
      : [];
  });
}

export const readSource: Action = {
  summary: "Reads an entity from another source, beside its present one or in its place.",
  checklist: z.object({
    entity: inputs.entity,
    source: inputs.source.describe("What kind of source is the new one?"),
    feed,
    replaces: z.enum(["yes", "no"]).optional().describe("Does it replace the old source?"),
  }),
  infer: (item, task) => ({ source: item.source ?? sourceNamed(bareFeed(item.feed), task) }),
  objections,
  discovery: [(task) => task.items.flatMap((item) => sitesOf(item, task))],
};
