import { readEvents } from "@baton-orchestrator/runtime";
import { type Machine, type Result, writeLogic } from "../../../../test/support/cluster-machines.ts";

export const plainRequests = ["coupon", "channel", "locale", "region", "campaign", "device"].map(
  (field) => `Add ${field} (string) to orders, like currency`,
);

/** These wait for a person: for an answer, for an edit, and for an approval. */
export const pausingRequests = [
  "Add remark to orders",
  "Add domain (string) to orders, derived from email",
  "Remove email from orders",
];

/** A person with clones of their own, who makes one request again and again. */
export class Asker {
  /** How often a command was typed again because PostgreSQL was away. */
  repeats = 0;

  constructor(
    readonly machine: Machine,
    readonly request: string,
  ) {}

  /** Sees one run to its end. Its outcome is all that must be the same wherever it ran. */
  async ask(): Promise<{ run: string; outcome: unknown }> {
    let result = await this.#type("run", this.request);
    const pauses: string[] = [];
    while (result.status === "needs-input" && pauses.length < 3) {
      const { run, missing, handoff } = result;
      pauses.push(missing[0]?.name ?? handoff?.subagent ?? "approval");
      if (handoff) writeLogic(result, "domain", 'row.email?.split("@")[1] ?? null');
      const answer = missing.length > 0 ? ["--set", "type=string"] : [];
      result = await this.#type(missing.length > 0 || handoff ? "resume" : "approve", run, ...answer);
    }

    const { machine } = this;
    const { run, status, verified, error, phases, changes } = result;
    const events = run ? readEvents(machine.root, run) : [];
    const outcome = {
      status,
      verified,
      error,
      pauses,
      phases: phases.map(({ subagent, status, attempts }) => `${subagent} ${status} ${attempts}`),
      finished: events.flatMap((event) => (event.type === "subagent.finished" ? event.result.subagent : [])),
      commits: changes.map(({ repo, base, branch }) =>
        machine.git(repo, "log", "--format=%T %s", `${base}..${branch}`),
      ),
    };
    // Merged, it is no duplicate of the next. With `ours`, the next starts from the same files, on a new and unpushed base.
    for (const { repo, branch } of changes)
      machine.git(repo, "merge", "--quiet", "--strategy=ours", "--no-edit", branch);
    return { run, outcome };
  }

  async #type(...args: string[]): Promise<Result> {
    for (let tries = 1; ; tries += 1) {
      const result = await this.machine.baton(...args);
      if (tries === 60 || !/^PostgreSQL .* cannot be reached/.test(result.error?.message ?? ""))
        return result;
      this.repeats += 1;
    }
  }
}

/** Makes `count` runs in all, each asker one at a time. */
export async function askAll(
  askers: Asker[],
  count: number,
  onEnd: (asker: Asker, ended: Awaited<ReturnType<Asker["ask"]>>) => void,
) {
  let left = count;
  await Promise.all(
    askers.map(async (asker) => {
      while (left-- > 0) onEnd(asker, await asker.ask());
    }),
  );
}
