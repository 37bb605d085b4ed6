import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Subagent } from "./define-subagent.ts";
import { readKnowledge } from "./host/knowledge.ts";
import type { Case } from "./testing/case.ts";
import { checkCase } from "./testing/check-case.ts";
import { checkKnowledgeSizes, checkParts } from "./testing/check-parts.ts";

export type { Case };

export interface ContractOptions {
  /** The folder of the subagent's package. */
  root: URL;
  /** Knowledge folders beside the package's own. */
  knowledge?: URL[];
  cases: Case[];
}

// The sdk that `baton create` puts in a package has Baton's knowledge here, so that cases see a real run's facts.
const shippedKnowledge = new URL("../knowledge", import.meta.url);

/** The checks that every subagent must pass, for any test runner: `for (const { name, run } of …) test(name, run)`. */
export function contractOf(subagent: Subagent, options: ContractOptions): { name: string; run(): void }[] {
  const root = fileURLToPath(options.root);
  const others = [shippedKnowledge, ...(options.knowledge ?? [])].map((url) => fileURLToPath(url));
  const knowledge = readKnowledge([...others, join(root, "knowledge")]);
  return [
    {
      name: "has its five parts",
      run() {
        checkParts(subagent, root, knowledge);
        assert.ok(options.cases.length > 0, "It has no example.");
      },
    },
    { name: "keeps each knowledge file small", run: () => checkKnowledgeSizes(subagent, root, knowledge) },
    ...options.cases.map((example) => ({
      name: example.name,
      run: () => checkCase(subagent, knowledge, example),
    })),
  ];
}
