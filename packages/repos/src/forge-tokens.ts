const word = (choices: string) => new RegExp(`(^|_)(${choices})(_|$)`, "i");
const forge = word(
  "GH|GHE|GITHUB|GL|GLAB|GITLAB|GITEA|TEA|FORGEJO|CODEBERG|BITBUCKET|AZURE_DEVOPS|FORGE|GIT|ACTIONS",
);
const secret = word("\\w*TOKEN|PAT|PASS(WORD)?|SECRET|JWT|(API|DEPLOY|PRIVATE|SSH)_?KEY");
// What CI systems call their job's token, and the ways to a person's keys.
const others =
  /^(CI_(JOB_(TOKEN|JWT\w*)|BUILD_TOKEN|DEPLOY_PASSWORD)|SYSTEM_ACCESSTOKEN|SSH_(AUTH_SOCK|AGENT_PID|ASKPASS\w*)|GIT_SSH(_COMMAND)?|VSCODE_GIT_\w+)$/;
const tokenShape = /\b(gh[pousr]_[A-Za-z0-9]{30}|github_pat_\w{30}|gl(pat|cbt|dt)-[\w-]{20})/;
const shortestToken = 8;

const urlCredentials = /(?<=https?:\/\/)[^\s/"]+@/g;
const signsIn = (setting: string) =>
  /credential\.|extraheader|askpass/i.test(setting) || setting.search(urlCredentials) >= 0;

export const isForgeTokenName = (name: string) => forge.test(name) && secret.test(name);

/** An environment from which nothing can sign in to a forge: no token, SSH agent, askpass or credential helper. */
export function withoutForgeTokens(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const isToken = (name: string) => isForgeTokenName(name) || others.test(name);
  const tokens = Object.entries(environment).flatMap(([name, value = ""]) =>
    isToken(name) && secret.test(name) && !/_(FILE|PATH|URL)$/.test(name) && value.length >= shortestToken
      ? value
      : [],
  );
  // A token often has a second name, or is part of a URL.
  const holdsToken = (value: string) => tokenShape.test(value) || tokens.some((each) => value.includes(each));
  const kept = Object.entries(environment).filter(
    ([name, value = ""]) =>
      !isToken(name) &&
      !holdsToken(value) &&
      !/^GIT_CONFIG_(KEY|VALUE)_/.test(name) &&
      !(name === "GIT_CONFIG_PARAMETERS" && signsIn(value)),
  );

  const settings = Array.from({ length: Number(environment.GIT_CONFIG_COUNT) || 0 }, (_, index) => [
    environment[`GIT_CONFIG_KEY_${index}`] ?? "",
    environment[`GIT_CONFIG_VALUE_${index}`] ?? "",
  ]).filter((pair) => !signsIn(pair.join("=")) && !holdsToken(pair.join("=")));
  // An empty helper makes git forget those of every config file, and an empty askpass overrides core.askPass.
  settings.push(["credential.helper", ""]);
  return {
    ...Object.fromEntries(kept),
    ...Object.fromEntries(
      settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
    GIT_CONFIG_COUNT: String(settings.length),
    GIT_ASKPASS: "",
    GIT_TERMINAL_PROMPT: "0",
  };
}

/** A git config file without the tokens that a clone URL or a CI checkout leaves in it. */
export function configWithoutTokens(text: string): string {
  return text
    .split("\n")
    .filter((line) => !/^\s*extraheader\b/i.test(line))
    .map((line) => line.replaceAll(urlCredentials, ""))
    .filter((line) => line.trimStart().startsWith("[") || !tokenShape.test(line))
    .join("\n");
}
