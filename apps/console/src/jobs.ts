import { z } from "zod";
import { refusal } from "./refusal.ts";

/** One command line. A list repeats its flag, and so does a record, as NAME=VALUE. */
export interface Call {
  command: string;
  flags?: Record<string, boolean | string | string[] | Record<string, string> | undefined>;
  operands?: string[];
}

/** Runs a command of Baton in a process of its own, and gives what it printed. */
export type Cli = <Value>(
  call: Call,
  schema: z.ZodType<Value>,
  options: {
    signal?: AbortSignal;
    env?: Record<string, string>;
    onProgress?(progress: { run: string }): void;
  },
) => Promise<Value>;

interface Job {
  command: string;
  run: string | undefined;
  stop: AbortController;
}

/** The commands that the console has going. The runtime blocks its process, so none runs in the server's. */
export class Jobs {
  readonly #going = new Set<Job>();
  readonly #readings = new Map<string, Promise<unknown>>();

  constructor(
    private readonly cli: Cli,
    private readonly most: number,
  ) {}

  /** Starts or resumes a run, and gives its id as soon as it is under way. */
  begin(call: Call, user: string | undefined, run?: string): Promise<{ run: string }> {
    return new Promise((resolve, reject) => {
      this.finish(call, z.object({ run: z.string() }), user, run, resolve).then(resolve, reject);
    });
  }

  /** Runs a command that changes something to its end, which it reaches even if the caller leaves. */
  async finish<Value>(
    call: Call,
    schema: z.ZodType<Value>,
    user: string | undefined,
    run?: string,
    onBegun?: (begun: { run: string }) => void,
  ): Promise<Value> {
    if (run && this.#jobOf(run))
      throw refusal(409, `The console is already working on the run ${run}.`, "Wait for it, or stop it.");
    if (this.#going.size >= this.most)
      throw refusal(
        429,
        `The console works on ${this.most} ${this.most === 1 ? "run" : "runs"} at once.`,
        "Try again when one has ended, or start baton serve with a larger --max-runs.",
      );
    const job: Job = { command: call.command, run, stop: new AbortController() };
    this.#going.add(job);
    try {
      return await this.cli(call, schema, {
        signal: job.stop.signal,
        env: user ? { BATON_USER: user } : {},
        onProgress: (progress) => {
          job.run = progress.run;
          onBegun?.({ run: progress.run });
        },
      });
    } finally {
      this.#going.delete(job);
    }
  }

  /** Runs a command that only reads. All who ask while it runs share its answer. */
  read<Value>(command: string, schema: z.ZodType<Value>): Promise<Value> {
    const reading =
      this.#readings.get(command) ??
      this.cli({ command }, schema, {}).finally(() => this.#readings.delete(command));
    this.#readings.set(command, reading);
    return reading as Promise<Value>;
  }

  commandOn(run: string): string | undefined {
    return this.#jobOf(run)?.command;
  }

  /** Interrupts a run, as Ctrl-C would. */
  stop(run: string): void {
    const job = this.#jobOf(run);
    if (!job)
      throw refusal(409, `The console is not working on the run ${run}.`, "Stop it where it was started.");
    job.stop.abort();
  }

  #jobOf(run: string): Job | undefined {
    return [...this.#going].find((job) => job.run === run);
  }
}
