// For a host that keeps runs somewhere else, and has them driven there.
export { targetTrailer } from "./branches.ts";
export { removeWorktrees } from "./runs/discard.ts";
export type { Drive } from "./runs/drive.ts";
export { portableCheckpoint, RunFolder, running, type Setup } from "./runs/run-folder.ts";
