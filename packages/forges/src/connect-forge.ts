import type { ConnectionOptions } from "./connection.ts";
import type { Forge, ForgeAddress } from "./forge.ts";

/** Loads the forge's client. With no token it can still read a public repository. */
export async function connectForge(address: ForgeAddress, options: ConnectionOptions = {}): Promise<Forge> {
  switch (address.kind) {
    case "github":
      return (await import("./github.ts")).connectGitHub(address, options);
    case "gitlab":
      return (await import("./gitlab.ts")).connectGitLab(address, options);
    case "gitea":
    case "forgejo":
      return (await import("./gitea.ts")).connectGitea(address, options);
  }
}
