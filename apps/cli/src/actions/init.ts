import { existsSync, readdirSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { configName, draftConfig, resolveBase, tryGit } from "@baton-orchestrator/repos";
import { readKnowledge, UsageError } from "@baton-orchestrator/sdk/host";
import { ask } from "../ask.ts";
import { type CommonFlags, canPrompt, print } from "../output.ts";
import { style, table } from "../render/style.ts";
import { writeConfig } from "../schemas.ts";
import { shipped } from "../shipped.ts";

/** The repositories in this folder, or else the one that it is in. */
function repositoriesHere(): string[] {
  const children = existsSync(".git")
    ? []
    : readdirSync(".").filter((name) => existsSync(join(name, ".git")));
  return children.length > 0 ? children : ["."];
}

function checkoutsOf(paths: string[]) {
  const folders = paths.map((path) => {
    const top = existsSync(path) ? tryGit(path, ["rev-parse", "--show-toplevel"]) : undefined;
    if (!top)
      throw new UsageError(`${resolve(path)} is not a git repository.`, "Name your clones: baton init REPO…");
    return top;
  });
  return [...new Set(folders)].map((folder, index, all) => {
    const plain = (each: string) => basename(each).replace(/^\.+/, "");
    const name =
      all.findIndex((other) => plain(other) === plain(folder)) < index
        ? `${plain(folder)}-${index + 1}`
        : plain(folder);
    return {
      name,
      folder,
      path: relative(process.cwd(), folder) || ".",
      commit: resolveBase(name, folder, undefined, false).commit,
    };
  });
}

async function mayReplace(flags: CommonFlags): Promise<boolean> {
  if (!canPrompt(flags)) return false;
  const question = `${configName} already exists. Replace it?`;
  return (await ask([{ name: "replace", question, choices: ["no", "yes"] }]))?.replace === "yes";
}

const shorten = (text: string, width: number) =>
  text.length > width ? `${text.slice(0, width - 1)}…` : text;

export async function init(repos: string[], flags: CommonFlags & { force?: boolean }): Promise<void> {
  if (existsSync(configName) && !flags.force && !(await mayReplace(flags)))
    throw new UsageError(`${configName} already exists.`, "Edit it, or replace it with: baton init --force");
  const { text, stages, doubts } = draftConfig(
    checkoutsOf(repos.length > 0 ? repos : repositoriesHere()),
    readKnowledge([shipped.knowledge, resolve("knowledge")]),
  );
  if (stages.length === 0)
    throw new UsageError(
      "No schema, code or SQL is committed in these repositories.",
      `Write ${configName} by hand.`,
    );
  writeConfig(process.cwd(), text);

  print(flags, { config: resolve(configName), stages, doubts }, () =>
    [
      `${style.good("Wrote")} ${configName}\n`,
      table(
        stages.map(({ name, paths, generate, checks = [] }) => [
          name,
          shorten(paths.join(" "), 40),
          shorten(generate ?? checks.join("; "), 56),
        ]),
        ["stage", "paths", "generate or checks"],
      ),
      `\n${doubts.map((doubt) => `  ${style.warn("?")} ${doubt}`).join("\n")}\n`,
      'Next: baton plan "Add FIELD (TYPE) to ENTITY, like ANOTHER_FIELD"',
    ].join("\n"),
  );
}
