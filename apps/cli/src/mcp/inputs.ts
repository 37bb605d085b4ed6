import { z } from "zod";
import type { Call } from "../child/call-cli.ts";

const text = z.string().min(1);

export const run = text.describe("The run's id, or a start of it that no other run has");

// No model is named and no check is turned off from here: both are the user's to decide.
const options = z.strictObject({
  answers: z
    .record(text, text)
    .optional()
    .describe(
      'Inputs by name, such as {"type": "string"}, or the answers to a report\'s "missing". With several fields, FIELD.NAME is for one.',
    ),
  workflow: text.optional().describe("Use the workflow of this name, whatever the request's wording"),
  engine: z
    .enum(["auto", "precedent", "model", "handoff"])
    .optional()
    .describe(
      "Who edits. auto, the default: Baton copies an existing field, then asks the model of baton.yaml if there is one, then hands over to you. precedent: copy or fail. model: that model alone. handoff: you make every edit.",
    ),
  examples: z
    .array(text)
    .optional()
    .describe(
      'Values that the proof must find, each as "COLUMN=VALUE -> EXPECTED", such as "email=Ann@Shop.io -> shop.io". The row must be in the pipeline\'s sample data. Give some for a computed field.',
    ),
  pin: z.array(text).optional().describe("Files to treat as sites, each as REPO/PATH"),
  exclude: z.array(text).optional().describe("Files to leave as they are, each as REPO/GLOB"),
});

export const startInput = z.strictObject({
  request: text
    .max(4000)
    .describe(
      'The change in plain words, such as "Add coupon_code (string) to orders, like currency" or "Rename fare to fare_cents in rides"',
    ),
  ...options.shape,
});

export const resumeInput = z.strictObject({
  run,
  dismissals: z
    .record(text, text)
    .optional()
    .describe("For each site of the brief that needs no edit, the reason, under REPO/PATH or REPO/PATH:LINE"),
  ...options.shape,
});

export function flagsOf(input: Omit<z.infer<typeof resumeInput>, "run">): NonNullable<Call["flags"]> {
  const { answers, dismissals, examples, workflow, engine, pin, exclude } = input;
  return { set: answers, dismiss: dismissals, example: examples, workflow, engine, pin, exclude };
}
