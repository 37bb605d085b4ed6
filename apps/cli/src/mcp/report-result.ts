import { existsSync, readFileSync } from "node:fs";
import type { CallToolResult } from "@modelcontextprotocol/server";
import { z } from "zod";
import { inToolTerms } from "./cli.ts";

const handoffSchema = z.looseObject({
  subagent: z.string(),
  brief: z.string().describe("The path of the brief"),
  worktrees: z.record(z.string(), z.string()).describe("The folder to edit, for each repository"),
});

/** The keys of a report that are read here. The others pass through. */
export const reportSchema = z.looseObject({
  run: z.string().describe("The id for resume, show and diff"),
  status: z.enum(["running", "planned", "done", "failed", "needs-input", "blocked", "exists", "interrupted"]),
  verified: z.boolean().describe("The checks and the proof passed on the final commits"),
  values: z.enum(["confirmed", "unconfirmed"]),
  missing: z.array(z.looseObject({ name: z.string(), question: z.string() })),
  losses: z.array(z.string()).describe("The data that the change can lose"),
  changes: z.array(z.looseObject({ repo: z.string(), branch: z.string() })),
  documents: z.array(z.string()),
  handoff: handoffSchema.optional(),
  error: z.looseObject({ message: z.string(), next: z.string() }).optional(),
});

export const resultSchema = reportSchema.extend({
  next: z.string().describe("What to do now"),
  brief: z.string().optional().describe("The text of the brief, while the run is handed to you"),
  documentTexts: z.array(z.string()).optional().describe("The text of each document, such as an assessment"),
});

type Report = z.infer<typeof reportSchema>;

export const asText = (text: string) => ({ type: "text" as const, text });

/** Some clients show a model only the structured content and others only the text, so each has everything. */
export function reportResult(report: Report): CallToolResult {
  const next = nextStep(report);
  const read = (paths: string[]) =>
    paths.filter((path) => existsSync(path)).map((path) => readFileSync(path, "utf8"));
  const [brief] = read(report.status === "needs-input" && report.handoff ? [report.handoff.brief] : []);
  const documentTexts = read(report.documents);
  return {
    content: [next, ...(brief ? [brief] : []), ...documentTexts, JSON.stringify(report)].map(asText),
    structuredContent: {
      next,
      ...report,
      ...(brief && { brief }),
      ...(documentTexts.length > 0 && { documentTexts }),
    },
  };
}

function nextStep(report: Report): string {
  const { run, status, error } = report;
  if (status === "running") return `The run ${run} is in progress. Call show later.`;
  if (status === "planned")
    return `Planned; nothing was changed. To carry the plan out, call the resume tool with run "${run}".`;
  if (status === "done") return afterDone(report);
  if (status === "blocked")
    return `Run ${run}: blocked. ${error?.message}\nTell the user. Only they can override a gate, so do not do it or edit baton.yaml yourself. When it is clear, call the resume tool with run "${run}".`;
  const waiting = status === "needs-input" ? whileWaiting(report) : undefined;
  const advice = error?.next ?? "Tell the user.";
  return waiting ?? `Run ${run}: ${status}. ${error?.message ?? ""}\nNext: ${advice}${inToolTerms(advice)}`;
}

function afterDone({ run, changes, verified, values, documents }: Report): string {
  if (changes.length === 0)
    return `Done. Nothing was changed.${documents.length > 0 ? " Give the user the findings of the documents in this result." : ""}`;
  const branches = changes.map(({ repo, branch }) => `${branch} in ${repo}`).join(", ");
  const verdict = verified ? "Done and verified" : "Done, but NOT verified (the notes say why)";
  return `${verdict}; values ${values}. Tell the user so. The work is on ${branches}, and nothing is pushed or merged. To read it, call the diff tool with run "${run}".`;
}

function whileWaiting({ run, missing, handoff, losses, error }: Report): string | undefined {
  const resume = `call the resume tool with run "${run}"`;
  const list = (items: string[]) => items.map((item) => `- ${item}`).join("\n");
  if (missing.length > 0) {
    const questions = missing.map(({ name, question }) => `${name}: ${question}`);
    return `Baton needs answers:\n${list(questions)}\nAsk the user for what you do not know, then ${resume} and "answers" under those names.`;
  }
  if (handoff) {
    const worktrees = Object.entries(handoff.worktrees).map(([repo, folder]) => `${repo}: ${folder}`);
    return `The run is handed to you at ${handoff.subagent}. ${error?.message ?? ""}\nMake the brief's edits in these worktrees, not in the user's checkouts:\n${list(worktrees)}\nThen ${resume}, in place of the brief's "baton resume". For a site that needs no edit, give the reason in "dismissals".`;
  }
  if (losses.length === 0) return undefined;
  return `This change can lose data:\n${list(losses)}\nOnly the user can allow that, so do not run the command yourself. Show them this list, and ask them to run in the workspace: baton approve ${run}\nAfterwards call the show tool with run "${run}".`;
}
