import { join, relative, resolve } from "node:path";
import { gates } from "@baton-orchestrator/gates";
import { checkName } from "./check-input.ts";
import type { Plan, Request } from "./plan.ts";
import { render } from "./render.ts";

/** A plugin with one gate, in plain JavaScript so that it loads as it is. */
export function planGate({ name, flags, cwd, home, assets }: Request): Plan {
  checkName(name);
  const root = home.kind === "workspace" ? home.folder : cwd;
  const folder = flags.dir === undefined ? join(root, "gates", name) : resolve(cwd, flags.dir);
  const use = JSON.stringify(`./${relative(root, folder)}`);
  const entry = gates.some((gate) => gate.name === name) ? `{ use: ${use}, replaces: [${name}] }` : use;
  return {
    folder,
    files: render(join(assets.templates, "gate"), folder, { name }),
    next: ["In baton.yaml, add:", `  plugins: [${entry}]`, `  gates: { ${name}: { entities: [orders] } }`],
  };
}
