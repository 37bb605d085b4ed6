import type { PublishReport } from "@baton-orchestrator/runtime/publish";
import { renderGates } from "./gates.ts";
import { renderPullRequests } from "./pull-requests.ts";
import { indented, renderEnding, section } from "./report.ts";
import { count, printable, shellQuoted, style, table } from "./style.ts";

type Publishing = PublishReport["publishing"];

const wouldDo = {
  push: "push the branch",
  open: "open a pull request",
  update: "update its pull request",
  "write-patch": "write a patch, since it has no forge",
};

/** What `publish` did, or would do. */
export function renderPublishing(report: PublishReport): string {
  const { publishing, pullRequests, gates } = report;
  const { dryRun, deliveries, moved } = publishing;
  // Where it stopped before the gates, the report has only their earlier answers.
  const asked = report.status === "blocked" || deliveries.length + moved.length > 0 ? gates : [];
  const shown = new Set(asked.flatMap(({ details = [] }) => details.map(({ text }) => text)));
  const warnings = publishing.warnings.filter((warning) => !shown.has(warning));
  const patches = deliveries.flatMap(({ repo, patch, description = "" }) =>
    patch && !dryRun
      ? [
          [repo, patch],
          ["", description],
        ]
      : [],
  );
  const plans = deliveries.map(({ repo, branch, actions }) => [
    repo,
    style.dim(branch),
    actions.map((action) => wouldDo[action]).join(", ") || "do nothing",
  ]);
  return [
    ...(dryRun
      ? deliveries.map(({ repo, title, body }) => section(`${repo}: ${title}`, indented(body)))
      : []),
    section("Gates", asked.length > 0 ? renderGates(asked) : ""),
    section("Merge order", renderOrder(publishing)),
    section("Baton would", dryRun ? table(plans) : ""),
    section("Pull requests", renderPullRequests(pullRequests)),
    section("Patches", table(patches)),
    section("Warnings", warnings.map((warning) => indented(printable(warning))).join("\n")),
    report.status === "done" ? endingOf(report) : stopOf(report),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function renderOrder({ mergeOrder, merged }: Publishing): string {
  if (!mergeOrder || mergeOrder.steps.flat().length + merged.length < 2) return "";
  const { steps, reason, cautions, failing, checked } = mergeOrder;
  const names = [
    ...merged.map((repo) => `${repo} ${style.dim("(merged)")}`),
    ...steps.map((step) => step.join(" and ") + (step.length > 1 ? style.warn(", together") : "")),
  ];
  return indented(
    [
      ...names.map((name, index) => `${index + 1}. ${name}`),
      style.dim(failing.length > 0 ? `As a rule: ${reason}` : reason),
      ...failing.map(
        ({ merged: only, stage, command }) =>
          `With only ${only.join(" and ")} merged, "${printable(command)}" of ${stage} fails.`,
      ),
      ...cautions.map(({ repo, text }) => style.warn(`${repo} also changes storage. ${text}`)),
      ...(checked ? [] : [style.warn("No check was run on the states between the steps.")]),
    ].join("\n"),
  );
}

function endingOf({ run, publishing: { dryRun, moved, deliveries } }: PublishReport): string {
  if (dryRun && moved.length > 0)
    return `${style.warn(`The base has moved in ${moved.join(", ")}.`)} Publishing would redo the change and prove it again. Nothing was sent.\nNext: baton publish ${run}`;
  if (deliveries.length === 0) return `${style.good("Merged.")} There is nothing left to publish.`;
  if (dryRun)
    return `${style.good("This was a dry run.")} Nothing was sent.\nNext: run it without --dry-run.`;

  const redone = moved.length > 0 ? " The change was redone on the new base." : "";
  const patches = deliveries.flatMap(({ patch }) => patch ?? []);
  const apply = patches[0] && `apply each patch in its repository, as in: git am ${shellQuoted(patches[0])}`;
  if (patches.length === deliveries.length)
    return `${style.good(`Wrote ${patches.length === 1 ? "a patch" : `${patches.length} patches`}.`)}${redone} With no forge, nothing was pushed. If your remotes are on a server of your own, set forge in baton.yaml.\nNext: ${apply}`;
  const isIdle = deliveries.every(({ actions, patch }) => patch || actions.length === 0);
  const verdict = isIdle
    ? "Up to date."
    : `Published ${count(deliveries.length - patches.length, "pull request")}.`;
  return `${style.good(verdict)}${redone}\nNext: ${apply ?? `follow the reviews and CI with: baton show ${run}`}`;
}

function stopOf(report: PublishReport): string {
  const note = `The redo is not finished, so nothing was pushed. Once it is done, run: baton publish ${report.run}`;
  return report.publishing.isRedoing ? `${renderEnding(report)}\n${note}` : renderEnding(report);
}
