import type { Task } from "@baton-orchestrator/sdk";
import { markerFor, markerWords } from "@baton-orchestrator/sdk/toolkit";

/** The flag with which some files mark other fields as personal. */
export function markerIn({ files }: Task, among: readonly string[]): string | undefined {
  const texts = files.search(markerWords, among).map((file) => files.read(file) ?? "");
  return texts.map((text) => markerFor("true").exec(text)?.[0]).find(Boolean);
}
