import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";

const optionsSchema = z.object({
  name: z
    .string()
    .max(64)
    .regex(
      /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/,
      "A name is lower-case words joined by hyphens, such as iceberg-tables.",
    ),
  writes: z
    .enum(["schema", "population", "events", "storage", "transform", "tests", "monitoring", "docs"])
    .default("schema"),
  summary: z
    .string()
    .regex(/^[^\r\n]+$/, "The summary must be one line.")
    .optional(),
  scope: z
    .string()
    .regex(/^@?[a-z0-9][\w.-]*$/, "A scope looks like @acme.")
    .optional(),
  dir: z.string().optional(),
});

export type CreateOptions = z.input<typeof optionsSchema>;

const sdkRelease = "^0.1.0";

/** Writes a subagent package that builds and passes the contract suite, and returns its folder. */
export function createSubagent(
  given: CreateOptions,
  cwd: string,
  template = fileURLToPath(new URL("../template", import.meta.url)),
): string {
  const parsed = optionsSchema.safeParse(given);
  if (!parsed.success)
    throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join("\n"));
  const { name, writes, summary = `Edits the ${writes} stages.`, scope, dir } = parsed.data;

  // In Baton's own repository, a subagent goes beside the others and uses the sdk's source.
  const builtIn =
    dir === undefined &&
    existsSync(join(cwd, "packages/sdk")) &&
    existsSync(join(cwd, "pnpm-workspace.yaml"));
  const folder = resolve(cwd, dir ?? (builtIn ? join("subagents", name) : name));
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Error(`${folder} is not empty. Choose another name, or pass --dir.`);

  const owner = scope?.replace(/^@?/, "@") ?? (builtIn ? "@baton-orchestrator" : undefined);
  const variables: Record<string, string> = {
    name,
    role: writes,
    package: owner ? `${owner}/subagent-${name}` : `baton-subagent-${name}`,
    summary: JSON.stringify(summary),
    summaryText: summary,
    sdkVersion: builtIn ? "workspace:^" : sdkRelease,
  };
  const fill = (text: string) => text.replaceAll(/%(\w+)%/g, (whole, key: string) => variables[key] ?? whole);

  for (const file of readdirSync(template, { recursive: true, encoding: "utf8" }).filter((each) =>
    each.endsWith(".tmpl"),
  )) {
    const target = join(folder, fill(file).replace(/\.tmpl$/, ""));
    const text = fill(readFileSync(join(template, file), "utf8"));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(
      target,
      file === "package.json.tmpl" ? `${JSON.stringify(JSON.parse(text), null, 2)}\n` : text,
    );
  }
  return folder;
}
