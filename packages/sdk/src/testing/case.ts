import type { Diagnosis, Findings } from "../define-subagent.ts";
import type { Item } from "../task.ts";

/** One example of a subagent's work. A path starts with its stage's role, as in `schema/orders.py`. The run starts at 2030-01-02 03:04:05 UTC. */
export interface Case {
  /** Also the text of the request. */
  name: string;
  /** One of the subagent's other actions. */
  action?: string;
  items: Partial<Item>[];
  /** The items' fields are there already, as in a workflow whose `target` is `present`. */
  existing?: boolean;
  files: Record<string, string>;
  /** Globs of the probe's sample inputs. */
  samples?: string[];
  /** The whole text of every file that must change or appear, and null for one that must go. */
  after?: Record<string, string | null>;
  /** The files with sites that are left for a model or a person. */
  open?: string[];
  /** Inputs that it must work out for the first item. The rest of the case has them. */
  infers?: Partial<Item>;
  /** What its objections must say, each as `KIND: TEXT` on a line. Without this, only a loss may be among them. */
  objects?: RegExp;
  /** What its document must say. */
  document?: RegExp;
  /** Another engine's edits, and what a guard must say about them. */
  refuses?: { files: Record<string, string>; because: RegExp };
  /** For a subagent that judges: what the checks said, and the role that must be blamed. */
  judges?: { findings: Findings; blames: Diagnosis["role"] | undefined };
}
