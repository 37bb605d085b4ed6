import { keyOf, patternOf } from "../names.ts";
import { syntaxOf } from "../outline/formats.ts";
import type { List } from "../outline/list.ts";
import { outline } from "../outline/outline.ts";
import { historiesOf, isMigration, isRollback } from "../sql/migrations.ts";
import { type Relation, replayDdl } from "../sql/replay.ts";
import type { Place, Workspace } from "../workspace.ts";

/** A file of some stage, with the lists that still matter in it. */
export interface Source {
  file: string;
  text: string;
  place: Place;
  lists: readonly List[];
}

/** A table or view that a history of migrations has built. */
export interface Migrated extends Relation {
  history: string;
}

// Enough to learn an entity's peers and type words from; a folder of thousands says no more.
const mostNeighbours = 40;
const mostGeneratedCharacters = 20_000;

/** Reads the files that may concern an entity, each at most once. */
export class Gatherer {
  readonly migrated: Migrated[];
  readonly #workspace: Workspace;
  readonly #staged: string[];
  readonly #sources = new Map<string, Source>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#staged = workspace.files.list().filter((file) => syntaxOf(file) && workspace.placeOf(file));
    const ddl = this.#staged.filter(
      (file) => syntaxOf(file) === "sql" && workspace.placeOf(file)?.role === "storage" && !isRollback(file),
    );
    this.migrated = [...historiesOf(ddl)].flatMap(([history, files]) =>
      replayDdl(files.map((file) => ({ file, text: workspace.files.read(file) ?? "" }))).map((relation) => ({
        ...relation,
        history,
      })),
    );
  }

  get sources(): Source[] {
    return [...this.#sources.values()].sort(
      (a, b) => a.place.order - b.place.order || a.file.localeCompare(b.file),
    );
  }

  /** Adds the files whose path or text has a name, in any spelling. */
  addNaming(key: string): void {
    // "entry" must find "entries".
    const pattern = patternOf(key.replace(/y$/, ""));
    const inPath = new RegExp(pattern, "i");
    const found = new Set(this.#workspace.files.search(pattern));
    this.#add(this.#staged.filter((file) => found.has(file) || inPath.test(file.slice(file.indexOf("/")))));
  }

  /** Adds every query, since `select *` passes a field on without naming it. */
  addQueries(): void {
    this.#add(this.#staged.filter((file) => syntaxOf(file) === "sql"));
  }

  /** Adds and returns the files of the same kind in a file's folder. */
  addNeighbours(file: string): Source[] {
    const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/"));
    const neighbours = this.#staged
      .filter((other) => syntaxOf(other) === syntaxOf(file) && folderOf(other) === folderOf(file))
      .slice(0, mostNeighbours);
    this.#add(neighbours);
    return [...new Set([file, ...neighbours])].flatMap((each) => this.#sources.get(each) ?? []);
  }

  textsWith(word: string, beside: string): string[] {
    const repo = beside.slice(0, beside.indexOf("/") + 1);
    const found = this.#workspace.files
      .search(word)
      .filter((file) => file.startsWith(repo) && !/^(sql|markdown)$/.test(syntaxOf(file) ?? "sql"));
    return found.slice(0, mostNeighbours).map((file) => this.#workspace.files.read(file) ?? "");
  }

  #add(files: readonly string[]): void {
    for (const file of files.filter((each) => !this.#sources.has(each))) {
      const text = this.#workspace.files.read(file);
      const place = this.#workspace.placeOf(file);
      if (text === undefined || !place) continue;
      const frozen = place.role === "storage" && isMigration(file);
      // A generator rewrites its files whole, so a large one need only be seen to name the fields.
      const skipped = place.role === "generated" && text.length > mostGeneratedCharacters;
      const lists = frozen ? this.#liveViews(file, text) : skipped ? [] : outline(file, text);
      this.#sources.set(file, { file, text, place, lists });
    }
  }

  /** Of an old migration, only the views that it defined last still say anything about today. */
  #liveViews(file: string, text: string): List[] {
    const views = this.migrated.filter((relation) => relation.isView && relation.file === file);
    if (views.length === 0) return [];
    return outline(file, text).filter(({ units: [unit] }) =>
      views.some(
        ({ offset, definition }) => unit && unit.start > offset && unit.end <= offset + definition.length,
      ),
    );
  }
}

/** The short code that most columns of a table start with, such as `hv_`, if there is one. */
export function prefixOf({ columns }: Relation): string {
  const prefixes = columns.map(({ name }) => /^[a-z]{1,3}_/.exec(keyOf(name))?.[0] ?? "");
  const isShared = (prefix: string) =>
    prefixes.filter((each) => each === prefix).length >= Math.max(3, columns.length * 0.7);
  return prefixes.find(isShared) ?? "";
}

/** A table's columns by the key of the field that each holds. */
export function columnNamesOf(relation: Relation): Map<string, string> {
  const prefix = new RegExp(`^${prefixOf(relation)}`);
  return new Map(relation.columns.map(({ name }) => [keyOf(name).replace(prefix, ""), name]));
}
