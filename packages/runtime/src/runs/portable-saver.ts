import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Report } from "@baton-orchestrator/core";
import { BaseCheckpointSaver, type Checkpoint, type CheckpointTuple } from "@langchain/langgraph-checkpoint";
import { portableCheckpoint, type RunFolder } from "./run-folder.ts";

type Config = CheckpointTuple["config"];

/**
 * A worker's checkpointer. It keeps only the last checkpoint, which is all that `advance` reads, as a file that
 * `onSaved` takes to the store. LangGraph's own saver for PostgreSQL could not share that transaction, and
 * finds the latest checkpoint by its writers' clocks.
 */
export class PortableSaver extends BaseCheckpointSaver {
  readonly #path: string;

  constructor(
    folder: RunFolder,
    private readonly onSaved?: (state: Pick<Report, "status" | "changes"> | undefined) => Promise<void>,
  ) {
    super();
    this.#path = join(folder.path, portableCheckpoint);
  }

  async getTuple({ configurable }: Config): Promise<CheckpointTuple | undefined> {
    if (!existsSync(this.#path)) return undefined;
    const { checkpoint, metadata } = await this.serde.loadsTyped("json", readFileSync(this.#path));
    return {
      config: { configurable: { ...configurable, checkpoint_id: checkpoint.id } },
      checkpoint,
      metadata,
    };
  }

  async *list(config: Config): AsyncGenerator<CheckpointTuple> {
    const tuple = await this.getTuple(config);
    if (tuple) yield tuple;
  }

  async put({ configurable }: Config, checkpoint: Checkpoint, metadata: unknown): Promise<Config> {
    const [, bytes] = await this.serde.dumpsTyped({ version: 1, checkpoint, metadata });
    mkdirSync(dirname(this.#path), { recursive: true });
    writeFileSync(this.#path, bytes);
    // At the very start of a call the state is still that call's input, and `run` is how the last one ended.
    const { run, __start__: input } = checkpoint.channel_values as {
      run?: Report;
      __start__?: { run: Report };
    };
    await this.onSaved?.(input?.run ?? run);
    return { configurable: { ...configurable, checkpoint_id: checkpoint.id } };
  }

  /** These spare the finished nodes of a step that has several. Baton's steps have one. */
  async putWrites(): Promise<void> {}

  async deleteThread(): Promise<void> {
    rmSync(this.#path, { force: true });
  }
}
