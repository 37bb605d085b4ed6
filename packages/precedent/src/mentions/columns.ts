import { keyOf } from "../names.ts";
import type { Unit } from "../outline/list.ts";
import type { Token } from "../outline/tokens.ts";
import { contains, type Span } from "../text.ts";
import type { Reading, Word } from "./mention.ts";
import { branchesOf, type Script, type Select, tableOf } from "./scripts.ts";
import { isCompound, lineAround } from "./words.ts";

/** A relation has the column as the pipeline's own, or as a source's that no change here can reach. */
export type Tenure = "own" | "source";

/** What is known before any query is read. */
export interface ColumnSeeds {
  holders: ReadonlyMap<string, Tenure>;
  /** How a relation that no query here fills has the column, if it does. */
  outside(relation: string): Tenure | undefined;
  /** Whether the survey found a span to be the entity's. */
  claims(file: string, span: Span): boolean;
  /** The entity's key. A grouping by it keeps every row. */
  key: string;
  /** A UNION's column is the field's if any branch fills it so, and not only if the first does. */
  anyBranch: boolean;
  wordsIn(script: Script): Word[];
}

const neverColumnAfter = /^(from|join|into|table|view|create|unique|primary|foreign|references)$/i;
const namesNoColumn =
  /\b(ref|source|doc|var|env_var)\(\s*(["'][^"']*["']\s*,\s*)?["']$|(pre|post)_hook\s*=.*$/;
const target =
  /\b(?:update|into|from|(?:table|view)(?:\s+if\s+(?:not\s+)?exists)?|index\b[^;(]*?\bon)\s+(?:\S+\.)?["`[]?(\w+)/i;

/** Follows one column through queries, and says what each word of SQL with its name refers to. */
export class Columns {
  readonly holders: Map<string, Tenure>;
  readonly #seeds: ColumnSeeds;
  readonly #filled = new Set<string>();

  constructor(seeds: ColumnSeeds) {
    this.#seeds = seeds;
    this.holders = new Map(seeds.holders);
  }

  follow(selects: readonly Select[]): void {
    for (const { output } of selects) this.#filled.add(output);
    for (let size = -1; size < this.holders.size; ) {
      size = this.holders.size;
      for (const select of selects.filter(({ output }) => !this.holders.has(output))) {
        const tenure = this.#passesOn(select);
        if (tenure) this.holders.set(select.output, tenure);
      }
    }
  }

  /** The columns that a select makes by giving this one another name. */
  copiesIn(select: Select): string[] {
    const { script, list, query } = select;
    const [first = select] = branchesOf(select);
    return this.#wordsOf(select).flatMap((word) => {
      const index = list.units.findIndex((unit) => contains(unit, word));
      const unit = list.units[index];
      const name = (query.fills ?? first.list).units[index]?.name;
      const isCopy = unit && isPlain(script, unit) && this.#refersTo(select, word) === "own";
      return isCopy && name && keyOf(name) !== keyOf(word.text) ? keyOf(name) : [];
    });
  }

  read(script: Script, word: Word): Reading | undefined {
    const index = script.tokens.findIndex((token) => contains(token, word));
    const token = script.tokens[index];
    const select = selectAround(script, word);
    const inside = (units: readonly Unit[]) => units.find((unit) => contains(unit, word));
    const list = script.lists.findLast(({ units, query }) => !query && inside(units));
    const isOurs = this.#seeds.claims(script.file, word);
    const inOwnModel = script.selects.some(({ output }) => this.holders.get(output) === "own");
    if (!token || namesNoColumn.test(lineAround(script.text, word).before)) return undefined;

    if (token.kind === "comment") {
      const row = script.lists.find(({ labelled, units }) => labelled && isBeside(script, units, word));
      const value = row?.units.findLast(({ end }) => end <= word.start);
      if (row && value && this.#seeds.claims(script.file, value))
        return { kind: "unit", unit: { ...value, list: row } };
      return inOwnModel && isCompound(word.text) ? { kind: "prose" } : undefined;
    }
    if (token.text.startsWith("'") && !/\{\{/.test(token.text))
      return isOurs ? { kind: "source" } : undefined;
    if (token.kind !== "template" && !isColumn(script.tokens, index, select)) return undefined;
    if (select) return this.#readInSelect(select, word);

    const statement = script.text.slice(script.text.lastIndexOf(";", word.start) + 1, word.start);
    const table = keyOf(
      (list && tableOf(script.file, script.text, list)) ?? target.exec(statement)?.[1] ?? "",
    );
    const tenure = token.kind === "template" && inOwnModel ? "own" : this.#tenureOf(table);
    if (!isOurs && tenure !== "own") return { kind: tenure ?? "other" };
    const rows = script.lists.flatMap(({ valueRows = [] }) => valueRows);
    const holder = list ?? rows.find(({ units }) => inside(units));
    const unit = holder && inside(holder.units);
    const isItsOwn = unit && (!list || this.#isNamed(script, unit) || token.kind === "template");
    return holder && isItsOwn ? { kind: "unit", unit: { ...unit, list: holder } } : { kind: "use" };
  }

  #readInSelect(select: Select, word: Word): Reading {
    const { script, list, output, query } = select;
    const unit = list.units.find((each) => contains(each, word));
    const stretch = unit && { ...unit, list };
    const holds = this.holders.get(output) === "own";
    if (unit && isAlias(script, unit, word))
      return holds || this.#makes(select, unit) ? { kind: "unit", unit: stretch } : { kind: "other" };

    const tenure = this.#refersTo(select, word);
    const isNamed = unit !== undefined && this.#isNamed(script, unit);
    if (tenure !== "own") {
      if (unit && this.#makes(select, unit))
        return { kind: "source", unit: stretch, doubles: isLast(unit, word) ? "select" : undefined };
      // GROUP BY and ORDER BY may name a column of the output.
      const isOutput =
        !tenure &&
        holds &&
        /\b(group|order)\s+by\b[^()]*$/i.test(script.text.slice(select.start, word.start));
      return { kind: isOutput && branchesOf(select).length === 1 ? "use" : (tenure ?? "other") };
    }
    if (/\busing\s*\([^()]*$/i.test(lineAround(script.text, word).before))
      return {
        kind: "use",
        isShared: select.reads.some(({ relation }) => this.#tenureOf(relation) !== "own"),
      };

    const keepsRows = !query.groupBy || list.units.some(({ name }) => keyOf(name ?? "") === this.#seeds.key);
    const grouping = query.groupBy?.units.find((each) => contains(each, word));
    if (grouping && query.groupBy && keepsRows)
      return { kind: "unit", unit: { ...grouping, list: query.groupBy } };
    const isDistinct = /distinct\s*$/i.test(script.text.slice(Math.max(0, select.start - 40), select.start));
    const carries =
      unit && keepsRows && !isDistinct && (isPlain(script, unit) || (isNamed && !query.groupBy));
    return carries ? { kind: "unit", unit: stretch } : { kind: "use" };
  }

  #passesOn(select: Select): Tenure | undefined {
    const { script, list, query } = select;
    const [first = select] = branchesOf(select);
    if (first !== select && !this.#seeds.anyBranch) return undefined;
    const isMade = list.units.some((unit, index) => {
      const heading = (query.fills ?? first.list).units[index];
      return heading && this.#isNamed(script, heading) && this.#makes(select, unit);
    });
    if (isMade) return "own";
    return list.units
      .map(({ start, end }) => {
        const item = script.text.slice(start, end);
        const star = /^(?:(\w+)\.)?\*|^\{\{[^}]*\bstar\(/.exec(item);
        return star ? this.#tenureAmong(select, star[1]) : undefined;
      })
      .find(Boolean);
  }

  /** Whether an item has the column's name, and is the column: it reads it, or the survey says that it starts here. */
  #makes(select: Select, unit: Unit): boolean {
    const { script } = select;
    if (!this.#isNamed(script, unit)) return false;
    const reads = this.#wordsOf(select).filter(
      (word) => contains(unit, word) && !isAlias(script, unit, word),
    );
    return reads.some((word) => this.#refersTo(select, word)) || this.#seeds.claims(script.file, unit);
  }

  #isNamed(script: Script, unit: Unit): boolean {
    return this.#seeds.wordsIn(script).some((word) => contains(unit, word) && word.text === unit.name);
  }

  #wordsOf(select: Select): Word[] {
    return this.#seeds.wordsIn(select.script).filter((word) => contains(select, word));
  }

  #refersTo(select: Select, word: Word): Tenure | undefined {
    const qualifier = /(\w+)["`\]]?\.["`[]?$/.exec(lineAround(select.script.text, word).before)?.[1];
    // A subquery may use the aliases of the query around it.
    const knows = (each: Select) => each.reads.some(({ alias }) => alias === keyOf(qualifier ?? ""));
    const scope = [select, ...select.script.selects.filter((each) => contains(each, word))].find(knows);
    return this.#tenureAmong(scope ?? select, qualifier);
  }

  #tenureAmong({ reads, output }: Select, qualifier: string | undefined): Tenure | undefined {
    return reads
      .filter(({ alias }) => !qualifier || alias === keyOf(qualifier))
      .map(({ relation }) =>
        // dbt's `this` is the model itself. A source table may have the model's own name.
        relation === "this"
          ? this.holders.get(output)
          : relation === output && !this.#seeds.holders.has(output)
            ? this.#seeds.outside(relation)
            : this.#tenureOf(relation),
      )
      .find(Boolean);
  }

  #tenureOf(relation: string): Tenure | undefined {
    return (
      this.holders.get(relation) ?? (this.#filled.has(relation) ? undefined : this.#seeds.outside(relation))
    );
  }
}

const selectAround = ({ selects }: Script, span: Span): Select | undefined =>
  selects.filter((select) => contains(select, span)).sort((a, b) => b.start - a.start)[0];

const isLast = (unit: Unit, word: Word) => unit.end - word.end <= 1 && unit.name === word.text;

function isAlias({ text }: Script, unit: Unit, word: Word): boolean {
  return isLast(unit, word) && /[\w)\]"'`}]\s+["`[]?$/.test(text.slice(unit.start, word.start));
}

/** One column and nothing more, perhaps with an alias. */
function isPlain({ text }: Script, { start, end }: Unit): boolean {
  return /^[\w."`[\]]+(\s+(as\s+)?[\w"`[\]]+)?$/i.test(text.slice(start, end));
}

function isBeside({ text }: Script, units: readonly Unit[], word: Word): boolean {
  return units.some(
    ({ end, name }) => name === word.text && end <= word.start && !text.slice(end, word.start).includes("\n"),
  );
}

/** False for a function, a table, a type or a keyword that has the column's name. */
function isColumn(tokens: readonly Token[], index: number, select: Select | undefined): boolean {
  const [previous = "", next = ""] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
  const isFrom =
    /^from$/i.test(previous) && /^(distinct|year|month|day|hour|epoch)$/i.test(tokens[index - 2]?.text ?? "");
  const isType =
    (/^as$/i.test(previous) && next === ")" && select?.end !== tokens[index + 1]?.start) ||
    (previous === ":" && tokens[index - 2]?.text === ":");
  return !isType && !/^([(.]|by)$/i.test(next) && (isFrom || !neverColumnAfter.test(previous));
}
