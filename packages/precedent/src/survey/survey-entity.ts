import type { FieldType } from "../field-types.ts";
import { keyOf, stemOf } from "../names.ts";
import type { Place, Workspace } from "../workspace.ts";
import { bestPrecedent, describeFields } from "./describe-fields.ts";
import type { Field } from "./field-facts.ts";
import { columnNamesOf, Gatherer, type Migrated, type Source } from "./gather.ts";
import { type Evidence, judgeFields } from "./judge.ts";
import { followersOf, judgeLists } from "./judge-lists.ts";
import { type Passage, traceLineage } from "./lineage.ts";
import { markOrigins } from "./mark-origins.ts";
import { ownerOf } from "./ownership.ts";
import { sectionsOf } from "./sections.ts";
import { type Declaration, declarationOf, fieldNamesOf, findRivals, findSeed } from "./seed.ts";
import { findUnread, type UnreadFile } from "./unread.ts";

/** A list that a new field belongs in, or may. */
export interface FieldList extends Passage {
  place: Place;
  /** A value that needs logic is computed here. */
  computes?: boolean;
  /** The list describes the source itself: a query of it, or the record that it is decoded into. */
  isSource?: boolean;
}

/** Everywhere an entity's fields are listed, seen along the path of one of them. */
export interface Survey {
  /** The entity's stem, such as `order`. */
  entity: string;
  /** The other entities that were seen. */
  rivals: ReadonlySet<string>;
  fields: ReadonlyMap<string, Field>;
  /** The field that tells rows apart. */
  key: string;
  precedent: Field;
  lists: FieldList[];
  unread: UnreadFile[];
  /** The migrated tables and views that hold the entity's rows. */
  relations: Migrated[];
  /** All tables, views and models that do, in the order that data reaches them, with the file that fills each. */
  carriers: ReadonlyMap<string, string | undefined>;
  /** Whether a table of the pipeline's output ought to gain a new field. */
  expects(table: string, columns: readonly string[]): boolean;
  /** The files of the same kind in a file's folder. */
  neighboursOf(file: string): Source[];
  /** The code in a file's repository that has a word, staged or not. */
  textsWith(word: string, file: string): string[];
}

export interface SurveyRequest {
  entity: string;
  /** The precedent. Without one, the field of this `type` that travels furthest is taken. */
  like?: string | undefined;
  type?: FieldType | undefined;
  /** Fields that cannot be the precedent, such as those being added. */
  except?: readonly string[];
}

