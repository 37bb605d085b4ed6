export { resolveBase } from "./base.ts";
export type { ClusterConfig } from "./cluster-config.ts";
export { type ClusterWorkspace, readClusterWorkspace } from "./cluster-workspace.ts";
export { planMove, unmergedTrailers, writeCommit } from "./commits.ts";
export {
  type Config,
  configName,
  configSchema,
  findWorkspace,
  readConfig,
  requireWorkspace,
  type StageConfig,
  siteRuleSchema,
} from "./config.ts";
export { DiskFull, hasNoRoom, saysDiskIsFull } from "./disk-full.ts";
export { GitError, git, gitBytes, Interrupted, tryGit } from "./git.ts";
export { draftConfig } from "./init/draft-config.ts";
export { lendWorktree } from "./lent-worktree.ts";
export { acquireLock } from "./lock.ts";
export { fillSubmodules, lfsPointersIn } from "./outside-content.ts";
export { formatPatches, mergeBytes } from "./patches.ts";
export { type ProcessGroup, startGroup } from "./process-group.ts";
export { pushBranch, remoteTip } from "./push.ts";
export { redact } from "./redact.ts";
export { remoteOf } from "./remote.ts";
export { Revisions } from "./revisions.ts";
export { type CommandResult, runCommand } from "./run-command.ts";
export { type Confinement, requireSandbox } from "./sandbox.ts";
export { isLfsPointer } from "./skip-rule.ts";
export { type Checkout, Snapshot, splitFile, textOf } from "./snapshot.ts";
export { spliceBytes } from "./splice-bytes.ts";
export {
  changesIn,
  ensureWorktree,
  freshWorktree,
  holdsWork,
  personalWorktree,
  removeWorktree,
  settleWorktree,
  type WorktreeChange,
} from "./worktrees.ts";
