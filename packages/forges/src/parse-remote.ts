/** What a remote's URL says of its forge. */
export interface RemoteUrl {
  hostname: string;
  /** Only an http or https URL gives the web server's scheme and port. */
  origin?: string;
  /** With no slash at either end, and no `.git`. */
  path: string;
}

const scpLike = /^(?:[^/]+@)?(?<host>\[[^\]]+\]|[^/:@]{2,}):(?!\/\/)(?<path>.+)$/;

/** Reads git's https, ssh and scp spellings. A local path gives undefined. */
export function parseRemote(text: string): RemoteUrl | undefined {
  const scp = text.includes("://") ? undefined : scpLike.exec(text)?.groups;
  const spelled = scp ? `ssh://${scp.host}/${scp.path}` : text;
  if (!URL.canParse(spelled)) return undefined;
  const { protocol, hostname, origin, pathname } = new URL(spelled);
  if (!/^(https?|ssh|git|git\+ssh|ssh\+git):$/.test(protocol) || hostname === "") return undefined;
  return {
    hostname: hostname.toLowerCase(),
    origin: protocol.startsWith("http") ? origin : undefined,
    path: pathname.replace(/^\/+/, "").replace(/(\.git)?\/*$/, ""),
  };
}
