import { randomBytes } from "node:crypto";
import { startConsole } from "@baton-orchestrator/console";
import { readConfig, requireWorkspace } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { z } from "zod";
import { callCli } from "../child/call-cli.ts";
import { readerIn } from "../child/reader.ts";
import { clusterOf } from "../cluster.ts";
import type { CommonFlags } from "../output.ts";
import { style } from "../render/style.ts";
import { consoleAssets, version } from "../shipped.ts";

const whole = (least: number, most: number, rule: string) =>
  z.string().regex(/^\d+$/, rule).transform(Number).pipe(z.number().min(least, rule).max(most, rule));

const originRule = "--public-origin is an address with no path, such as https://baton.example.com.";
const settingsSchema = z.object({
  port: whole(0, 65_535, "--port is a number from 0 to 65535."),
  maxRuns: whole(1, 256, "--max-runs is a number from 1 to 256."),
  publicOrigin: z
    .url({ protocol: /^https?$/, error: originRule })
    .transform((text) => new URL(text))
    .refine(({ href, origin }) => href === `${origin}/`, originRule)
    .transform(({ origin }) => origin)
    .optional(),
  userHeader: z
    .string()
    .regex(/^[\w-]+$/, "--user-header is a header's name, such as X-Forwarded-Email.")
    .optional(),
  token: z
    .string()
    .regex(/^[\w.~+/=-]{24,}$/, "BATON_CONSOLE_TOKEN is 24 or more characters of hex or base64."),
});

/** Serves until it is interrupted. The runs that it started then stop too, and can be resumed. */
export async function serve(flags: CommonFlags): Promise<void> {
  const chosenToken = process.env.BATON_CONSOLE_TOKEN;
  // No command of the workspace, and no agent, may see it.
  delete process.env.BATON_CONSOLE_TOKEN;
  const token = chosenToken || randomBytes(24).toString("base64url");
  const { data: settings, error } = settingsSchema.safeParse({ ...flags, token });
  if (error)
    throw new UsageError(error.issues.map(({ message }) => message).join("\n"), "See: baton serve --help");
  const root = requireWorkspace(process.cwd());
  readConfig(root);

  const { url } = await startConsole({
    ...settings,
    root,
    version,
    assets: consoleAssets,
    cli: (call, schema, options) => callCli(call, schema, { ...options, cwd: root }),
    reader: readerIn(root),
    shared: await clusterOf(root),
  });
  // A service's log must not hold a token that outlives the process.
  const link = chosenToken ? url : `${url}/#token=${token}`;
  const greeting = `Baton's console is at:\n\n  ${style.bold(link)}\n\n${style.dim("Stop it with Ctrl-C.")}`;
  process.stdout.write(`${flags.json ? JSON.stringify({ url, token }) : greeting}\n`);
}
