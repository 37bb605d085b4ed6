import type { Edit } from "@baton-orchestrator/sdk";

/** dbt drops a new column from an incremental model, and exits 0, unless it is told otherwise. */
export function incrementalWarnings(edits: readonly Edit[]): string[] {
  return edits.flatMap(({ file, after }) => {
    if (!/materialized\s*=\s*["']incremental/.test(after ?? "")) return [];
    return /on_schema_change\s*=\s*["'](append_new|sync_all)/.test(after ?? "")
      ? `${file} is incremental, so its old rows stay NULL until a full refresh.`
      : `${file} is incremental. It gains the column only with on_schema_change set, or after a full refresh.`;
  });
}
