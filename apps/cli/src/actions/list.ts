import { findWorkspace, readConfig } from "@baton-orchestrator/repos";
import { type Catalog, loadCatalog } from "@baton-orchestrator/runtime";
import { type CommonFlags, print } from "../output.ts";
import { style, table } from "../render/style.ts";
import { shipped } from "../shipped.ts";

const listings = {
  workflows: ({ workflows }: Catalog) =>
    workflows.map(({ workflow: { name, summary, example }, path }) => ({ name, summary, example, path })),
  subagents: ({ subagents }: Catalog) =>
    Array.from(subagents.values(), ({ definition: { name, summary, writes }, version, folder }) => ({
      name,
      summary,
      version,
      writes,
      path: folder,
    })),
  knowledge: ({ knowledge, subagents }: Catalog) =>
    knowledge.map(({ name, domain, when, path }) => {
      const readers = [...subagents].flatMap(([reader, { definition }]) =>
        definition.knowledge.includes(domain) ? reader : [],
      );
      const condition = Object.entries(when).map(([key, values]) => ` when ${key} is ${values.join(" or ")}`);
      const summary =
        readers.length > 0
          ? `for ${readers.join(", ")}${condition.join(",")}`
          : "never loaded: no subagent names its folder";
      return { name, summary, when, subagents: readers, path };
    }),
};

export type Kind = keyof typeof listings;

export async function list(kind: Kind, flags: CommonFlags): Promise<void> {
  const root = findWorkspace(process.cwd());
  const entries = listings[kind](
    await loadCatalog(shipped, root ? { root, subagents: readConfig(root).subagents } : undefined),
  );
  const origin = (path: string) => (path.startsWith(shipped[kind]) ? "built in" : path);
  print(flags, entries, () =>
    table(
      entries.map(({ name, summary, path }) => [name, summary, style.dim(origin(path))]),
      undefined,
      "",
    ),
  );
}
