import { type Config, findWorkspace, readConfig } from "@baton-orchestrator/repos";
import { builtInGates, type Catalog, loadCatalog } from "@baton-orchestrator/runtime";
import { type CommonFlags, print } from "../output.ts";
import { describePlugin } from "../render/plugin.ts";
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
  gates: async ({ plugins, gates }: Catalog, config?: Config) =>
    [...new Set([...(await builtInGates()).map(({ name }) => name), ...gates.keys()])].map((name) => {
      const offering = plugins.filter(({ brings }) => brings.gates.includes(name));
      const plugin = offering.find(({ replaces }) => replaces.includes(name)) ?? offering[0];
      const asked = Object.hasOwn(config?.gates ?? {}, name);
      const summary = asked ? "asked before a run" : "off: not under gates in baton.yaml";
      return { name, summary, asked, path: plugin?.folder };
    }),
  plugins: ({ plugins }: Catalog) =>
    plugins.map((plugin) => {
      const { folder, ...known } = plugin;
      return { ...known, summary: describePlugin(plugin), path: folder };
    }),
};

export type Kind = keyof typeof listings;

export async function list(kind: Kind, flags: CommonFlags): Promise<void> {
  const root = findWorkspace(process.cwd());
  const config = root ? readConfig(root) : undefined;
  const catalog = await loadCatalog(shipped, root && config ? { root, ...config } : undefined);
  const entries = await listings[kind](catalog, config);
  const isShipped = (path: string) => Object.values(shipped).some((folder) => path.startsWith(folder));
  const rows = entries.map(({ name, summary, path }) => [
    name,
    summary,
    style.dim(path === undefined || isShipped(path) ? "built in" : path),
  ]);
  print(flags, entries, () => (rows.length > 0 ? table(rows, undefined, "") : `No ${kind} are loaded.`));
}