/** Undefined when no list of fields goes by the entity's name. An unknown `like` is replaced by the best field. */
export function surveyEntity(workspace: Workspace, request: SurveyRequest): Survey | undefined {
  const entity = stemOf(request.entity);
  const like = request.like === undefined ? undefined : keyOf(request.like);
  const gatherer = new Gatherer(workspace);
  gatherer.addNaming(entity);
  const declarations = declarationsOf(gatherer, gatherer.sources);
  const seed = findSeed(entity, like, declarations);
  if (!seed) return undefined;

  const rivals = findRivals(
    entity,
    seed,
    declarationsOf(gatherer, [
      ...gatherer.addNeighbours(seed.file),
      ...gatherer.sources.filter(({ place }) => place.role === "schema"),
    ]),
  );
  const names = fieldNamesOf(entity, seed, rivals, declarations);
  const keys = [...names.keys()];
  const key = keys.find((each) => each === "id" || each === `${entity}_id`) ?? keys[0] ?? "";
  const vocabulary = { entity, fields: new Map(keys.map((each) => [each, each])) };
  const sectionsIn = (sources: Source[]) =>
    sources.flatMap(({ file, text, lists, place }) =>
      lists
        .filter((list) => !list.query)
        .flatMap((list) => [list, ...(list.valueRows ?? [])])
        .map((list) => ({ place, sections: sectionsOf(file, text, list, vocabulary) })),
    );

  const except = new Set(request.except?.map(keyOf));
  const existing = keys.filter((each) => !except.has(each));
  const evidenceFor = (precedent: string): Evidence => ({
    entity,
    rivals,
    precedent,
    fieldCount: existing.length,
  });
  const tables = gatherer.migrated.filter((relation) => !relation.isView);
  const tablesFor = (evidence: Evidence) =>
    tables.filter((table) => {
      const held = new Set([...columnNamesOf(table).keys()].filter((each) => names.has(each)));
      const owner = ownerOf([table.name], entity, rivals);
      return judgeFields(held, table.columns.length, owner, evidence)?.certainty === "edit";
    });

  const given = like !== undefined && names.has(like) ? like : undefined;
  const firstLook = evidenceFor(given ?? key);
  const certain = judgeLists(sectionsIn(gatherer.sources), firstLook).filter(
    (list) => list.certainty === "edit",
  );
  const fields = describeFields(names, certain, tablesFor(firstLook), workspace);
  const precedent = fields.get(given ?? "") ?? bestPrecedent(fields, certain, key, request.type, except);
  if (!precedent) return undefined;

  gatherer.addNaming(precedent.key);
  gatherer.addQueries();
  const evidence = evidenceFor(precedent.key);
  const sections = sectionsIn(gatherer.sources);
  const judged = judgeLists(sections, evidence);
  const selects = gatherer.sources.flatMap(({ file, text, lists, place }) =>
    lists.flatMap((list) =>
      list.query && place.role !== "tests" ? [{ file, text, list, query: list.query }] : [],
    ),
  );
  const declared = judged.filter(
    ({ section, certainty }) => section.list.kind === "columns" && certainty === "edit",
  );
  const allColumnLists = gatherer.sources.flatMap(({ lists }) =>
    lists.filter((list) => list.kind === "columns"),
  );
  const { passages, carriers, summaries } = traceLineage(
    selects,
    {
      all: new Set([
        ...tables.map(({ name }) => name),
        ...allColumnLists.flatMap(({ labels }) => labels.slice(0, 1)),
      ]),
      carrying: new Map([
        ...tablesFor(evidence).map(({ name, file }) => [name, file] as const),
        ...declared.map(({ section }) => [section.list.labels[0] ?? "", section.file] as const),
      ]),
    },
    { ...evidence, key, fields: keys },
  );

  // An INSERT's column list follows its SELECT, and a table or its docs follow what is written to it.
  const filled = new Set(selects.map(({ query }) => query.fills));
  const followers = followersOf(sections, carriers, precedent.key);
  const followed = new Set(followers.map(({ section }) => section.list));
  const lists = [
    ...judged.filter(({ section }) => !filled.has(section.list) && !followed.has(section.list)),
    ...followers,
    ...passages.flatMap((passage) => {
      const place = workspace.placeOf(passage.section.file);
      return place ? [{ ...passage, place }] : [];
    }),
  ].sort(inReadingOrder);
  const declaring = gatherer.sources.flatMap(({ file, text, lists: all, place }) =>
    place.role === "population"
      ? all.flatMap((list) => sectionsOf(file, text, list, vocabulary).map((section) => ({ place, section })))
      : [],
  );
  markOrigins(lists, declaring, evidence);

  const understood = new Set(
    [...lists.map(({ section }) => section.file), ...carriers.values()].filter((file) => file !== undefined),
  );
  const unread = findUnread(gatherer.sources, understood, existing, evidence);
  const relations = gatherer.migrated.filter(({ name }) => carriers.has(name));
  // Judged by its columns too, so that a table which discovery missed still fails the proof.
  const expects = (table: string, columns: readonly string[]) => {
    const held = new Set(columns.map(keyOf).filter((each) => names.has(each)));
    const owner = ownerOf([table], entity, rivals);
    const verdict = judgeFields(held, columns.length, owner, evidence);
    // Another entity's table may hold this one's key too, but not as its first column.
    const hasGrain = owner === "entity" ? held.has(key) : keyOf(columns[0] ?? "") === key;
    const looksLikeEntity = verdict?.certainty === "edit" && held.has(precedent.key) && hasGrain;
    return carriers.has(keyOf(table)) || (looksLikeEntity && !summaries.has(keyOf(table)));
  };
  return {
    entity,
    rivals,
    fields,
    key,
    precedent,
    lists,
    unread,
    relations,
    carriers,
    expects,
    neighboursOf: (file) => gatherer.addNeighbours(file),
    textsWith: (word, file) => gatherer.textsWith(word, file),
  };
}

function inReadingOrder(a: FieldList, b: FieldList): number {
  const startOf = ({ section }: FieldList) => section.runs[0]?.start ?? section.list.units[0]?.start ?? 0;
  return (
    a.place.order - b.place.order || a.section.file.localeCompare(b.section.file) || startOf(a) - startOf(b)
  );
}

function declarationsOf(gatherer: Gatherer, sources: Source[]): Declaration[] {
  return [
    ...sources.flatMap(({ file, text, place, lists }) =>
      place.role === "generated" ? [] : lists.flatMap((list) => declarationOf(file, text, place.role, list)),
    ),
    ...gatherer.migrated
      .filter((relation) => !relation.isView)
      .map(
        (table): Declaration => ({
          file: `${table.history}/${table.name}`,
          role: "storage",
          list: { kind: "columns", labels: [table.name] },
          names: columnNamesOf(table),
        }),
      ),
  ];
}
