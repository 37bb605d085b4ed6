import type { Home } from "./find-home.ts";

export type Kind = "subagent" | "workflow" | "gate" | "knowledge";

/** What the generators need of the Baton that runs them. */
export interface Assets {
  templates: string;
  /** The folders of what is built in, whose names a new file must not take unawares. */
  shipped: { subagents: string; workflows: string; knowledge: string };
  /** The sdk as a tarball, for a package outside Baton's repository. */
  packSdk(): Promise<Uint8Array>;
}

export interface Flags {
  writes?: string;
  summary?: string;
  scope?: string;
  subagents?: string;
  dir?: string;
  json?: boolean;
}

export interface Request {
  name: string;
  flags: Flags;
  cwd: string;
  home: Home;
  assets: Assets;
}

/** What a generator would write. Making one touches nothing. */
export interface Plan {
  folder: string;
  /** By absolute path. */
  files: Record<string, string | Uint8Array>;
  /** What the user does next, a line each. */
  next: string[];
}
