import type { Change, Report } from "@baton-orchestrator/core";
import { writeMarker } from "@baton-orchestrator/forges";
import { isMigration } from "@baton-orchestrator/precedent";
import { redact } from "@baton-orchestrator/repos";
import { isSample, isTest } from "@baton-orchestrator/sdk/host";
import type { ReportedProof } from "../checks/prove.ts";
import type { Account } from "./account.ts";
import { checksSection, proofSection, valuesSection } from "./describe-evidence.ts";
import { fitted, quoted, type Section } from "./markdown.ts";

const endMarker = "<!-- /baton -->";

const list = (words: readonly string[]) => new Intl.ListFormat("en-GB").format(words);

/** One repository's description, in at most `mostBytes` unless its verdict and merge order alone need more. */
export function describe(account: Account, change: Change, mostBytes = Number.POSITIVE_INFINITY): string {
  const { report, job, withValues } = account;
  const proof = report.proof as ReportedProof | undefined;
  const entities = [...new Set(job.items.flatMap(({ entity, table }) => entity ?? table ?? []))].map((name) =>
    redact(name, { keepWords: true }),
  );
  // The report's own notes may quote a row. Those of the subagents, who never see the probe's output, do not.
  const notes = withValues ? report.notes : [...new Set(job.work.flatMap((each) => each.notes))];
  const sections: Section[] = [
    { lines: [writeMarker({ run: report.run, entities }), "", verdictOf(account)], isVital: true },
    {
      title: "Request",
      lines: report.request.split(/[\r\n]+/).flatMap((line) => (quoted(line) ? `> ${quoted(line)}` : [])),
    },
    orderSection(account, change.repo),
    overridesSection(report),
    proofSection(proof),
    valuesSection(withValues ? proof : undefined),
    checksSection(report),
    testsSection(account, change),
    rollbackSection(account),
    reviewersSection(account, change.repo),
    { title: "Notes", lines: notes.map((note) => `- ${quoted(note)}`) },
    {
      lines: [
        `<sub>Written by Baton, run ${quoted(report.run)}. Text above or below this description is kept.</sub>`,
        "",
        endMarker,
      ],
      isVital: true,
    },
  ];
  return fitted(sections, mostBytes, `See \`baton show ${report.run}\`.`);
}

/** A pull request's body with Baton's part renewed, and what people wrote before and after that part kept. */
export function renewed(body: string, mostBytes: number, describeIn: (mostBytes: number) => string): string {
  const start = body.search(/^<!-- baton: /m);
  const end = start < 0 ? -1 : body.indexOf(`\n${endMarker}`, start);
  const [before, after] =
    end < 0
      ? ["", body.trim() && `\n\n${body}`]
      : [body.slice(0, start), body.slice(end + endMarker.length + 1)];
  return before + describeIn(mostBytes - Buffer.byteLength(before + after)) + after;
}

function verdictOf({ report: { verified, values, proof }, job }: Account): string {
  const authors = {
    precedent: "from a precedent",
    model: "by a model",
    agent: "by a coding agent",
    handoff: "by hand",
  };
  const engines = new Set(
    job.work.flatMap(({ engine, files }) => (Object.keys(files).length > 0 ? engine : [])),
  );
  const verdict = verified
    ? `**Verified.** Every check passed on these commits${proof ? ", and so did the proof" : ""}.`
    : "**Not verified.** Test this change before you merge it.";
  return `${verdict} Its values are ${values}. The edits were made ${list([...engines].map((engine) => authors[engine]))}.`;
}

function orderSection({ order, merged, links }: Account, own: string): Section {
  const nameOf = (repo: string) => {
    const link = links.get(repo)?.replaceAll(/[()\s]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
    return repo === own ? `${quoted(repo)} (this one)` : link ? `[${quoted(repo)}](${link})` : quoted(repo);
  };
  const steps = [
    ...merged.map((repo) => `${nameOf(repo)}, merged`),
    ...order.steps.map(
      (step) => `${list(step.map(nameOf))}${step.length > 1 ? ", **which must merge together**" : ""}`,
    ),
  ];
  if (steps.length === 1)
    return { title: "Merge order", lines: ["No other repository changes."], isVital: true };

  const failures = order.failing.map(
    ({ merged: only, stage, command }) =>
      `- With only ${list([...merged, ...only].map(quoted))} merged, ${quoted(command)} of ${quoted(stage)} fails.`,
  );
  const evidence = !order.checked
    ? "No check was run on the states between the steps."
    : order.steps.length > 1
      ? "The checks pass after each step."
      : "";
  const lines = [
    ...steps.map((step, index) => `${index + 1}. ${step}`),
    "",
    `${failures.length > 0 ? "As a rule: " : ""}${order.reason} ${evidence}`.trim(),
    ...order.cautions.flatMap(({ repo, text }) => ["", `**${quoted(repo)} also changes storage.** ${text}`]),
    ...(failures.length > 0 ? ["", "Here the checks decided the order:", "", ...failures] : []),
  ];
  return { title: "Merge order", lines, isVital: true };
}

function overridesSection({ gates }: Report): Section {
  const lines = gates.flatMap(({ name, state, reason: now, overrides = [] }) =>
    overrides.map(
      ({ by, reason }) =>
        `- ${quoted(name)} was overridden by ${quoted(by) || "someone"}: ${quoted(reason)}. It is ${state === "clear" ? "now" : "still"} ${state}: ${quoted(now)}`,
    ),
  );
  return { title: "Gate overrides", lines };
}

function testsSection({ stageMap, isOnBase, job }: Account, { repo, files }: Change): Section {
  const lines = files.flatMap((path) => {
    const file = `${repo}/${path}`;
    if (!isTest(file) && !isSample(file) && stageMap.placeOf(file)?.role !== "tests") return [];
    const last = job.work.findLast((each) => file in each.files);
    const what = last?.files[file] === null ? "deleted" : isOnBase(file) ? "edited" : "added";
    return `- ${quoted(path)}: ${what} by the ${quoted(last?.subagent ?? "")} subagent`;
  });
  return {
    title: "Test edits",
    lines: lines.length > 0 ? lines : ["No test file or sample is changed here."],
  };
}

function rollbackSection({ order, merged, report, stageMap, isOnBase }: Account): Section {
  const backwards = [...merged.map((repo) => [repo]), ...order.steps]
    .reverse()
    .map((step) => step.map(quoted).join(" with "));
  const migrations = report.changes
    .flatMap(({ repo, files }) => files.map((path) => `${repo}/${path}`))
    .filter((file) => stageMap.placeOf(file)?.role === "storage" && isMigration(file) && !isOnBase(file));
  const lines = [
    `- Revert ${backwards.join(", then ")}.`,
    ...migrations.map(
      (file) => `- Once ${quoted(file)} has run, keep that file. Undo it, if need be, with a new migration.`,
    ),
    ...report.losses.map((loss) => `- **No revert brings this back**, so keep a copy first: ${quoted(loss)}`),
  ];
  return { title: "Rollback", lines };
}

function reviewersSection({ reviewers }: Account, repo: string): Section {
  const lines = (reviewers[repo] ?? []).map(({ name, why }) => `- ${quoted(name)}, for ${quoted(why)}`);
  return { title: "Reviewers", lines: lines.length > 0 ? lines : ["No owner is named for these files."] };
}
