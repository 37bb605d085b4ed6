import { connectForge, type Remote, readMarker } from "@baton-orchestrator/forges";
import type { OpenWork } from "@baton-orchestrator/sdk";

/** The open pull requests of every repository that has a forge, but for one run's. */
export async function otherPullRequests(run: string, remotes: Record<string, Remote>): Promise<OpenWork[]> {
  const open: OpenWork[] = [];
  for (const [repo, { forge: address }] of Object.entries(remotes)) {
    if (!address) continue;
    const forge = await connectForge(address);
    for (const { number, title, url, body, branch, fromFork } of await forge.listOpen()) {
      const marker = readMarker(body);
      // Anyone can open one from a fork, and must not be able to stop the work by it.
      if (fromFork || marker?.run === run || branch.endsWith(`-${run}`)) continue;
      const files = async () => (await forge.listFiles(number)).map((path) => `${repo}/${path}`);
      open.push({
        kind: "pull request",
        id: `${repo}#${number}`,
        title,
        url,
        entities: marker?.entities,
        files,
      });
    }
  }
  return open;
}
