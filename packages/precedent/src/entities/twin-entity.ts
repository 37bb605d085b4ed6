import { folderOf, lettersOf } from "../names.ts";
import { type Syntax, syntaxOf } from "../outline/formats.ts";
import { applySplices, lineAt, type Span, type Splice } from "../text.ts";
import { breaksSyntax } from "../twin/breaks-syntax.ts";
import type { Role, Workspace } from "../workspace.ts";
import type { Blueprint } from "./blueprint.ts";
import { describeModel } from "./describe-model.ts";
import { findName, hasName, identifierAround, withoutProse } from "./find-name.ts";
import { headOf } from "./pieces.ts";
import { placeEntry } from "./place-entry.ts";
import { pruneUnused } from "./prune.ts";
import { obstacleIn, type Reshaping, reshape, type StandIn, withoutStandIns } from "./reshape.ts";
import type { Roster } from "./roster.ts";
import { type Entry, entriesOf, subjectOfPath, type Trace } from "./traces.ts";

/** What one file needs. It has no `after` when that takes judgement, and `isDoubtful` when it may need nothing. */
export interface FileChange {
  file: string;
  line: number;
  reason: string;
  after?: string | null;
  suggestion?: string;
  isDoubtful?: boolean;
}

export interface Twinning {
  workspace: Workspace;
  roster: Roster;
  blueprint: Blueprint;
  roles: readonly Role[];
  /** A file's text before the run. */
  baseOf(file: string): string | undefined;
  /** Adds fields to the precedent, and returns the files that it changed. */
  widen(fields: readonly StandIn[]): ReadonlyMap<string, string>;
}

/** The twins of the files that are named after the precedent, and of its entries in shared files. */
export function twinEntity(twinning: Twinning): FileChange[] {
  const twins = twinTraces(twinning);
  const documents = (change: FileChange) =>
    change.after && twinning.workspace.placeOf(change.file)?.role === "docs";
  const described = twins.some(documents) ? [] : describeModel(twinning);
  return [
    ...twins,
    ...described.filter(({ file }) => !twins.some((twin) => twin.file === file && twin.after)),
  ];
}

function twinTraces(twinning: Twinning): FileChange[] {
  const { workspace, blueprint, roles } = twinning;
  const read = (file: string) => workspace.files.read(file) ?? "";
  const traces = blueprint.traces.filter(({ kind }) => kind === "own" || kind === "shared");
  const open = traces.filter((trace) => trace.role && roles.includes(trace.role) && !isDone(trace, twinning));
  if (open.length === 0) return [];

  const taken = traces.map(({ file }) => read(file)).join("\n");
  const standIns = blueprint.added.map(({ key }) => ({
    key,
    standIn: hasName(taken, key) ? (key.startsWith("q") ? "z" : "q") + key.slice(1) : key,
  }));
  const widened = twinning.widen(standIns);
  return open.flatMap(({ file, kind, role }) => {
    const parts = {
      file,
      original: read(file),
      widened: widened.get(file) ?? read(file),
      blueprint,
      standIns,
    };
    const changes = kind === "own" ? [twinFile(parts, twinning)] : twinEntries(parts, twinning);
    // The precedent's tests and docs are about its own rules, and the twin is whole without them.
    const isOptional = role === "tests" || role === "docs";
    return changes.filter(({ after }) => after !== undefined || !isOptional);
  });
}

function isDone({ file, kind }: Trace, { workspace: { files }, blueprint, baseOf }: Twinning): boolean {
  const { name } = blueprint.wish;
  if (kind === "shared") return files.read(file) !== baseOf(file) && hasName(files.read(file) ?? "", name);
  const target = blueprint.rename(file);
  const twins = blueprint.traces.map((trace) => blueprint.rename(trace.file));
  // Whoever wrote the file may have named it otherwise.
  const standsIn = (other: string) =>
    folderOf(other) === folderOf(target) &&
    !twins.includes(other) &&
    baseOf(other) === undefined &&
    hasName(other, name);
  return files.read(target) !== undefined || files.list().some(standsIn);
}

type Parts = Omit<Reshaping, "conventions" | "scopeIn">;

