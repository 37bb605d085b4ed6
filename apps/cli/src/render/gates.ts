import type { GateResult } from "@baton-orchestrator/core";
import { printable, style, table } from "./style.ts";

const mostDetails = 10;

/** A line for each gate, and under it what it found, whom it named and who overrode it. */
export function renderGates(gates: readonly GateResult[]): string {
  const lines = table(
    gates.map((gate) => [markOf(gate), gate.name, stateOf(gate), printable(gate.reason)]),
  ).split("\n");
  return gates
    .flatMap((gate, index) => [lines[index], ...linesUnder(gate).map((line) => `      ${line}`)])
    .join("\n");
}

function markOf({ state, overridden }: GateResult): string {
  if (overridden) return style.warn("!");
  return { clear: style.good("✓"), blocked: style.bad("✗"), unknown: style.warn("?") }[state];
}

const stateOf = ({ state, overridden }: GateResult) => (overridden ? "overridden" : state);

function linesUnder({
  reason,
  details = [],
  reviewers = [],
  overrides = [],
  overridden,
}: GateResult): string[] {
  const further = details.filter(({ text }) => !reason.includes(text));
  const hidden = further.length - mostDetails;
  const repos = [...new Set(reviewers.map(({ repo }) => repo))];
  const rows = repos.flatMap((repo) =>
    reviewers
      .filter((each) => each.repo === repo)
      .map(({ name, why }, index) => [index === 0 ? repo : "", printable(name), style.dim(printable(why))]),
  );
  return [
    ...further.slice(0, mostDetails).flatMap(({ text, blocks, url }) => {
      if (!blocks) return style.dim(printable(text));
      return url ? [printable(text), style.dim(`  ${printable(url)}`)] : printable(text);
    }),
    ...(hidden > 0 ? [style.dim(`and ${hidden} more, which --json lists`)] : []),
    ...(rows.length > 0 ? table(rows, undefined, "").split("\n") : []),
    ...overrides.map(({ by, reason }) =>
      style.warn(printable(`${overridden ? "Overridden" : "Overridden earlier"} by ${by}: ${reason}`)),
    ),
  ];
}
