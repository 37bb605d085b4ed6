import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "@baton-orchestrator/core";
import { GitError, git, lendWorktree, redact, startGroup } from "@baton-orchestrator/repos";
import { confinementOf } from "../../confinement.ts";
import { recordMessage } from "../../runs/given.ts";
import type { Services } from "../../services.ts";
import { fenced } from "../brief.ts";
import { briefOf, checksOf, editsOf } from "../handoff.ts";
import { type Draft, needsEdit, type WorkOrder } from "../work-order.ts";
import { acpTurn } from "./acp-turn.ts";
import { type Agent, chooseAgent } from "./choose-agent.ts";
import type { Policy } from "./permissions.ts";
import { plainTurn } from "./plain-turn.ts";
import { readDismissals } from "./read-dismissals.ts";
import { Transcript } from "./transcript.ts";
import type { Turn } from "./turn.ts";

/** Where one attempt's files lie. Only the brief and the transcript outlast it. */
interface Places {
  scratch: string;
  /** The agent starts here, above its worktrees. */
  folder: string;
  dismissals: string;
  brief: string;
  transcript: string;
}

/** The agent engine. Each attempt has new worktrees, and only the files in them count. */
export async function askAgent(services: Services, assignment: Assignment, order: WorkOrder): Promise<Draft> {
  const { context, branches } = services;
  const open = order.sites.filter(
    (site) =>
      needsEdit(site) &&
      ![site.file, `${site.file}:${site.line}`].some((place) => place in context.setup.dismissed),
  );
  // The user has dismissed every site, or only a generator has work to do.
  if (open.length === 0 && !order.diagnosis) return { edits: [] };
  const agent = chooseAgent(context.root, context.setup);
  const places = placesFor(join(context.folder.path, "agent"), assignment.subagent);
  const clear = () => rmSync(places.scratch, { recursive: true, force: true, maxRetries: 3 });
  clear();
  try {
    mkdirSync(places.folder, { recursive: true });
    // The workspace may itself be a checkout, which the agent would take for its project.
    git(places.folder, ["init", "--quiet", "--template="]);
    const lent = Array.from(branches.headsOf(assignment), ([repo, head]) => {
      const [folder, index] = [join(places.folder, repo), join(places.scratch, `${repo}.index`)];
      return { repo, readChanges: lendWorktree(context.base.folderOf(repo), folder, head, index) };
    });

    const transcript = new Transcript(places.transcript);
    const started = performance.now();
    const {
      fault,
      obstacle,
      tokens,
      refused = [],
    } = await takeTurn(services, assignment, order, agent, places, transcript).finally(() =>
      transcript.close(),
    );
    context.spent.modelMs += Math.round(performance.now() - started);

    const explain = (cause: string) =>
      [`The agent ${agent.name} ${cause}.`, transcript.lastWords(), `Its transcript is ${transcript.path}`]
        .filter(Boolean)
        .join("\n");
    if (obstacle) {
      const next = `${obstacle.next}. Then run: baton resume ${context.setup.run}`;
      return { edits: [], problem: { message: explain(obstacle.cause), next } };
    }
    // No agent says how many calls it made, so its whole turn counts as one.
    const usage = { modelCalls: 1, inputTokens: 0, outputTokens: 0, ...tokens };
    if (fault) return { edits: [], usage, failure: explain(fault) };
    try {
      const edits = lent.flatMap(({ repo, readChanges }) => editsOf(services, order, repo, readChanges()));
      const dismissals = readDismissals(places.dismissals);
      if (edits.length > 0 || open.length === 0 || Object.keys(dismissals).length > 0)
        return { edits, usage, ...dismissals };
      const hint = refused.length > 0 ? `, and was refused ${refused.join(", ")}; see agent.allow` : "";
      return { edits, usage, failure: explain(redact(`changed no file and dismissed no site${hint}`)) };
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      return {
        edits: [],
        usage,
        failure: `The agent ${agent.name} left files that cannot be read. ${error.message}`,
      };
    }
  } finally {
    clear();
  }
}

function placesFor(parent: string, subagent: string): Places {
  mkdirSync(parent, { recursive: true });
  const number = readdirSync(parent).filter((name) => name.endsWith(".md")).length + 1;
  const stem = join(parent, `${String(number).padStart(2, "0")}-${subagent}`);
  const scratch = join(parent, "attempt");
  const folder = join(scratch, "worktrees");
  // No repository's name starts with a dot.
  return {
    scratch,
    folder,
    dismissals: join(folder, ".dismissed"),
    brief: `${stem}.md`,
    transcript: `${stem}.log`,
  };
}

async function takeTurn(
  services: Services,
  assignment: Assignment,
  order: WorkOrder,
  agent: Agent,
  places: Places,
  transcript: Transcript,
): Promise<Turn> {
  const { context } = services;
  const { folder } = places;
  const worktrees = Object.fromEntries(context.checkouts.map(({ name }) => [name, join(folder, name)]));
  const confinement = confinementOf(context, "agent", { writable: [folder, ...agent.state], frozen: [] });
  const kinds = [...agent.allow, ...(confinement ? ["execute", "fetch"] : [])];
  const policy: Policy = context.setup.checks
    ? { folder, brief: places.brief, kinds, checks: checksOf(services, order) }
    : { folder, brief: places.brief, kinds: kinds.filter((kind) => kind !== "execute"), checks: [] };
  const ending = endingFor(services, assignment, agent, policy, places);
  const brief = redact(briefOf(services, assignment, order, { title: "Task", worktrees, ending }), {
    keepWords: true,
  });
  writeFileSync(places.brief, brief);
  recordMessage(context.folder, "brief", brief);

  const group = startGroup(agent.command, {
    cwd: folder,
    timeoutMs: agent.timeoutSeconds * 1000,
    env: {
      BATON_BRIEF: places.brief,
      BATON_DISMISSED: places.dismissals,
      BATON_SUBAGENT: assignment.subagent,
      BATON_WORKSPACE: context.root,
    },
    confinement,
    // Agents give each of their shell commands a process group of its own.
    endsStrays: true,
  });
  group.stderr.setEncoding("utf8").on("data", (text: string) => transcript.write("errors", text));
  return agent.protocol === "acp"
    ? acpTurn(group, agent, brief, transcript, policy)
    : plainTurn(group, agent, brief, transcript);
}

function endingFor(
  { context }: Services,
  { isRetry }: Assignment,
  agent: Agent,
  policy: Policy,
  places: Places,
): string[] {
  const mayRunAll = agent.protocol === "plain" || policy.kinds.includes("execute");
  const commands = !context.setup.checks
    ? ["Run none of the workspace's code."]
    : mayRunAll
      ? []
      : [
          "A shell command that needs permission is refused, unless it is a check listed above, as `cd REPO && CHECK`. Use your file tools for the rest.",
        ];
  return [
    [
      "Then stop. Nobody is there to answer a question. Baton takes the files as you leave them, runs the generators and the checks, and commits. Leave no scratch file in a worktree, and do not run baton yourself.",
      ...(isRetry ? ["The attempt before this one was undone, so make all of its edits again."] : []),
      ...commands,
    ].join(" "),
    `A site that needs no edit must be dismissed with the reason, on a line of the file \`${places.dismissals}\`. \`REPO/PATH:LINE\` names one of several sites in a file.`,
    fenced("REPO/PATH=why it needs no edit"),
  ];
}
