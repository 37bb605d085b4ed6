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
  type WorktreeChange,
} from "@baton-orchestrator/repos";
import { surveyOf } from "@baton-orchestrator/sdk/host";
import { recordMessage } from "../runs/given.ts";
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
  const text = briefOf(services, assignment, order, {
    title: "Handoff",
    worktrees,
    ending: [
      `Go on from \`${context.root}\`. A site that needs no edit must be dismissed with the reason; \`REPO/PATH:LINE\` names one of several in a file. If the run pauses again, it has a new brief.`,
      fenced(`baton resume ${run}\nbaton resume ${run} --dismiss "REPO/PATH=why it needs no edit"`),
    ],
  });
  const brief = join(context.folder.path, `brief-${assignment.subagent}.md`);
  writeFileSync(brief, text);
  recordMessage(context.folder, "brief", text);
  return { subagent: assignment.subagent, brief, worktrees };
}

/** The checks of the stages that a subagent writes. */
export function checksOf(
  { context }: Services,
  { subagent }: WorkOrder,
): { repo: string; command: string }[] {
  return context.config.stages
    .filter(({ role }) => role.some((each) => subagent.writes.includes(each)))
    .flatMap(({ repo, checks }) => checks.map((command) => ({ repo, command })));
}

/** The brief for whoever edits in worktrees. `ending` says how to hand the work back. */
export function briefOf(
  services: Services,
  assignment: Assignment,
  order: WorkOrder,
  { title, worktrees, ending }: { title: string; worktrees: Record<string, string>; ending: string[] },
): string {
  const { context } = services;
  const commands = new Set(
    checksOf(services, order).map(({ repo, command }) => `- In ${repo}: \`${redact(command)}\``),
  );
  const examples = context.setup.examples.map((example) => `- \`${example}\``);
  const text = [
    `# ${title}: ${assignment.subagent}`,
    "Make the edits below in these worktrees, which hold the work of the earlier phases. A path starts with its worktree's name. There is no need to commit.",
    Object.entries(worktrees)
      .map(([name, folder]) => `- ${name}: \`${folder}\``)
      .join("\n"),
    describeTask(order),
    "## How to go about it",
    guidanceFor(services, assignment)
      .map((step, index) => `${index + 1}. ${step}`)
      .join("\n"),
    ...(examples.length > 0 ? ["## Examples that must hold", examples.join("\n")] : []),
    "## When you have finished",
    ...(context.setup.checks
      ? commands.size > 0
        ? [`Baton will run these, among others:\n\n${[...commands].join("\n")}`]
        : []
      : ["This run has no checks, so nothing will catch a mistake. Read your diff once more."]),
    ...ending,
    describeRole(order),
  ];
  return `${text.join("\n\n")}\n`;
}

/** What holds for any handoff, with this run's commits. */
function guidanceFor({ context }: Services, assignment: Assignment): string[] {
  const scene = context.sceneOf({ ...assignment, work: [] });
  const history = scene.items.flatMap((item) => {
    const { precedent, precedentCommits } = surveyOf(scene, item) ?? {};
    return precedentCommits ? `${precedent?.name} came with ${precedentCommits}` : [];
  });
  const bases = context.checkouts.map(({ name, commit }) => `\`git diff ${commit.slice(0, 12)}\` in ${name}`);
  return [
    `Read what is written so far: ${bases.join(", ")}. Some of it may be copied from the precedent by rule. Correct what is wrong in the files that you may write.`,
    history.length > 0
      ? `See with \`git show\` what the precedent took: ${[...new Set(history)].join("; ")}.`
      : "Search for the precedent in every spelling, and follow its value back to where it is made.",
    "The sites are where discovery saw the fields listed. The value may need more: code for each platform or client that the request names, and the helpers and types that the precedent's value passes through. Another entity may already have this very field, and show how it is done.",
    "Mirror the precedent: put new code beside its code, in the same files and the same form, and last wherever values go by position. If its helper reads the very data that the new value is in, extend that helper and update every caller; otherwise write one like it. Where the code's own way differs from the knowledge below, follow the code.",
    "Change nothing else: no refactoring, no reformatting, and no handling that the neighbours do not have.",
  ];
}

/** Whatever differs in the worktrees from the work so far, in every repository. */
export async function collectHandoff(
  services: Services,
  assignment: Assignment,
  order: WorkOrder,
): Promise<Draft> {
  const worktrees = worktreesOf(services);
  const heads = [...services.branches.headsOf(assignment)];
  for (const [repo, head] of heads)
    await ensureWorktree(services.context.base.folderOf(repo), worktrees[repo] ?? "", head);
  const edits = heads.flatMap(([repo, head]) =>
    editsOf(services, order, repo, changesIn(worktrees[repo] ?? "", head)),
  );
  return { edits };
}

/** A worktree's changes, in the form that the fence judges. */
export function editsOf(
  services: Services,
  { task }: WorkOrder,
  repo: string,
  changes: WorktreeChange[],
): Draft["edits"] {
  return changes.map(({ path, mode, id }) => {
    const file = `${repo}/${path}`;
    const after =
      id === null ? null : mode.startsWith("100") ? (textOf(services.context.base.blob(repo, id)) ?? "") : "";
    return { file, before: task.files.read(file) ?? null, after, mode, content: id && `${mode} ${id}` };
  });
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
