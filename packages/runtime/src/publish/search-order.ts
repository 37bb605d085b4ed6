/** The ways to choose `size` of some items, those with the earliest items first. */
function* choicesOf(items: readonly string[], size: number): Generator<string[]> {
  if (size === 0) return yield [];
  for (const [index, item] of items.entries())
    for (const rest of choicesOf(items.slice(index + 1), size - 1)) yield [item, ...rest];
}

/**
 * Splits repositories into steps, so that the state after each step but the last is sound. It keeps the largest
 * step as small as it can, and otherwise stays close to the given order. It asks about each state once, and after
 * `mostFailures` unsound ones puts all that is left into one step.
 */
export async function searchOrder(
  repos: readonly string[],
  isSound: (merged: string[]) => Promise<boolean>,
  mostFailures: number,
): Promise<string[][]> {
  const verdicts = new Map<string, boolean>();
  let failures = 0;

  const stepsAfter = async (
    merged: string[],
    largest: number,
    deadEnds: Set<string>,
  ): Promise<string[][] | undefined> => {
    const left = repos.filter((repo) => !merged.includes(repo));
    for (let size = 1; size <= largest; size++) {
      if (size === left.length) return [left];
      for (const step of choicesOf(left, size)) {
        if (failures >= mostFailures) return [left];
        const state = repos.filter((repo) => merged.includes(repo) || step.includes(repo));
        const key = JSON.stringify(state);
        if (!verdicts.has(key)) {
          verdicts.set(key, await isSound(state));
          if (!verdicts.get(key)) failures++;
        }
        if (!verdicts.get(key) || deadEnds.has(key)) continue;
        const rest = await stepsAfter(state, largest, deadEnds);
        if (rest) return [step, ...rest];
        deadEnds.add(key);
      }
    }
    return undefined;
  };

  for (let largest = 1; largest <= repos.length; largest++) {
    const steps = await stepsAfter([], largest, new Set());
    if (steps) return steps;
  }
  return [];
}
