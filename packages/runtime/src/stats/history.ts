import { git } from "@baton-orchestrator/repos";
import type { Landing } from "./landing.ts";

export interface Commit {
  id: string;
  parents: string[];
  at: string;
  byBaton: boolean;
  message: string;
}

// Git stops at the first commit that is too old, and Baton's own carry the date of their run's start.
const marginMs = 30 * 86_400_000;

/** A base branch's commits since some time, read once for all the runs that are looked for in it. */
export class History {
  /** The first parents, oldest first. */
  readonly mainline: Commit[];
  /** The commits of the mainline that brought a run's trailer. */
  readonly claimed = new Set<string>();
  readonly #folder: string;
  readonly #commits = new Map<string, Commit>();
  readonly #positions: Map<string, number>;
  /** For a commit beside the mainline: the merge that took its branch, and the tip that the branch had. */
  readonly #mergedBy = new Map<string, { merge: Commit; tip: string }>();
  /** The commits that have each run's trailer, newest first. A squash keeps it, though it may indent it. */
  readonly #byRun = new Map<string, Commit[]>();
  readonly #branchTips = new Map<string, string[]>();

  constructor(folder: string, tip: string, since: string) {
    this.#folder = folder;
    const maxAge = Math.floor((Date.parse(since) - marginMs) / 1000);
    const format = "--format=%H%n%P%n%ct%n%ce%n%B";
    const log = git(folder, [
      "log",
      "-z",
      "--no-show-signature",
      "--topo-order",
      `--max-age=${maxAge}`,
      format,
      tip,
      "--",
    ]);
    for (const record of log.split("\0").filter(Boolean)) {
      const [id = "", parents = "", seconds, email, ...lines] = record.split("\n");
      const at = new Date(Number(seconds) * 1000).toISOString();
      const commit = {
        id,
        parents: parents.split(" "),
        at,
        byBaton: email === "baton@localhost",
        message: lines.join("\n"),
      };
      this.#commits.set(id, commit);
      for (const [, run = ""] of commit.message.matchAll(/^[ *]*Baton-Run: (\w+)/gm))
        append(this.#byRun, run, commit);
    }
    this.mainline = this.#walk(tip, new Set());
    this.#positions = new Map(this.mainline.map(({ id }, position) => [id, position]));
    for (const { id } of [...this.#byRun.values()].flat())
      this.claimed.add(this.#mergedBy.get(id)?.merge.id ?? id);

    const refs = git(folder, [
      "for-each-ref",
      "--format=%(objectname) %(refname)",
      "refs/heads/baton",
      "refs/remotes/*/baton/*",
    ]);
    for (const [, id = "", run = ""] of refs.matchAll(/^(\w+) .*-(\w+)$/gm))
      append(this.#branchTips, run, id);
  }

  /** Where a run's commits arrived, if any still says that it is the run's. */
  landingOf(run: string): Landing | undefined {
    const own = this.#byRun.get(run) ?? [];
    const positions = own.flatMap(({ id }) => this.#positions.get(id) ?? []);
    if (positions.length > 0) return this.#onMainline(run, Math.min(...positions), Math.max(...positions));
    const found = own[0] && this.#mergedBy.get(own[0].id);
    if (!found) return undefined;
    const { merge, tip } = found;
    const [first = "", , third] = merge.parents;
    const span = third
      ? { base: git(this.#folder, ["merge-base", first, tip]), head: tip }
      : { base: first, head: merge.id };
    return { ...span, mergeCommit: merge.id, mergedAt: merge.at };
  }

  /** The commits of the mainline from one position to another. */
  between(first: number, last: number): Landing {
    const { id, at, byBaton } = this.mainline[last] as Commit;
    return {
      base: this.mainline[first]?.parents[0] ?? "",
      head: id,
      mergeCommit: id,
      mergedAt: byBaton ? undefined : at,
    };
  }

  /** After a fast-forward, only the branch's name can tell a person's commits on it from later work on the base. */
  #onMainline(run: string, first: number, last: number): Landing {
    const updates = this.mainline
      .slice(last + 1, last + 100)
      .filter(
        ({ parents, message }) =>
          parents.length > 1 && new RegExp(`^Merge .* into baton/\\S*-${run}\\b`).test(message),
      );
    const tips = [...(this.#branchTips.get(run) ?? []), ...updates.map(({ id }) => id)];
    const landing = this.between(
      first,
      Math.max(last, ...tips.flatMap((id) => this.#positions.get(id) ?? [])),
    );
    return { ...landing, base: updates.at(-1)?.parents[1] ?? landing.base };
  }

  /** Follows first parents from a tip, and then each branch that they merged. Returns them oldest first. */
  #walk(tip: string, seen: Set<string>): Commit[] {
    const line: Commit[] = [];
    for (
      let next = this.#commits.get(tip);
      next && !seen.has(next.id);
      next = this.#commits.get(next.parents[0] ?? "")
    ) {
      seen.add(next.id);
      line.push(next);
    }
    for (const merge of line.reverse())
      for (const side of merge.parents.slice(1))
        for (const { id } of this.#walk(side, seen)) this.#mergedBy.set(id, { merge, tip: side });
    return line;
  }
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