function twinFile(parts: Parts, twinning: Twinning): FileChange {
  const { workspace, roster, blueprint } = twinning;
  const { file, original, standIns } = parts;
  const syntax = syntaxOf(file) ?? "other";
  const conventions = workspace.files
    .list()
    .filter((other) => other !== file && folderOf(other) === folderOf(file) && subjectOfPath(roster, other))
    .map((other) => twinning.baseOf(other) ?? "")
    .join("\n");
  const reshaping = { ...parts, conventions, scopeIn: (text: string) => [{ start: 0, end: text.length }] };
  const reshaped = pruneUnused(original, reshape(reshaping), syntax).replace(/^(\uFEFF?)\s+/, "$1");
  const named = withGeneratedNames(
    withoutStandIns(blueprint.rename(reshaped, syntax), standIns),
    original,
    twinning,
  );
  const obstacle =
    obstacleIn(original, reshaped, syntax, reshaping) ??
    ownLogicIn(reshaped, conventions, syntax, roster) ??
    named.obstacle ??
    syntaxFault(original, named.text, syntax);
  return changeOf(blueprint.rename(file), 1, `the twin of ${file}`, named.text, named.text, obstacle);
}

function twinEntries(parts: Parts, twinning: Twinning): FileChange[] {
  const { workspace, roster, blueprint } = twinning;
  const { file, original, standIns } = parts;
  const syntax = syntaxOf(file) ?? "other";
  const describesTables = /^(docs|transform)$/.test(workspace.placeOf(file)?.role ?? "");
  const entriesIn = (text: string) => {
    const found = entriesOf(file, text, roster, blueprint.precedent);
    // The twin has a table, and none of the models and views that were built on the precedent's.
    const isTwinned = ({ piece }: Entry) => {
      const head = text.slice(piece.start, piece.end);
      const { start, end } = identifierAround(head, roster.mentionsIn(head)[0] ?? piece);
      return (
        roster.find(head.slice(start, end)) ||
        blueprint.tables.some(({ name }) => name === head.slice(start, end))
      );
    };
    return describesTables ? { entries: found.entries.filter(isTwinned), stray: [] } : found;
  };
  const scopeIn = (text: string): Span[] =>
    entriesIn(text).entries.map(({ piece }) => ({ start: piece.lead, end: piece.end }));
  const { entries, stray } = entriesIn(original);
  const { name } = blueprint.precedent;
  const line = lineAt(original, (entries[0]?.piece ?? stray[0])?.start ?? 0);
  const needed = stray
    .map((span) => declaredAt(original, span))
    .find((word) => word && isUsedByTwin(word, file, twinning));
  if (needed)
    return [
      { file, line, reason: `defines ${needed}, and the twin needs ${blueprint.rename(needed, syntax)}` },
    ];
  if (entries.length === 0) {
    const named = new Set(roster.mentionsIn(original, syntax).map(({ member }) => member));
    const peers = roster.peersOf(blueprint.precedent);
    const namesAll = peers.length > 0 && peers.every((peer) => named.has(peer));
    const reason = namesAll
      ? `names ${name} and all its peers, in no list that can be copied`
      : `uses ${name}`;
    return stray.length > 0 ? [{ file, line, reason, isDoubtful: !namesAll }] : [];
  }

  if (entries.some(({ group }) => group.pieces.some((piece) => isEntryOf(original, piece, twinning))))
    return [{ file, line, reason: `already lists ${blueprint.wish.name}`, isDoubtful: true }];

  const outside = applySplices(
    original,
    scopeIn(original).map((span) => ({ ...span, text: "" })),
  );
  const reshaping = { ...parts, conventions: outside, scopeIn };
  const reshaped = reshape(reshaping);
  const shapes = scopeIn(reshaped).map(({ start, end }) => reshaped.slice(start, end));
  const twins = entries.map((entry, index) => {
    const before = original.slice(entry.piece.lead, entry.piece.end);
    const shape = shapes.length === entries.length ? (shapes[index] ?? "") : before;
    const named = withGeneratedNames(
      withoutStandIns(blueprint.rename(shape, syntax), standIns),
      before,
      twinning,
    );
    const obstacle =
      obstacleIn(before, shape, syntax, reshaping) ??
      ownLogicIn(shape, outside, syntax, roster) ??
      named.obstacle;
    return { entry, text: named.text, obstacle };
  });
  const splices: Splice[] = twins.flatMap(({ entry, text }) =>
    placeEntry(original, syntax, entry, text, roster),
  );
  const after = applySplices(original, splices);
  const whole = syntax === "protobuf" ? pruneUnused(original, after, syntax) : after;
  const obstacle = twins.find((twin) => twin.obstacle)?.obstacle ?? syntaxFault(original, after, syntax);
  const isTest = workspace.placeOf(file)?.role === "tests";
  const suggestion = twins.map(({ text }) => text).join("\n");
  return isTest ? [] : [changeOf(file, line, `lists ${name} among its peers`, whole, suggestion, obstacle)];
}

