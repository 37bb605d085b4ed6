import { outline } from "@baton-orchestrator/sdk";

/** A file of sample rows that can take one more column. Values are text, or null. */
export interface SampleFile {
  columns: string[];
  rows: Record<string, string | null>[];
  /** Whether the file's readers are known to cope with a value. */
  accepts(value: string): boolean;
  /** `bare` values are written without quotes where the format tells numbers from text. */
  withColumn(name: string, values: (string | null)[], bare: boolean): string;
}

export function readSample(file: string, text: string): SampleFile | undefined {
  if (/\.(csv|tsv)$/i.test(file)) return readDelimited(text);
  if (/\.(jsonl|ndjson|json)$/i.test(file)) return readJson(text, !/\.json$/i.test(file));
  return undefined;
}

function insertAll(text: string, insertions: { at: number; text: string }[]): string {
  return insertions.reduceRight(
    (result, each) => result.slice(0, each.at) + each.text + result.slice(each.at),
    text,
  );
}

function readDelimited(text: string): SampleFile | undefined {
  const lines = [...text.matchAll(/(?:"[^"]*"|[^"\r\n])+/g)].filter(([line]) => line.trim() !== "");
  const delimiter = /[,;\t|]/.exec(lines[0]?.[0] ?? "")?.[0];
  if (!delimiter) return undefined;
  const cell = new RegExp(`(?:^|[${delimiter}])("(?:[^"]|"")*"|[^${delimiter}]*)`, "g");
  const [header = [], ...records] = lines.map(([line]) =>
    Array.from(` ${line}`.matchAll(cell), ([, value = ""]) =>
      value
        .trim()
        .replace(/^"(.*)"$/s, "$1")
        .replaceAll('""', '"'),
    ),
  );
  const needsQuotes = (value: string) => value.includes(delimiter) || value.includes('"');
  const written = (value: string | null = null) =>
    value && needsQuotes(value) ? `"${value.replaceAll('"', '""')}"` : (value ?? "");
  return {
    columns: header,
    rows: records.map((record) =>
      Object.fromEntries(header.map((column, index) => [column, record[index] || null])),
    ),
    // An empty cell is a null here, and a reader that has never met a quote may just split on commas.
    accepts: (value) => value !== "" && (!needsQuotes(value) || text.includes('"')),
    withColumn: (name, values) =>
      insertAll(
        text,
        lines.map((line, index) => ({
          at: line.index + line[0].length,
          text: delimiter + written(index === 0 ? name : values[index - 1]),
        })),
      ),
  };
}

function readJson(text: string, oneALine: boolean): SampleFile | undefined {
  // Read through the outline, since JSON.parse would round 64-bit integers.
  const documents = oneALine
    ? [...text.matchAll(/\{.*\}/g)].map((line) => ({ at: line.index, text: line[0] }))
    : [{ at: 0, text }];
  const records = documents.flatMap((document) => {
    const [outer] = outline("sample.json", oneALine ? `[${document.text},0]` : document.text);
    const shift = oneALine ? document.at - 1 : 0;
    return (outer?.units ?? [])
      .map(({ properties = [] }) =>
        properties.map(({ key, start, end, value }) => ({
          key,
          start: start + shift,
          end: end + shift,
          at: value.start + shift,
        })),
      )
      .filter((properties) => properties.length > 1);
  });
  if (records.length === 0) return undefined;
  const valueIn = (raw: string) => (raw === "null" ? null : raw.replace(/^"(.*)"$/s, "$1"));
  return {
    columns: [...new Set(records.flat().map(({ key }) => key))],
    rows: records.map((record) =>
      Object.fromEntries(record.map(({ key, at, end }) => [key, valueIn(text.slice(at, end))])),
    ),
    accepts: () => true,
    withColumn: (name, values, bare) =>
      insertAll(
        text,
        records.map(([first, second, ...rest], index) => {
          const colon = /"\s*:\s*$/.exec(text.slice(first?.start, first?.at))?.[0].slice(1);
          const value = values[index] ?? null;
          const entry = `${JSON.stringify(name)}${colon}${bare ? value : JSON.stringify(value)}`;
          return {
            at: (rest.at(-1) ?? second)?.end ?? 0,
            text: text.slice(first?.end, second?.start) + entry,
          };
        }),
      ),
  };
}
