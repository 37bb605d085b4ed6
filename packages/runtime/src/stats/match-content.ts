import { git } from "@baton-orchestrator/repos";
import type { Span } from "./find-edits.ts";
import { append, type Commit, type History } from "./history.ts";
import { type Landing, missingFrom } from "./landing.ts";

/** A run's work in one repository. */
export interface Sought extends Span {
  run: string;
  startedAt: string;
  files: string[];
}

const oldestMs = 90 * 86_400_000;
const mostFiles = 500;

/**
 * Finds work that landed with no trailer, as a patch or a reworded squash does: at least half of its files gained
 * and lost the same words, in commits that are no other run's. Edited work must be found too, or the share would
 * be too high, so it does not ask for the same lines.
 */
export function matchContent(folder: string, history: History, all: readonly Sought[]): Map<string, Landing> {
  const recent = all.filter(({ startedAt }) => Date.parse(startedAt) > Date.now() - oldestMs);
  const earliest = recent.reduce((time, each) => Math.min(time, startOf(each)), Date.now());
  const free = history.mainline.filter(
    ({ id, at, parents }) => parents[0] && Date.parse(at) >= earliest && !history.claimed.has(id),
  );
  const wanted = new Set(recent.flatMap(({ files }) => files));
  const touched = [...pathsOf(folder, free)].filter(
    ([, paths]) => paths.length <= mostFiles && paths.some((path) => wanted.has(path)),
  );
  const paths = new Set(touched.flatMap(([, each]) => each));
  const likely = recent.filter(
    ({ files }) => files.filter((path) => paths.has(path)).length * 2 >= files.length,
  );
  if (likely.length === 0) return new Map();

  const ids = new Set(touched.map(([id]) => id));
  const landed = wordsOf(folder, free.filter(({ id }) => ids.has(id)).map(spanOf));
  const byWord = new Map<string, number[]>();
  history.mainline.forEach(({ id }, position) => {
    for (const words of landed.get(id) ?? []) for (const word of words) append(byWord, word, position);
  });
  const missing = missingFrom(
    folder,
    likely.map(({ head }) => head),
  );
  const proposed = wordsOf(
    folder,
    likely.filter(({ head }) => !missing.has(head)),
  );

  const landings = new Map<string, Landing>();
  // Of two runs that made the same change, the later is the one that was used.
  for (const each of likely.sort((a, b) => startOf(b) - startOf(a))) {
    const fits = (position: number) => {
      const { id, at } = history.mainline[position] as Commit;
      return Date.parse(at) >= startOf(each) && !history.claimed.has(id);
    };
    const files = proposed.get(each.head) ?? [];
    const found = files.flatMap((words) => {
      const [rarest = [], ...others] = words
        .map((word) => byWord.get(word) ?? [])
        .sort((a, b) => a.length - b.length);
      return (
        rarest.find((position) => fits(position) && others.every((list) => list.includes(position))) ?? []
      );
    });
    if (found.length === 0 || found.length * 2 < files.length) continue;
    landings.set(each.run, history.between(Math.min(...found), Math.max(...found)));
    for (const position of found) history.claimed.add(history.mainline[position]?.id ?? "");
  }
  return landings;
}

/** Git keeps whole seconds. */
const startOf = ({ startedAt }: Sought) => Math.floor(Date.parse(startedAt) / 1000) * 1000;
const spanOf = ({ id, parents }: Commit): Span => ({ base: parents[0] ?? "", head: id });

function diffsOf(folder: string, spans: readonly Span[], flags: string[]): string {
  const input = spans.map(({ base, head }) => `${head} ${base}\n`).join("");
  return input && git(folder, ["diff-tree", "--stdin", "-r", "--no-renames", ...flags], { input });
}

function pathsOf(folder: string, commits: readonly Commit[]): Map<string, string[]> {
  const paths = new Map<string, string[]>();
  let head = "";
  for (const [, path, id] of diffsOf(folder, commits.map(spanOf), ["-z"]).matchAll(
    /:[^\0]+\0([^\0]+)\0|(\w+)\0/g,
  )) {
    if (path) append(paths, head, path);
    else head = id ?? "";
  }
  return paths;
}

/** For each span's head and each of its files: the words that became more or fewer, each marked with the file. */
function wordsOf(folder: string, spans: readonly Span[]): Map<string, string[][]> {
  const byHead = new Map<string, string[][]>();
  for (const patch of diffsOf(folder, spans, ["-U0", "--no-ext-diff", "--no-textconv"]).split(
    /^(?=[0-9a-f]{40,64}$)/m,
  )) {
    const [head = "", ...files] = patch.split(/^diff --git /m);
    for (const file of files) {
      const counts = new Map<string, number>();
      for (const line of file.slice(file.indexOf("\n@@")).match(/^[-+].*/gm) ?? [])
        for (const word of line.match(/[\p{L}\p{N}_]+/gu) ?? [])
          counts.set(word, (counts.get(word) ?? 0) + (line.startsWith("+") ? 1 : -1));
      const name = file.slice(0, file.indexOf("\n"));
      const words = [...counts].flatMap(([word, count]) =>
        count === 0 ? [] : `${name} ${Math.sign(count)} ${word}`,
      );
      if (words.length > 0) append(byHead, head.trim(), words);
    }
  }
  return byHead;
}
