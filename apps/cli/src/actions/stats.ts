import { requireWorkspace } from "@baton-orchestrator/repos";
import { readStats } from "@baton-orchestrator/runtime/stats";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { clusterOf } from "../cluster.ts";
import { type CommonFlags, print } from "../output.ts";
import { renderStats } from "../render/stats.ts";
import { shipped } from "../shipped.ts";

interface StatsFlags extends CommonFlags {
  since?: string;
  offline?: boolean;
  refresh?: boolean;
}

export async function stats({ since, offline, refresh, ...flags }: StatsFlags): Promise<void> {
  const options = { offline, refresh, since: since === undefined ? undefined : timeOf(since) };
  const root = requireWorkspace(process.cwd());
  const work = () => readStats(root, shipped, options);
  const figures = await ((await clusterOf(root))?.withHistory(work) ?? work());
  print(flags, figures, () => renderStats(figures));
}

function timeOf(text: string): Date {
  const [, amount, unit] = /^(\d{1,5}) ?([dw])$/.exec(text.trim().toLowerCase()) ?? [];
  if (unit) return new Date(Date.now() - Number(amount) * (unit === "w" ? 7 : 1) * 86_400_000);
  const date = new Date(text.trim());
  // Date takes the 31st of February for a day in March.
  if (date.toJSON()?.slice(0, 10) === text.trim()) return date;
  throw new UsageError(
    `--since cannot be "${text}".`,
    "Give a date such as 2026-01-31, or a span such as 30d or 12w.",
  );
}
