import type { Config } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import type { ForgeAddress, ForgeKind } from "./forge.ts";
import { parseRemote, type RemoteUrl } from "./parse-remote.ts";

type ForgeConfig = NonNullable<Config["repos"][string]["forge"]>;

const publicForges = [
  { kind: "github", url: "https://github.com", hosts: /^((www|ssh)\.)?github\.com$/ },
  { kind: "gitlab", url: "https://gitlab.com", hosts: /^((www|altssh)\.)?gitlab\.com$/ },
  { kind: "forgejo", url: "https://codeberg.org", hosts: /^(www\.)?codeberg\.org$/ },
] as const;

const publicForgeOf = (remote: RemoteUrl | undefined) =>
  publicForges.find(({ hosts }) => hosts.test(remote?.hostname ?? ""));

/**
 * A repository's forge, from its own setting, or else a public host in its remote, or else the workspace's
 * setting. `remoteUrls` are the spellings of one remote, after and before git's `insteadOf`.
 */
export function addressOf(
  name: string,
  remoteUrls: readonly string[],
  own: ForgeConfig | undefined,
  shared: ForgeConfig | undefined,
): ForgeAddress | undefined {
  const remotes = remoteUrls.flatMap((url) => parseRemote(url) ?? []);
  const remote = remotes.find(publicForgeOf) ?? remotes[0];
  const known = publicForgeOf(remote);
  const sharedFits =
    !known ||
    shared?.kind === "none" ||
    (shared?.url ? trimmed(shared.url) === known.url : shared?.kind === known.kind);
  const inherited = sharedFits && (!own || (own.kind === shared?.kind && !own.url)) ? shared : undefined;
  const { kind = known?.kind, ...setting } = { ...inherited, ...own };
  if (kind === undefined || kind === "none" || (!remote && !own)) return undefined;

  const refuse = (cause: string) =>
    new UsageError(
      `The forge of the repository "${name}" is not clear: ${cause}.`,
      `In baton.yaml, give repos.${name}.forge a kind, a url and a project, or set it to none.`,
    );
  const given = setting.url ?? known?.url ?? (remote && frontPageOf(kind, remote));
  if (!given) throw refuse("its remote is not a URL");
  const url = trimmed(given);
  const { hostname, pathname } = new URL(url);
  if (!setting.project && !known && remote?.origin && remote.hostname !== hostname)
    throw refuse(`its remote is on ${remote.hostname}, and the forge on ${hostname}`);

  const project = setting.project ?? (remote && projectOf(kind, remote, pathname));
  if (!project || !/^[\w.-]+(\/[\w.-]+)+$/.test(project)) throw refuse("its remote names no OWNER/NAME");
  if (kind !== "gitlab" && project.split("/").length > 2) throw refuse("only GitLab has subgroups");
  return {
    kind,
    url,
    project,
    tokenVariables: setting.tokenEnv ? [setting.tokenEnv] : usualVariables(kind, url),
  };
}

const trimmed = (url: string) => new URL(url).href.replace(/\/+$/, "");

/** What comes before OWNER/NAME is a sub-path, except on GitLab, where it may as well be a group. */
function frontPageOf(kind: ForgeKind, { origin, hostname, path }: RemoteUrl): string {
  if (!origin) return `https://${hostname}`;
  return kind === "gitlab" ? origin : [origin, ...path.split("/").slice(0, -2)].join("/");
}

function projectOf(kind: ForgeKind, { origin, path }: RemoteUrl, subPath: string): string {
  if (kind !== "gitlab") return path.split("/").slice(-2).join("/");
  const prefix = `${subPath.slice(1)}/`;
  return origin && path.startsWith(prefix) ? path.slice(prefix.length) : path;
}

function usualVariables(kind: ForgeKind, url: string): string[] {
  if (kind === "gitlab") return ["GITLAB_TOKEN"];
  if (url === "https://codeberg.org") return ["CODEBERG_TOKEN", "FORGEJO_TOKEN"];
  if (kind !== "github") return kind === "gitea" ? ["GITEA_TOKEN"] : ["FORGEJO_TOKEN", "GITEA_TOKEN"];
  // These are for github.com, except in a job of Actions, where they are for the server that runs it.
  const own =
    url === (process.env.GITHUB_SERVER_URL || "https://github.com") ? ["GH_TOKEN", "GITHUB_TOKEN"] : [];
  return url === "https://github.com"
    ? own.length > 0
      ? own
      : ["GH_TOKEN"]
    : ["GH_ENTERPRISE_TOKEN", ...own];
}
