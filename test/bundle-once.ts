import { execaNode } from "execa";

/** The tests of the CLI run the real bundle, so it is built once before any of them. */
export default async function bundleOnce() {
  await execaNode("scripts/bundle.ts", { nodeOptions: ["--import", "tsx"] });
}
