import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment, Handoff } from "@baton-orchestrator/core";
import {
  changesIn,
  ensureWorktree,
  personalWorktree,
  redact,
  settleWorktree,
  textOf,
} from "@baton-orchestrator/repos";
import type { Services } from "../services.ts";
import { describeRole, describeTask, fenced } from "./brief.ts";
import type { Draft, WorkOrder } from "./work-order.ts";

function worktreesOf({ context }: Services): Record<string, string> {
  return Object.fromEntries(
    context.checkouts.map(({ name }) => [name, join(context.folder.path, "handoff", name)]),
  );
}

/** Writes the brief. The worktrees are made ready only the first time: after that they are the person's. */
export async function handOff(
  services: Services,
  assignment: Assignment,
  order: WorkOrder,
): Promise<Handoff> {
  const { context, branches } = services;
  const worktrees = worktreesOf(services);
  if (!assignment.resumed) {
    const isNew = !readdirSync(context.folder.path).some((name) => name.startsWith("brief-"));
    for (const [name, head] of branches.headsOf(assignment)) {
      await personalWorktree(context.base.folderOf(name), worktrees[name] ?? "", head, isNew);
    }
  }

  const { run } = context.setup;
  const checks = context.config.stages.filter(({ role }) =>
    role.some((each) => order.subagent.writes.includes(each)),
  );
  const commands = new Set(
    checks.flatMap(({ repo, checks: each }) => each.map((command) => `- In ${repo}: \`${redact(command)}\``)),
  );
  const examples = context.setup.examples.map((example) => `- \`${example}\``);
  const text = [
    `# Handoff: ${assignment.subagent}`,
    "Make the edits below in these worktrees, which hold the work of the earlier phases. A path starts with its worktree's name. There is no need to commit.",
    Object.entries(worktrees)
      .map(([name, folder]) => `- ${name}: \`${folder}\``)
      .join("\n"),
    describeTask(order),
    ...(examples.length > 0 ? ["## Examples that must hold", examples.join("\n")] : []),
    "## When you have finished",
    ...(commands.size > 0 ? [`Baton will run these, among others:\n\n${[...commands].join("\n")}`] : []),
    `Go on from \`${context.root}\`. A site that needs no edit must be dismissed with the reason.`,
    fenced(`baton resume ${run}\nbaton resume ${run} --dismiss "REPO/PATH=why it needs no edit"`),
    describeRole(order),
  ];
  const brief = join(context.folder.path, `brief-${assignment.subagent}.md`);
  writeFileSync(brief, `${text.join("\n\n")}\n`);
  return { subagent: assignment.subagent, brief, worktrees };
}

/** Whatever differs in the worktrees from the work so far, in every repository. */
export async function collectHandoff(
  services: Services,
  assignment: Assignment,
  { task }: WorkOrder,
): Promise<Draft> {
  const worktrees = worktreesOf(services);
  const heads = [...services.branches.headsOf(assignment)];
  for (const [repo, head] of heads)
    await ensureWorktree(services.context.base.folderOf(repo), worktrees[repo] ?? "", head);
  const edits = heads.flatMap(([repo, head]) =>
    changesIn(worktrees[repo] ?? "", head).map(({ path, mode, id }) => {
      const file = `${repo}/${path}`;
      const after =
        id === null
          ? null
          : mode.startsWith("100")
            ? (textOf(services.context.base.blob(repo, id)) ?? "")
            : "";
      return { file, before: task.files.read(file) ?? null, after, mode, content: id && `${mode} ${id}` };
    }),
  );
  return { edits };
}

/** Once the edits are accepted, the worktrees count as clean and can move on to later work. */
export function settleHandoff(services: Services, assignment: Assignment, { edits }: Draft): void {
  const worktrees = worktreesOf(services);
  const files = Object.fromEntries(edits.map(({ file, content }) => [file, content ?? null]));
  for (const [repo, head] of services.branches.headsOf(assignment)) {
    settleWorktree(
      worktrees[repo] ?? "",
      services.branches.commit(assignment, repo, head, { ...assignment, files }),
    );
  }
}
