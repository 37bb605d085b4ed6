import assert from "node:assert/strict";
import { type Files, roles } from "@baton-orchestrator/precedent";
import { z } from "zod";
import { actingAs, type Subagent } from "../define-subagent.ts";
import { createTask } from "../host/create-task.ts";
import { FactFinder } from "../host/facts.ts";
import type { KnowledgeFile } from "../host/knowledge.ts";
import { editedFiles, overlay } from "../host/overlay.ts";
import { StageMap } from "../host/stage-map.ts";
import type { Edit, Item, Task } from "../task.ts";
import type { Case } from "./case.ts";

const empty: Files = { list: () => [], read: () => undefined, search: () => [] };
const stages = roles.map((role) => ({ name: role, roles: [role], repo: role, paths: ["**"] }));

/** Runs a subagent on one case, in a workspace that has a repository and a stage for each role. */
export function checkCase(subagent: Subagent, knowledge: readonly KnowledgeFile[], example: Case): void {
  const acting = actingAs(subagent, example.action);
  assert.ok(acting, `It has no action "${example.action}".`);
  assert.ok(
    example.after || example.objects || example.document || example.refuses || example.judges,
    "A case needs `after`, `objects`, `document`, `refuses` or `judges`.",
  );
  const base = overlay(empty, new Map(Object.entries(example.files)));
  const stageMap = new StageMap(stages, example.samples);
  const scene = {
    request: example.name,
    remainder: "",
    startedAt: new Date("2030-01-02T03:04:05Z"),
    items: example.items as Item[],
    existing: example.existing,
    base,
    stages,
    stageMap,
    facts: new FactFinder(knowledge, base),
    history: () => [],
  };
  const taskOn = (files: Files): Task => createTask({ ...scene, files }, acting.writes);
  const refusalOf = (edits: Edit[]) =>
    acting.guards?.map((guard) => guard(edits, taskOn(base))).find(Boolean);

  if (example.infers) {
    const [first = {}, ...others] = example.items;
    const inferred = { ...first, ...acting.infer?.(first, taskOn(base)) };
    assert.deepEqual(inferred, { ...inferred, ...example.infers });
    scene.items = [inferred, ...others] as Item[];
  }
  for (const item of scene.items) {
    const { error } = acting.checklist.safeParse(item);
    if (error) assert.fail(`The case's items do not satisfy the checklist:\n${z.prettifyError(error)}`);
  }
  checkObjections(acting, taskOn(base), example.objects);

  if (example.judges)
    assert.equal(acting.judge?.(example.judges.findings, taskOn(base))?.role, example.judges.blames);
  if (example.refuses) {
    const theirs = Object.entries(example.refuses.files);
    const refusal = refusalOf(
      theirs.map(([file, after]) => ({ file, before: base.read(file) ?? null, after })),
    );
    assert.ok(refusal, "No guard refused the edits.");
    assert.match(refusal, example.refuses.because);
  }
  if (!example.after && !example.document) return;

  const { edits = [], document = "" } = acting.propose?.(taskOn(base)) ?? {};
  checkScope(acting, edits, base, stageMap);
  if (example.document) assert.match(document, example.document);
  if (example.after)
    assert.deepEqual(Object.fromEntries(edits.map(({ file, after }) => [file, after])), example.after);
  const refusal = refusalOf(edits);
  assert.ok(!refusal, `Its own guard refuses its edits: ${refusal}`);
  checkSecondRun(acting, taskOn(editedFiles(base, edits)), example);
}

function checkObjections(acting: Subagent, task: Task, expected: RegExp | undefined): void {
  const objections = acting.objections?.(task) ?? [];
  const said = objections
    .map((each) => `${each.kind}: ${"question" in each ? each.question : each.message}`)
    .join("\n");
  if (expected)
    assert.match(said, expected, `Its objections must match ${expected}, and are: ${said || "none"}`);
  else
    assert.ok(
      objections.every(({ kind }) => kind === "loss"),
      `It objects, which the case does not expect.\n${said}`,
    );
}

function checkScope({ writes }: Subagent, edits: readonly Edit[], base: Files, stageMap: StageMap): void {
  for (const { file, before } of edits) {
    const leaves = file.split("/").some((part) => ["", ".", "..", ".git"].includes(part));
    assert.ok(
      !leaves && stageMap.writersOf(file).some((role) => writes.includes(role)),
      `${file} is outside the roles that the subagent writes: ${writes.join(", ") || "none"}.`,
    );
    assert.ok(before === (base.read(file) ?? null), `The edit's \`before\` is not what ${file} holds.`);
  }
}

function checkSecondRun(acting: Subagent, second: Task, example: Case): void {
  assert.deepEqual(acting.propose?.(second).edits ?? [], [], "A second run must change nothing.");
  if (!example.after) return;
  const left = acting.discovery
    .flatMap((find) => find(second))
    .filter(({ action }) => action === "edit" || action === "create");
  assert.deepEqual(
    [...new Set(left.map(({ file }) => file))],
    example.open ?? [],
    "Discovery must find only the sites that are left.",
  );
}
