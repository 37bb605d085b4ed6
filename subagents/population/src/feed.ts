import { inputs, type Task, z } from "@baton-orchestrator/sdk";

/** Where data is to come from, in the request's own words. */
export const feed = z.string().max(500).optional().describe("Where exactly will the data come from?");

const afterthought =
  /[,;]? \b(instead|rather than|in place of|not|now|going forward|from now on|as well|too|alongside|next to|in addition|besides|and keep|keep)\b.*$|, .*$/i;

/** The words for the new source alone, without those for the old one. */
export const bareFeed = (words = ""): string => words.replace(afterthought, "").trim();

export function sourceNamed(words: string, task: Task): string | undefined {
  const plain = words
    .replace(/\S*[_.]\w\S*/g, (name) => /\.(csv|parquet)$/.exec(name)?.[1] ?? "")
    .toLowerCase();
  // Code that says "file" or "event" shows little, but a request that does means it.
  const named = inputs.source.options.filter((source) =>
    new RegExp(`\\b${source.replace(/^.*-/, "")}s?\\b`).test(plain),
  );
  return task.sourcesIn(plain).sure ?? (named.length === 1 ? named[0] : undefined);
}
