import { patternOf } from "../names.ts";
import { sourceReadsOf } from "../survey/origins.ts";
import type { FieldList, Survey } from "../survey/survey.ts";
import { lineAt } from "../text.ts";
import type { Workspace } from "../workspace.ts";
import { type Access, accessesIn } from "./accesses.ts";

/** The patterns by which code shows that it reads each source. */
export type Signals = ReadonlyMap<string, readonly RegExp[]>;

/** Lines of code between two blank ones. */
export interface Passage {
  file: string;
  line: number;
  text: string;
}

/** Code that takes an entity's fields out of what a source gives. */
export interface Reader extends Passage {
  /** Absent where the source's own records are stored as they come. */
  list?: FieldList;
  /** The function's name, and where it is called. */
  name: string | undefined;
  callers: Passage[];
  /** What each field is read from. `type` is that record's, where the code declares one. */
  reads: Map<string, { accesses: Access[]; type: string | undefined; source: string | undefined }>;
  /** The source of most fields, if the code shows it. */
  source: string | undefined;
  /** Every source of which there is a sign, in it or where it is called. */
  signs: string[];
}

/** The sources whose signals a text has, the one with most first. `sure` is that one, unless another has as many. */
export function sourcesIn(text: string, signals: Signals): { all: string[]; sure: string | undefined } {
  const worded = `${text}\n${text.replaceAll(/(?<=[a-z])(?=[A-Z])|_/g, " ")}`;
  const counts = Array.from(signals, ([source, each]) => ({
    source,
    count: each.filter((signal) => signal.test(worded)).length,
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const [first, second] = counts;
  return {
    all: counts.map(({ source }) => source),
    sure: first?.count === second?.count ? undefined : first?.source,
  };
}

function passagesOf(file: string, text: string): Passage[] {
  return Array.from(text.matchAll(/(?:[^\n]*\S[^\n]*(?:\n|$))+/g), (match) => ({
    file,
    line: lineAt(text, match.index),
    text: match[0],
  }));
}

/** The passages of the population code that have a pattern, imports aside. */
export function passagesWith({ files, placeOf }: Workspace, pattern: string): Passage[] {
  const has = new RegExp(pattern, "i");
  return files
    .search(pattern)
    .filter((file) => placeOf(file)?.role === "population")
    .flatMap((file) => passagesOf(file, files.read(file) ?? ""))
    .filter(({ text }) => has.test(text) && !/^(import|from|use|#include)\b/m.test(text));
}

export function readersOf(workspace: Workspace, survey: Survey, signals: Signals): Reader[] {
  const lists = survey.lists.filter(
    ({ readsSource, isSource, certainty, place, section: { runs, list, text } }) => {
      const reading = runs.filter(
        (run) =>
          sourceReadsOf(run, survey.entity).some(({ strength }) => strength >= 2) ||
          accessesIn(text, run)[0]?.steps[0]?.form === "position",
      );
      const isSecond = place.role === "population" && !list.sql && reading.length * 2 > runs.length;
      return certainty === "edit" && !isSource && (readsSource || isSecond);
    },
  );
  const readers = lists.map((list) => readerAt(workspace, list, signals));
  if (readers.length > 0) return readers;

  const callers = passagesWith(workspace, patternOf(survey.entity));
  const { all, sure } = sourcesIn(callers.map(({ text }) => text).join("\n"), signals);
  const shown = callers.filter(({ text }) => sure && sourcesIn(text, signals).all.includes(sure));
  return shown.slice(0, 1).map((first) => ({
    ...first,
    name: undefined,
    callers: shown,
    reads: new Map(),
    source: sure,
    signs: all,
  }));
}

function readerAt(workspace: Workspace, list: FieldList, signals: Signals): Reader {
  const {
    file,
    text,
    runs,
    list: { units, sql },
  } = list.section;
  const passages = passagesOf(file, text);
  const start = units[0]?.start ?? 0;
  const line = lineAt(text, start);
  const own = passages.findLast((each) => each.line <= line) ?? { file, line, text };
  if (sql)
    return { ...own, list, name: undefined, callers: [], reads: new Map(), source: undefined, signs: [] };

  const accesses = new Map(runs.map((run) => [run.field, accessesIn(text, run)]));
  const receivers = [...accesses.values()].flatMap((each) => each[0]?.receiver ?? []);
  const countOf = (receiver: string) => receivers.filter((each) => each === receiver).length;
  const [main = ""] = receivers.toSorted((a, b) => countOf(b) - countOf(a));
  const name = functionAround(text.slice(0, start));
  const heading =
    passages.findLast((each) => each.line <= line && name && each.text.includes(`${name}`)) ?? own;
  const isHeading = (each: Passage) => each.file === file && each.line === heading.line;
  const callers = name
    ? passagesWith(workspace, `(^|[^a-z0-9_])${name}([^a-z0-9_]|$)`).filter(
        (each) => !isHeading(each) && !/\.h(pp)?$/.test(each.file),
      )
    : [];

  const typeOf = (receiver: string) => {
    const forms = [
      String.raw`\b${receiver}\??(?::| =[^;\n]* as)? +[*&]?(?:\w+\.)?([A-Z]\w*)`,
      String.raw`\b([A-Z]\w*)[&*]? +[&*]?${receiver}\b`,
    ];
    return forms
      .map((form) => new RegExp(form).exec(heading.text.replaceAll(/(\/\/|#|\/\*).*/g, ""))?.[1])
      .find(Boolean);
  };
  const aboutRecord = (receiver: string) => {
    const type = typeOf(receiver);
    const declaration = passages.find(
      (each) => type && new RegExp(`\\b(interface|type|struct|class|record) ${type}\\b`).test(each.text),
    );
    return [receiver, type, declaration?.text.split(`${type}`)[0]].join("\n");
  };
  const callLines = callers.flatMap((each) =>
    each.text.split("\n").filter((row) => name && row.includes(name)),
  );
  // Nearest first. A file's other passages may be about another reader, and so may a caller's other lines.
  const evidence = [
    `${aboutRecord(main)}\n${heading.text.split(name ?? "\n")[0]}${name ?? ""}`,
    `${heading.text}\n${file.replace(/^[^/]*/, "")}`,
    callLines.join("\n"),
    callers.map((each) => each.text).join("\n"),
    text,
  ].map((each) => sourcesIn(each, signals));
  const source = evidence.find(({ sure }) => sure)?.sure;
  const reads = Array.from(accesses).flatMap(([field, each]) => {
    const receiver = each[0]?.receiver;
    if (!receiver) return [];
    const apart = receiver === main ? undefined : sourcesIn(aboutRecord(receiver), signals).sure;
    return [[field, { accesses: each, type: typeOf(receiver), source: apart ?? source }] as const];
  });
  const signs = [...evidence, ...callers.map((each) => sourcesIn(each.file, signals))].flatMap(
    ({ all }) => all,
  );
  const whole = passages.filter(
    (each) => each.line >= heading.line && each.line <= lineAt(text, units.at(-1)?.end ?? 0),
  );
  return {
    ...heading,
    text: whole.map((each) => each.text).join("\n"),
    list,
    name,
    callers,
    reads: new Map(reads),
    source,
    signs: [...new Set(signs)],
  };
}

const declarations = [
  String.raw`\b(?:def|function|fn|fun|func(?: \([^()]*\))?) +(\w+)`,
  String.raw`\b(?:const|let|val) +(\w+)[^=\n]*= *(?:async *)?(?:\([^()]*\)[^=\n]*|\w+ *)=>`,
  String.raw`^[ \t]*(?!return|new|else|await)[\w<][\w:<>,.&*\[\] ]*[ &*:](?!for|if|while|switch)(\w+)\([^;{}]*\)[\w ,]*\s*\{`,
];

/** The name of the last function that some code begins. */
function functionAround(code: string): string | undefined {
  const last = Array.from(code.slice(-6000).matchAll(new RegExp(declarations.join("|"), "gm"))).at(-1);
  return last?.slice(1).find(Boolean);
}
