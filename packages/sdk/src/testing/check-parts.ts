import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { type Subagent, subagentSchema } from "../define-subagent.ts";
import type { KnowledgeFile } from "../host/knowledge.ts";

/** About 3,000 tokens, so that a small model's window holds a file and the work. */
const mostProseBytes = 12_000;

const textOf = (path: string) => new TextDecoder().decode(readFileSync(path));

/** Knowledge, a checklist, steps, discovery patterns and troubleshooting. */
export function checkParts(subagent: Subagent, root: string, knowledge: readonly KnowledgeFile[]): void {
  const { error } = subagentSchema.safeParse(subagent);
  if (error) assert.fail(`Its definition is malformed:\n${z.prettifyError(error)}`);

  assert.ok(subagent.knowledge.length > 0, "It names no knowledge domain.");
  for (const domain of subagent.knowledge)
    assert.ok(
      knowledge.some((file) => file.domain === domain && file.prose !== ""),
      `The knowledge domain "${domain}" has no file with any text.`,
    );

  const actions = [subagent, ...Object.values(subagent.actions ?? {})];
  for (const [input, schema] of actions.flatMap(({ checklist }) => Object.entries(checklist.shape)))
    assert.ok(
      schema.description || schema.safeParse(undefined).success,
      `The input "${input}" has no question; add .describe().`,
    );

  checkSteps(subagent, root);
  assert.ok(subagent.discovery.length > 0, "It has no discovery pattern.");
  assert.ok(subagent.troubleshooting.length > 0, "It has no troubleshooting.");
}

function checkSteps({ actions = {} }: Subagent, root: string): void {
  const { baton } = JSON.parse(textOf(join(root, "package.json")));
  assert.ok(typeof baton?.api === "number", 'Its package.json needs "baton": { "api": 1 }.');
  const { instructions = "INSTRUCTIONS.md" } = baton;
  const others = Object.keys(actions).map((name) => join(dirname(instructions), "actions", `${name}.md`));
  for (const file of [instructions, ...others])
    assert.ok(
      existsSync(join(root, file)) && /^## Steps\s+1\. /m.test(textOf(join(root, file))),
      `${file} needs numbered steps under ## Steps.`,
    );
}

/** The files that it reads, and any others that its package brings. */
export function checkKnowledgeSizes(
  subagent: Subagent,
  root: string,
  knowledge: readonly KnowledgeFile[],
): void {
  for (const { name, domain, path, prose } of knowledge) {
    if (!subagent.knowledge.includes(domain) && !path.startsWith(join(root, "knowledge"))) continue;
    const size = Buffer.byteLength(prose);
    assert.ok(
      size <= mostProseBytes,
      `${name} has ${size} bytes of prose, and the limit is ${mostProseBytes}. Split it, with a \`when\` for each part.`,
    );
  }
}
