import type { ForgeAddress } from "./forge.ts";
import { ForgeError } from "./forge-error.ts";

export function tokenOf({ tokenVariables }: ForgeAddress): { variable: string; value: string } | undefined {
  return tokenVariables
    .map((variable) => ({ variable, value: process.env[variable]?.trim() ?? "" }))
    .find(({ value }) => value !== "");
}

/**
 * The variables with which git signs in to the forge over https. The token is in no URL, argument or file,
 * and git offers it to no other host, even after a redirect. With no token, git's own ways are left alone.
 */
export function gitEnvironment(address: ForgeAddress | undefined): Record<string, string> {
  const token = address && tokenOf(address);
  if (!token) return {};
  const { origin } = new URL(address.url);
  const user = address.kind === "github" ? "x-access-token" : "oauth2";
  const helper = `!f() { test "$1" != get || printf 'username=${user}\\npassword=%s\\n' "$BATON_FORGE_TOKEN"; }; f`;
  const settings = [
    // An empty value drops the user's helpers, which would store the token.
    [`credential.${origin}.helper`, ""],
    [`credential.${origin}.helper`, helper],
    // A checkout in Actions leaves a header with the job's token, which would be sent in place of this one.
    ...(address.kind === "github" ? [[`http.${origin}/.extraheader`, ""]] : []),
  ];
  const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
  return Object.fromEntries([
    ["BATON_FORGE_TOKEN", token.value],
    ["GIT_CONFIG_COUNT", String(inherited + settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${inherited + index}`, key],
      [`GIT_CONFIG_VALUE_${inherited + index}`, value],
    ]),
  ]);
}

/** For a command that writes, so that it stops before it has pushed anything. */
export function requireToken(address: ForgeAddress): void {
  if (tokenOf(address)) return;
  throw new ForgeError(
    `There is no token for ${new URL(address.url).host}.`,
    `Set ${address.tokenVariables.join(" or ")} to one that may push to ${address.project} and open pull requests.`,
  );
}