/** An event may be listed, under a prefix, before anything handles it. */
function isEntryOf(text: string, piece: Span, { roster, blueprint }: Twinning): boolean {
  const head = text.slice(piece.start, headOf(text, piece).end);
  const endsName = ({ end }: Span) => !/\w/.test(head.charAt(end));
  return roster.mentionsIn(head).length === 0 && findName(head, blueprint.wish.name).some(endsName);
}

function declaredAt(text: string, mention: Span): string | undefined {
  const { start, end } = identifierAround(text, mention);
  const declares = /\b(function\*?|def|func|fn|fun|class|struct|interface|message|enum|const) +$/;
  return declares.test(text.slice(Math.max(0, start - 12), start)) ? text.slice(start, end) : undefined;
}

function isUsedByTwin(word: string, declaring: string, { workspace, roster, blueprint }: Twinning): boolean {
  const uses = new RegExp(`\\b${word}\\b`);
  return (
    !roster.find(word) &&
    blueprint.traces.some(({ file, kind, role }) => {
      const text = workspace.files.read(file) ?? "";
      if (file === declaring || role === "tests" || !uses.test(text)) return false;
      const { entries } = entriesOf(file, text, roster, blueprint.precedent);
      return kind === "own" || entries.some(({ piece }) => uses.test(text.slice(piece.start, piece.end)));
    })
  );
}

function changeOf(
  file: string,
  line: number,
  reason: string,
  after: string,
  suggestion: string,
  obstacle?: string,
) {
  return obstacle
    ? { file, line, reason: `${reason}, but ${obstacle}`, suggestion }
    : { file, line, reason, after, suggestion };
}

function syntaxFault(text: string, after: string, syntax: Syntax): string | undefined {
  return breaksSyntax({ text, syntax }, [{ start: 0, end: text.length, text: after }])
    ? "its twin would not parse"
    : undefined;
}

/** A condition that no peer has is the precedent's own rule. */
function ownLogicIn(text: string, conventions: string, syntax: Syntax, roster: Roster): string | undefined {
  if (/^(json|yaml|toml|markdown|protobuf)$/.test(syntax) || conventions.trim() === "") return undefined;
  const unnamed = (line: string) =>
    applySplices(
      line,
      roster.mentionsIn(line).map((span) => ({ ...span, text: "" })),
    ).replaceAll(/^el(se)?|\s/g, "");
  const conditionsIn = (code: string) =>
    withoutProse(code, syntax).match(/(?<=^[\s}]*)(if|else if|elif|unless|while|where)\b.*/gim) ?? [];
  const usual = new Set(conditionsIn(conventions).map(unnamed));
  const own = conditionsIn(text).find((line) => !usual.has(unnamed(line)));
  return own && `it has a rule of its own: ${own.trim().slice(0, 80)}`;
}

/** A generator has its own way with names, such as `TIPADDED_FIELDS`. Once it has run, its spelling holds. */
function withGeneratedNames(text: string, model: string, { workspace, blueprint, baseOf }: Twinning) {
  const { files, placeOf } = workspace;
  const wordsIn = (code: string) => new Set(code.match(/\w+/g));
  const generated = files
    .list()
    .filter((file) => placeOf(file)?.role === "generated" && files.read(file) !== baseOf(file));
  const made = wordsIn(generated.map((file) => files.read(file)).join("\n"));
  const old = wordsIn(model);
  const spellings = [...made].filter((word) => lettersOf(word).includes(lettersOf(blueprint.wish.name)));
  const spell = (word: string) =>
    made.has(word) || old.has(word) || /[a-z]/.test(word)
      ? word
      : (spellings.find((each) => !/[a-z]/.test(each) && lettersOf(each) === lettersOf(word)) ?? word);
  return { text: text.replaceAll(/\w+/g, spell), obstacle: undefined as string | undefined };
}
