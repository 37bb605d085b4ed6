import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { didYouMean, subagentSchema, UsageError } from "@baton-orchestrator/sdk/host";
import { checkName, checkSummary } from "./check-input.ts";
import { isCheckout } from "./find-home.ts";
import type { Plan, Request } from "./plan.ts";
import { propertyValue, render } from "./render.ts";

const roles: readonly string[] = subagentSchema.shape.writes.element.options;

/** A package that builds, lints and passes its tests: one more built-in, or a team's own. */
export async function planSubagent({ name, flags, cwd, home, assets }: Request): Promise<Plan> {
  checkName(name);
  const role = (flags.writes ?? "schema").toLowerCase();
  if (!roles.includes(role))
    throw new UsageError(
      `No subagent writes "${role}".${didYouMean(role, roles)}`,
      `Give --writes one of: ${roles.join(", ")}.`,
    );
  if (flags.scope !== undefined && !/^@?[a-z0-9][a-z0-9._-]{0,99}$/.test(flags.scope))
    throw new UsageError(
      `"${flags.scope}" is no npm scope.`,
      "Give one in lower case, such as --scope @acme.",
    );
  const summary = checkSummary(flags.summary ?? `Adds a field to the ${role} stages, unless it is a secret.`);

  const usual = home.kind === "checkout" ? join(home.folder, "subagents", name) : name;
  const folder = resolve(cwd, flags.dir ?? usual);
  const checkout = resolve(folder, "../..");
  const isBuiltIn = basename(dirname(folder)) === "subagents" && isCheckout(checkout);
  const scope = flags.scope?.replace(/^@?/, "@") ?? (isBuiltIn ? "@baton-orchestrator" : undefined);
  const variables = {
    name,
    role,
    package: scope ? `${scope}/subagent-${name}` : `baton-subagent-${name}`,
    summary,
    summaryInJson: JSON.stringify(summary),
    summaryInCode: propertyValue("summary", summary),
    knowledgeFolder: isBuiltIn ? "../../knowledge" : "knowledge",
  };
  const part = (template: string, target: string) =>
    render(join(assets.templates, "subagent", template), target, variables);

  if (isBuiltIn)
    return {
      folder,
      files: { ...part("package", folder), ...part("built-in", folder), ...part("top", checkout) },
      next: [
        "pnpm install && pnpm build",
        `pnpm --filter ${variables.package} test`,
        `pnpm create workflow ${name} --subagents ${name}`,
      ],
    };

  const files = { ...part("package", folder), ...part("standalone", folder), ...part("top", folder) };
  const use = home.kind === "workspace" ? `./${relative(home.folder, folder)}` : variables.package;
  const entry = existsSync(join(assets.shipped.subagents, name))
    ? `{ use: ${JSON.stringify(use)}, replaces: [${name}] }`
    : JSON.stringify(use);
  return {
    folder,
    files: { ...files, [join(folder, "vendor/baton-sdk.tgz")]: await assets.packSdk() },
    next: [
      `In ${relative(cwd, folder) || "this folder"}, run: npm install && npm run build && npm test`,
      ...(home.kind === "workspace" ? [] : ["Publish it, and install it in a workspace."]),
      `In baton.yaml, add: subagents: [${entry}]`,
      `Give it a workflow: baton create workflow ${name} --subagents ${name}`,
    ],
  };
}
