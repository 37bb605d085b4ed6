import { UsageError } from "@baton-orchestrator/sdk/host";
import { askGatesAgain } from "../gates/finished-run.ts";
import { isShut, type Overrides } from "../gates/overrides.ts";
import { readEarlierWork } from "./earlier-work.ts";
import type { Session } from "./session.ts";
import { Stop } from "./stop.ts";
import type { Survey } from "./survey.ts";

/** Refuses an unverified change, unless drafts were asked for. */
export function requireVerified(session: Session): void {
  const { run, changes } = session.report;
  // The proof of such a redo ran on edits that no pull request can take any more.
  const merged = readEarlierWork(session.folder)?.merged ?? [];
  const tooLate = changes
    .filter(({ repo }) => merged.includes(repo))
    .map(
      ({ repo, branch, files }) =>
        `${repo} is merged, yet the change now also needs ${files.join(", ")} there. Those edits are only on the local branch ${branch}.`,
    );
  if (tooLate.length > 0) session.report = { ...session.report, verified: false };
  session.result.warnings.push(...tooLate);
  if (session.report.verified || session.options.draft) return;
  throw new UsageError(
    [`The run ${run} is not verified.`, ...tooLate].join(" "),
    `See why with baton show ${run}, or publish it as a draft: baton publish ${run} --draft`,
  );
}

/** With `today`, the gates read the bases as they are now, where an owner may since have been named. */
export async function passGates(session: Session, overrides: Overrides, today?: Survey): Promise<void> {
  const tips = today?.standings.map(({ repo, tip, baseBranch }) => [repo, { commit: tip, ref: baseBranch }]);
  const gates = await askGatesAgain(
    session.host,
    session.folder,
    overrides,
    tips && Object.fromEntries(tips),
  );
  session.report = { ...session.report, gates };
  const shut = gates.filter(isShut);
  if (shut.length === 0) return;
  const message = shut.map(({ name, state, reason }) => `The gate ${name} is ${state}: ${reason}`).join("\n");
  const flags = shut.map(({ name }) => ` --override "${name}=REASON"`).join("");
  const next = `When it is clear, run: baton publish ${session.folder.id}\nTo go on regardless, add:${flags}`;
  throw new Stop({ message, next }, "blocked");
}
