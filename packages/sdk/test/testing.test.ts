import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { type Files, temporaryFolder, writeFiles } from "../../../test/support/git.ts";
import { defineSubagent, inputs, type Subagent, type Task, z } from "../src/index.ts";
import { type Case, contractOf } from "../src/testing.ts";

const log = "docs/log.md";
const lacks = ({ files, items }: Task, file = log) => !files.read(file)?.includes(`${items[0].field}\n`);
const append = (task: Task, file = log) => {
  const before = task.files.read(file) ?? null;
  return { file, before, after: `${before ?? ""}${task.items[0].field}\n` };
};
const writingTo = (file: string) => ({
  propose: (task: Task) => ({ edits: lacks(task, file) ? [append(task, file)] : [] }),
});

const sound = defineSubagent({
  name: "log",
  summary: "Keeps a log.",
  writes: ["docs"],
  knowledge: ["log"],
  checklist: z.object({ field: inputs.field }),
  discovery: [(task) => (lacks(task) ? [{ file: log, line: 1, action: "edit", reason: "lacks it" }] : [])],
  troubleshooting: [{ match: /torn/, remedy: "Mend it." }],
  ...writingTo(log),
});

interface Change {
  parts?: Partial<Subagent>;
  files?: Files;
  example?: Partial<Case>;
}

/** What the tester says of the sound subagent after a change to it, to its package or to its case. */
function faultsOf({ parts, files, example }: Change): string[] {
  const root = temporaryFolder();
  writeFiles(root, {
    "package.json": '{ "baton": { "api": 1 } }',
    "INSTRUCTIONS.md": "## Steps\n\n1. Note it.\n",
    "knowledge/log/rules.md": "One line a field.",
    ...files,
  });
  const cases = [
    {
      name: "notes",
      items: [{ field: "tip" }],
      files: { [log]: "fare\n" },
      after: { [log]: "fare\ntip\n" },
      ...example,
    },
  ];
  return contractOf({ ...sound, ...parts }, { root: pathToFileURL(root), cases }).flatMap(({ run }) => {
    try {
      run();
      return [];
    } catch (error) {
      return (error as Error).message;
    }
  });
}

const refusing = { objections: () => [{ kind: "refusal" as const, message: "not today", next: "Wait." }] };

test.each<[string, Change]>([
  ["a sound subagent", {}],
  ["knowledge at the limit", { files: { "knowledge/log/long.md": "x".repeat(12_000) } }],
  ["files with CRLF and a BOM", { files: { "INSTRUCTIONS.md": "\uFEFF## Steps\r\n\r\n1. Note it.\r\n" } }],
  ["an expected refusal", { parts: refusing, example: { after: undefined, objects: /refusal: not today/ } }],
])("passes %s", (_, change) => {
  expect(faultsOf(change)).toEqual([]);
});

test.each<[string, Change, RegExp]>([
  ["no knowledge", { parts: { knowledge: [] } }, /names no knowledge/],
  ["an empty domain", { files: { "knowledge/log/rules.md": "" } }, /domain "log" has no file/],
  [
    "an input with no question",
    { parts: { checklist: z.object({ field: z.string() }) } },
    /"field" has no question/,
  ],
  ["no steps", { files: { "INSTRUCTIONS.md": "Just do it." } }, /INSTRUCTIONS.md needs numbered steps/],
  [
    "an action with no steps",
    { parts: { actions: { undo: { summary: "Undoes.", checklist: z.object({}), discovery: [] } } } },
    /actions\/undo.md needs/,
  ],
  ["no discovery", { parts: { discovery: [] } }, /no discovery pattern/],
  ["no troubleshooting", { parts: { troubleshooting: [] } }, /no troubleshooting/],
  ["a bad name", { parts: { name: "Log" } }, /malformed.*name/s],
  ["no API version", { files: { "package.json": "{}" } }, /needs "baton"/],
  [
    "long knowledge",
    { files: { "knowledge/log/long.md": "é".repeat(6001) } },
    /log\/long.md has 12002 bytes/,
  ],
  [
    "long knowledge for others",
    { files: { "knowledge/sql/long.md": "x".repeat(12_001) } },
    /sql\/long.md has/,
  ],
  ["a write in another role", { parts: writingTo("schema/log.yaml") }, /schema\/log.yaml is outside/],
  ["a write that climbs out", { parts: writingTo("docs/../schema/log.md") }, /is outside/],
  ["a write to generated code", { parts: writingTo("generated/log.md") }, /is outside/],
  [
    "a write beside a document",
    { parts: { writes: [] }, example: { after: undefined, document: /^/ } },
    /is outside .* none/,
  ],
  [
    "an edit of other text",
    { parts: { propose: (task) => ({ edits: [{ ...append(task), before: null }] }) } },
    /`before` is not/,
  ],
  [
    "a second run that edits",
    { parts: { propose: (task) => ({ edits: [append(task)] }) } },
    /second run must/,
  ],
  [
    "a site that never settles",
    { parts: { discovery: [(task) => sound.discovery[0](task.base)] } },
    /Discovery must find only/,
  ],
  ["other text than the case's", { example: { after: { [log]: "fare\r\ntip\r\n" } } }, /fare\\r\\n/],
  ["a refusal that is not expected", { parts: refusing }, /does not expect.*not today/s],
  ["a refusal that does not come", { example: { objects: /refusal/ } }, /and are: none/],
  ["another refusal", { parts: refusing, example: { objects: /never/ } }, /not today/],
  [
    "a guard that lets edits by",
    { example: { refuses: { files: { [log]: "" }, because: /./ } } },
    /No guard/,
  ],
  ["a guard against its own edits", { parts: { guards: [() => "no"] } }, /own guard refuses/],
  ["a missing input", { example: { items: [{}] } }, /checklist.*field/s],
  ["a case that expects nothing", { example: { after: undefined } }, /A case needs/],
])("fails %s", (_, change, message) => {
  expect(faultsOf(change)).toEqual([expect.stringMatching(message)]);
});
