import { fieldTypes } from "@baton-orchestrator/precedent";
import { z } from "zod";

export const sources = [
  "app-database",
  "cdc",
  "client-event",
  "rpc",
  "topic",
  "api",
  "file",
  "lookup",
  "derived",
  "model",
] as const;

// These names are written into code, SQL and shell scripts, so nothing but a name may pass.
const name = z
  .string()
  .max(128)
  .regex(/^[A-Za-z_][\w -]*$/, "use ASCII letters, digits and underscores, starting with a letter");

/** The usual inputs, for a subagent's checklist. */
export const inputs = {
  entity: z.string().min(1).describe("Which table or entity changes?"),
  field: name.describe("What is the field called?"),
  type: z.enum(fieldTypes).describe("What is the field's type?"),
  source: z.enum(sources).describe("Where does the value come from?"),
  from: z
    .string()
    .max(256)
    .regex(/^[A-Za-z_$][\w.$-]*$/, "give one name, or a dotted path")
    .describe("What is the field called at its source?"),
  like: name.describe("Which existing field should it travel like?"),
};
