import type { Overrides } from "../gates/overrides.ts";
import type { RunFolder, RunReport } from "../runs/run-folder.ts";
import type { Host } from "../runs/start.ts";
import type { Journal } from "./journal.ts";
import type { MergeOrder } from "./merge-order.ts";

export interface PublishOptions {
  /** Opens drafts. Only so is an unverified run published. */
  draft: boolean;
  dryRun: boolean;
  /** Lets example values and sample rows into the descriptions. */
  withValues: boolean;
  hooks: boolean;
  overrides: Overrides;
}

export interface PublishHost extends Host {
  /** Hears of each step as it begins. */
  onStep(text: string): void;
}

/** What was done for one repository, or in a dry run would be. */
export interface Delivery {
  repo: string;
  branch: string;
  actions: ("push" | "open" | "update" | "write-patch")[];
  title: string;
  body: string;
  /** Where a repository with no forge has its patch and its description. */
  patch?: string;
  description?: string;
}

/** What one `publish` did. */
export interface Publishing {
  dryRun: boolean;
  /** The repositories whose base had moved. Unless this is a dry run, the change was redone for them. */
  moved: string[];
  /** A redo has paused or failed. The report says how it stands. */
  isRedoing: boolean;
  /** The repositories whose part is merged already. */
  merged: string[];
  mergeOrder?: MergeOrder;
  deliveries: Delivery[];
  warnings: string[];
}

/** What the steps of one `publish` share, while it holds the run's lock. */
export interface Session {
  readonly host: PublishHost;
  readonly folder: RunFolder;
  readonly options: PublishOptions;
  readonly journal: Journal;
  readonly result: Publishing;
  report: RunReport;
}
