import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { reportSchema } from "../../apps/cli/src/api/report.ts";
import { workflowSchema } from "../../packages/core/src/workflow.ts";
import { gates } from "../../packages/gates/src/index.ts";
import { configSchema } from "../../packages/repos/src/config.ts";
import { describe } from "./describe.ts";
import { inputSchemaOf, type Json } from "./input-schema.ts";

// Any other gate is a plugin's, which checks its own options.
const builtInGates = z.looseObject(
  Object.fromEntries(gates.map(({ name, options }) => [name, z.optional(options as z.ZodType)])),
);

/** The JSON Schemas that ship, by their file's name. */
export function jsonSchemas(root: string): Record<"config" | "workflow" | "report", Json> {
  const described = (name: string, schema: z.ZodType) =>
    describe(inputSchemaOf(schema), parse(readFileSync(join(root, `scripts/schemas/${name}.yaml`), "utf8")));
  // The draft that editors know best.
  const titled = (title: string, schema: Json): Json => ({
    $schema: "http://json-schema.org/draft-07/schema#",
    title,
    ...schema,
  });
  return {
    config: titled(
      "baton.yaml",
      described("config", configSchema.extend({ gates: builtInGates.optional() })),
    ),
    workflow: titled("Baton workflow", described("workflow", workflowSchema)),
    report: titled("Report", { description: "How a run stands.", ...inputSchemaOf(reportSchema) }),
  };
}
