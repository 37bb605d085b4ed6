import { devNull } from "node:os";
import { execa } from "execa";

const NAME = "Baton example";
const EMAIL = "example@baton.invalid";

/** Makes the folder a repository with one commit on `main`, whatever the machine's git is set up to do. */
export async function initRepository(folder: string): Promise<void> {
  const run = execa({ cwd: folder, env: isolatedEnvironment(), extendEnv: false, stdin: "ignore" });
  // Git reads the user's ignore and attributes files even when it reads no config.
  const settings = ["-c", `core.excludesFile=${devNull}`, "-c", `core.attributesFile=${devNull}`];
  const git = (...args: string[]) => run("git", [...settings, ...args]);

  await git("init", "--quiet", "--template=", "--initial-branch=main");
  await git("add", "--all");
  await git("commit", "--quiet", "--message=Initial commit");
}

function isolatedEnvironment(): NodeJS.ProcessEnv {
  // Inside a hook, GIT_DIR and its kin would point these commands at someone else's repository.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"));
  return {
    ...Object.fromEntries(inherited),
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: NAME,
    GIT_AUTHOR_EMAIL: EMAIL,
    GIT_COMMITTER_NAME: NAME,
    GIT_COMMITTER_EMAIL: EMAIL,
  };
}
