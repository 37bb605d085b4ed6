import { UsageError } from "@baton-orchestrator/sdk/host";

export function checkName(name: string): string {
  if (/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name) && name.length <= 64) return name;
  throw new UsageError(
    `${JSON.stringify(name)} will not do as a name.`,
    "Give lower-case words joined by hyphens, such as iceberg-tables, in at most 64 characters.",
  );
}

export function checkSummary(summary: string): string {
  const line = summary.trim();
  if (/^[^\p{Cc}\u2028\u2029]{1,200}$/u.test(line)) return line;
  throw new UsageError("That summary will not do.", "Give --summary one line of 1 to 200 characters.");
}
