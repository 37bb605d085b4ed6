import type { Change, Contribution, Item, Job, Problem } from "@baton-orchestrator/core";
import { keyOf, stemOf } from "@baton-orchestrator/precedent";
import { planMove, splitFile, writeCommit } from "@baton-orchestrator/repos";
import { type Context, entryOf } from "./context.ts";

/** The commit trailer by which a later request finds its result on an unmerged branch. */
export const targetTrailer = "Baton-Target";

const filled = (template: string, valueFor: (input: string) => string) =>
  template
    .replaceAll(/\{(\w+)\}/g, (_, input: string) => valueFor(input))
    .replaceAll(/\s+/g, " ")
    .trim();

/** The name of what a workflow does for an item, the same in every spelling. */
export function targetOf({ duplicate, target }: Job["workflow"], item: Item): string | undefined {
  const template =
    duplicate ?? (target === "absent" || target === "partial" ? "{entity}.{field}" : undefined);
  return template && filled(template, (input) => (input === "entity" ? stemOf : keyOf)(item[input] ?? ""));
}

const distinct = (items: Item[], input: string) => [...new Set(items.flatMap((item) => item[input] ?? []))];

export const titleOf = ({ workflow, items }: Job): string =>
  filled(workflow.title ?? workflow.name, (input) => distinct(items, input).join(", "));

/** Turns a run's work into commits and branches. The work is the truth; the branches follow it. */
export class Branches {
  readonly #context: Context;
  readonly #commits = new Map<string, string>();
  #moved = new Map<string, string>();

  constructor(
    context: Context,
    private readonly movesRefs = true,
  ) {
    this.#context = context;
  }

  /** Each repository's last commit with this work: one commit for each contribution that touches it. */
  headsOf(job: Job): Map<string, string> {
    return new Map(
      this.#context.checkouts.map(({ name, commit }) => [
        name,
        job.work.reduce((parent, each) => this.commit(job, name, parent, each), commit),
      ]),
    );
  }

  commit(
    job: Job,
    repo: string,
    parent: string,
    { files, subagent, engine }: Pick<Contribution, "files" | "subagent" | "engine">,
  ): string {
    const own = Object.entries(files).filter(([file]) => splitFile(file).repo === repo);
    if (own.length === 0) return parent;
    const { base, setup } = this.#context;
    const subject = `${titleOf(job)}: ${subagent}`;
    const trailers = [
      `Baton-Run: ${setup.run}`,
      `Baton-Engine: ${engine}`,
      ...job.items
        .flatMap((item) => targetOf(job.workflow, item) ?? [])
        .map((target) => `${targetTrailer}: ${target}`),
    ];
    const plan = {
      parent,
      entries: Object.fromEntries(
        own.map(([file, content]) => [
          splitFile(file).path,
          content === null ? null : { ...entryOf(content), bytes: base.blob(repo, entryOf(content).id) },
        ]),
      ),
      message: `${subject}\n\n${job.request.replaceAll(/\s+/g, " ")}\n\n${trailers.join("\n")}\n`,
      date: setup.startedAt,
    };
    const key = JSON.stringify([repo, parent, own, plan.message]);
    const commit = this.#commits.get(key) ?? writeCommit(base.folderOf(repo), plan);
    this.#commits.set(key, commit);
    return commit;
  }

  record(job: Job): { changes: Change[] } | { problem: Problem } {
    const { checkouts, setup } = this.#context;
    const words = [...distinct(job.items, "entity"), ...distinct(job.items, "field")].map(keyOf).join("-");
    const branch = `baton/${
      words
        .replaceAll(/[^a-z0-9]+/g, "-")
        .slice(0, 60)
        .replace(/^-|-$/g, "") || job.workflow.name
    }-${setup.run}`;
    const heads = this.headsOf(job);
    const changed = [...new Set(job.work.flatMap(({ files }) => Object.keys(files)))].sort().map(splitFile);

    // Every branch is judged before any moves, so that a refusal leaves them all as the report has them.
    const moves: (() => void)[] = [];
    const changes: Change[] = [];
    for (const { name, folder, commit: base } of checkouts) {
      const head = heads.get(name) ?? base;
      const last = this.#moved.get(name);
      const plan =
        last === head || !this.movesRefs
          ? undefined
          : planMove(folder, branch, base, head === base ? undefined : head, last);
      if (plan && "refusal" in plan) {
        const next = `Baton will not move it. Switch to a branch of your own and delete ${branch}, then run: baton resume ${setup.run}`;
        return { problem: { message: plan.refusal, next } };
      }
      if (plan) moves.push(plan.move);
      const files = changed.filter(({ repo }) => repo === name).map(({ path }) => path);
      if (head !== base) changes.push({ repo: name, branch, base, head, files });
    }
    for (const move of moves) move();
    this.#moved = heads;
    return { changes };
  }
}
