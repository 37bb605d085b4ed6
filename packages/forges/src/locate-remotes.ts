import { resolve } from "node:path";
import { type Config, remoteOf, tryGit } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { addressOf } from "./address-of.ts";
import type { ForgeAddress } from "./forge.ts";
import { tokenOf } from "./token.ts";

/** Where a repository is published. It may have a remote and no forge, or neither. */
export interface Remote {
  folder: string;
  /** The name of its git remote. */
  remote?: string;
  forge?: ForgeAddress;
}

/** Each repository's remote and forge, by its name. Nothing is asked of the network. */
export function locateRemotes(root: string, config: Pick<Config, "repos" | "forge">): Record<string, Remote> {
  const located = Object.entries(config.repos).map(([name, repo]): [string, Remote] => {
    const folder = resolve(root, repo.path);
    const remote = remoteOf(name, folder, repo.remote);
    if (!remote) return [name, { folder }];
    const urls = [
      tryGit(folder, ["remote", "get-url", "--", remote]) ?? "",
      tryGit(folder, ["config", "--get", `remote.${remote}.url`]) ?? "",
    ];
    return [name, { folder, remote, forge: addressOf(name, urls, repo.forge, config.forge) }];
  });
  refuseSharedTokens(located.flatMap(([, { forge }]) => forge ?? []));
  return Object.fromEntries(located);
}

/** A token belongs to one host, so a second that would be sent it is a mistake. */
function refuseSharedTokens(addresses: readonly ForgeAddress[]): void {
  const hosts = new Map<string, string>();
  for (const address of addresses) {
    const variable = tokenOf(address)?.variable;
    if (!variable) continue;
    const { host } = new URL(address.url);
    const first = hosts.get(variable) ?? host;
    if (first !== host)
      throw new UsageError(
        `The token in ${variable} would go to both ${first} and ${host}.`,
        "In baton.yaml, give each forge a tokenEnv of its own.",
      );
    hosts.set(variable, host);
  }
}
