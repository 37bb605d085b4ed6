import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { didYouMean, UsageError } from "@baton-orchestrator/sdk/host";
import { checkName } from "./check-input.ts";
import type { Plan, Request } from "./plan.ts";
import { render, sentenceOf } from "./render.ts";

const domainsIn = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []))
    : [];

/** A file in a domain. One that is given none goes to a plugin's own domain, or else to `schema`. */
export function planKnowledge({ name: given, flags, cwd, home, assets }: Request): Plan {
  const root = flags.dir === undefined ? join(home.folder, "knowledge") : resolve(cwd, flags.dir);
  const own = home.kind === "plugin" ? domainsIn(root) : [];
  const [, domain = own[0] ?? "schema", name = ""] = /^(?:(.*)\/)?(.*?)(?:\.md)?$/s.exec(given) ?? [];
  for (const part of [domain, name]) checkName(part);

  const shipped = join(assets.shipped.knowledge, domain, `${name}.md`);
  if (existsSync(shipped))
    throw new UsageError(
      `${domain}/${name}.md is built in, and yours would replace it.`,
      `Choose another name. To change that file, copy ${shipped} into knowledge/${domain}/.`,
    );
  const known = [...own, ...domainsIn(assets.shipped.knowledge)];
  const folder = join(root, domain);
  return {
    folder,
    files: render(join(assets.templates, "knowledge"), folder, { name, title: sentenceOf(name) }),
    next: [
      `Write your rules in it. They go to the subagents that name the domain "${domain}".`,
      ...(known.includes(domain) ? [] : [`No built-in subagent does.${didYouMean(domain, known)}`]),
      "See who reads it: baton list knowledge",
    ],
  };
}
