export { connectForge } from "./connect-forge.ts";
export type { CiResult, Forge, ForgeAddress, ForgeKind, PullRequest } from "./forge.ts";
export { ForgeError } from "./forge-error.ts";
export { locateRemotes, type Remote } from "./locate-remotes.ts";
export { type Marker, readMarker, writeMarker } from "./marker.ts";
export { gitEnvironment, requireToken } from "./token.ts";
