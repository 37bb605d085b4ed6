import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";

export const usage = `Usage: pnpm bench replay sites|changes --clones 'DIR/{owner}/{name}' [options] [-- flags for baton]

  --set NAME         the set of cases (default: first)
  --only REGEX       only the cases whose id matches
  --keep FOLDER      leave each case's workspace there
  --score FOLDER     score the newest run of each workspace kept there, and run nothing
  --timeout SECONDS  for one case (default: 1800)
  --json             print one JSON document`;

// pnpm runs a script at the repository's root, and says in INIT_CWD where the user stood.
const path = (message: string) =>
  z.string(message).transform((given) => resolve(process.env.INIT_CWD ?? "", given));

const schema = z
  .object({
    measure: z.enum(["sites", "changes"], "Name one measure: sites or changes."),
    clones: path("Say where the clones are, with --clones."),
    set: z.string().default("first"),
    only: z
      .string()
      .default("")
      .transform((source) => new RegExp(source)),
    keep: path("Give --keep a folder.").optional(),
    score: path("Give --score a folder.").optional(),
    timeout: z.coerce
      .number("Give --timeout in seconds.")
      .positive("Give --timeout in seconds.")
      .default(1800),
    json: z.boolean().default(false),
    batonFlags: z.array(z.string()),
  })
  .refine(
    ({ score, keep, batonFlags }) => !score || (!keep && batonFlags.length === 0),
    "--score runs nothing, so it takes neither --keep nor flags for baton.",
  );

export type Options = z.infer<typeof schema>;

export function readOptions(args: string[]): Options | "help" {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  try {
    const { values, positionals } = parseArgs({
      args: args.slice(0, end),
      allowPositionals: true,
      options: {
        clones: text,
        set: text,
        only: text,
        keep: text,
        score: text,
        timeout: text,
        json: flag,
        help: flag,
      },
    });
    if (values.help) return "help";
    return schema.parse({ ...values, measure: positionals.join(" "), batonFlags: args.slice(end + 1) });
  } catch (cause) {
    const why = ((cause instanceof z.ZodError && cause.issues[0]) || (cause as Error)).message;
    throw new UsageError(why, usage, { cause });
  }
}
