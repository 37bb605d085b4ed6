import { existsSync, readFileSync } from "node:fs";
import type { PullRequestState, ReportedProof, RunReport } from "@baton-orchestrator/runtime";
import { renderGates } from "./gates.ts";
import { renderProof } from "./proof.ts";
import { renderPullRequests } from "./pull-requests.ts";
import { count, seconds, shellQuoted, style, table } from "./style.ts";

export const indented = (text: string) => text.replaceAll(/^/gm, "  ");
export const section = (title: string, body: string | undefined) =>
  body ? `${style.bold(title)}\n${body}` : "";

type Shown = RunReport & { pullRequests?: PullRequestState[] };

/** How a run stands: what changed, what was proved, and what to do next. `whole` repeats what progress showed. */
export function renderReport(report: Shown, whole = false): string {
  const { status, proof, sites, changes } = report;
  const begun = report.phases.some((phase) => phase.status !== "pending");
  const inputs = Object.entries(report.inputs).map(([name, value]) => [
    name,
    [value]
      .flat()
      .map((each) => each ?? "?")
      .join(", "),
  ]);
  const doubtful = sites.filter(({ action, reason }) => action === "review" && reason !== "is excluded");
  const shownSites = begun ? (status === "done" && changes.length > 0 ? doubtful : []) : sites;
  const phases = report.phases.map((phase) => [
    phase.name,
    phase.subagent,
    phase.status,
    phase.status === "skipped" ? "" : phase.engine,
    phase.reason ?? "",
  ]);

  return [
    whole ? section("Request", indented(report.request)) : "",
    !begun && report.workflow ? section(`Workflow ${report.workflow}`, table(inputs)) : "",
    whole && begun ? section("Phases", table(phases)) : "",
    section(
      "Changes",
      changes
        .map(
          ({ repo, branch, files }) =>
            `  ${repo}  ${style.dim(branch)}\n${indented(indented(files.join("\n")))}`,
        )
        .join("\n"),
    ),
    section(
      begun ? "Left alone, but worth a look" : "Sites",
      table(
        shownSites.map(({ action, stage, repo, path, line, reason }) => [
          ...(begun ? [] : [action, stage]),
          `${repo}/${path}:${line}`,
          style.dim(reason),
        ]),
      ),
    ),
    ...report.documents
      .filter((path) => existsSync(path))
      .map((path) => `${readFileSync(path, "utf8").trim()}\n\n${style.dim(`Saved as ${path}`)}`),
    section("Data that can be lost", report.losses.map((loss) => indented(loss)).join("\n")),
    section("Gates", renderGates(report.gates)),
    proof ? renderProof(proof as ReportedProof, status === "done" && report.values === "unconfirmed") : "",
    section("Model use", table(usageRows(report))),
    section("Notes", report.notes.map((note) => indented(note)).join("\n")),
    section(
      "Questions",
      table(
        report.missing.map(({ name, question, choices }) => [
          name,
          `${question} ${style.dim(choices?.join(", ") ?? "")}`,
        ]),
      ),
    ),
    section("Pull requests", renderPullRequests(report.pullRequests ?? [])),
    renderEnding(report),
  ]
    .filter(Boolean)
    .join("\n\n");
}

const usageRows = ({ phases }: RunReport) =>
  phases.flatMap(({ subagent, usage }) =>
    usage?.modelCalls
      ? [
          [
            subagent,
            count(usage.modelCalls, "call"),
            `${usage.inputTokens} tokens in, ${usage.outputTokens} out`,
          ],
        ]
      : [],
  );

function stepAfterDone({ run, verified, pullRequests }: Shown): string {
  if (pullRequests?.every(({ state }) => state === "merged")) return "It is merged.";
  if (pullRequests)
    return `Next: review and merge them in order. If the base moves, run: baton publish ${run}`;
  const then = verified
    ? `open its pull requests with: baton publish ${run}`
    : "test the branches before you merge them.";
  return `Next: read it with baton diff ${run}, then ${then}`;
}

export function renderEnding(report: Shown): string {
  const { run, status, verified, values, error, handoff, missing, timing, usage, changes } = report;
  if (status === "running") return `The run ${run} is in progress.`;
  if (status === "planned")
    return `${style.good("Planned.")} Nothing was changed.\nNext: baton resume ${run}`;
  if (status === "done" && changes.length === 0) return `${style.good("Done.")} Nothing was changed.`;
  if (status === "done") {
    const verdict = `${verified ? style.good("Done and verified") : style.warn("Done, but not verified")}; values ${values}.`;
    const own = timing && timing.totalMs - timing.commandsMs - timing.modelMs;
    const time = timing && own ? ` ${seconds(timing.totalMs)}, of which Baton took ${seconds(own)}.` : "";
    return `${verdict}${style.dim(`${time} ${count(usage.modelCalls, "model call")}.`)}\n${stepAfterDone(report)}`;
  }
  if (status === "needs-input" && missing.length > 0) {
    const flags = missing.map(({ name }) => `--set ${shellQuoted(`${name}=VALUE`)}`).join(" ");
    return `${style.warn("Waiting for answers.")}\nNext: baton resume ${run} ${flags}`;
  }
  const title = {
    failed: style.bad("Failed."),
    blocked: style.warn("Blocked."),
    exists: style.warn("It exists."),
    interrupted: style.warn("Interrupted."),
    "needs-input": style.warn(handoff ? `Handed to you at ${handoff.subagent}.` : "Waiting for approval."),
  }[status];
  const brief = handoff && status === "needs-input" ? `\nBrief: ${handoff.brief}` : "";
  return `${title} ${error?.message}${brief}\nNext: ${error?.next}`;
}
