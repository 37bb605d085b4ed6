import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Shipped } from "@baton-orchestrator/runtime";
import {
  type Preview,
  previewRequest,
  viewWorkspace,
  type WorkspaceView,
} from "@baton-orchestrator/runtime/preview";
import type { Catalogue } from "./schemas/workspace.ts";

/** What needs the subagents loaded and the repositories read. */
export interface Reader {
  preview(
    asked: { request: string; answers: Record<string, string> },
    signal?: AbortSignal,
  ): Promise<Preview>;
  catalogue(): Promise<Catalogue>;
}

// Opening a workspace takes longer than a keystroke, so a commit or an edited template shows this late.
const freshMs = 5000;

/** It blocks while it reads and runs third parties' code, so `baton serve` gives it a process of its own. */
export function readerOf(root: string, shipped: Shipped): Reader {
  let view: WorkspaceView | undefined;
  let openedAt = 0;
  const open = async () => {
    if (view && Date.now() - openedAt < freshMs) return view;
    view = await viewWorkspace(root, shipped, view);
    openedAt = Date.now();
    return view;
  };
  return {
    preview: async ({ request, answers }) => previewRequest(await open(), request, answers),
    catalogue: async () => catalogueOf(await open()),
  };
}

function catalogueOf({ catalog }: WorkspaceView): Catalogue {
  const { workflows, subagents, knowledge, shipped } = catalog;
  return {
    workflows: workflows.map(({ workflow: { name, summary, example, phases }, path }) => ({
      name,
      summary,
      example,
      phases: phases.map((phase) => ({ name: phase.name, subagents: phase.subagents })),
      builtIn: path.startsWith(shipped.workflows),
    })),
    subagents: Array.from(subagents.values(), ({ definition, version, folder, instructions }) => ({
      name: definition.name,
      summary: definition.summary,
      version,
      writes: [...definition.writes],
      knowledge: [...definition.knowledge],
      instructions: readFileSync(instructions, "utf8"),
      builtIn: folder.startsWith(shipped.subagents),
    })),
    knowledge: knowledge.map(({ name, when, prose, path }) => ({
      name,
      summary: /^#+ +(.+)/m.exec(prose)?.[1] ?? basename(name),
      when,
      prose,
      builtIn: path.startsWith(shipped.knowledge),
    })),
  };
}
