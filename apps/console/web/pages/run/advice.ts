import type { Problem } from "@baton-orchestrator/core";

// The runtime words its next steps for a terminal. Here a button stands for the command.

/** The workflow that a stopped run says to use instead. */
export const offerIn = (problem: Problem | undefined) => /--workflow ([\w-]+)/.exec(problem?.next ?? "")?.[1];

export function adviceIn({ next }: Problem): string {
  return next
    .split(/(?<=\.) (?=[A-Z])|\n/)
    .filter((sentence) => !/: baton (resume|approve|publish) \w+$|--workflow|--override/.test(sentence))
    .join(" ");
}
