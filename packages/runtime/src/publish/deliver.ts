import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatPatches } from "@baton-orchestrator/repos";
import { titleOf } from "../branches.ts";
import type { Account } from "./account.ts";
import { describe } from "./describe.ts";
import { titleText } from "./markdown.ts";
import { bringUpToDate, openPullRequest } from "./pull-requests.ts";
import { push } from "./pushes.ts";
import type { Delivery, Session } from "./session.ts";
import { isHosted, type Parcel } from "./survey.ts";

/** Each step first looks at what is there, so that after a kill the whole can simply be done again. */
export async function deliver(session: Session, account: Account, parcels: Parcel[]): Promise<Delivery[]> {
  const title = titleText(titleOf(account.job));
  const unpushed = parcels.filter(isHosted).filter(({ lease, change }) => lease !== change.head);
  if (!session.options.dryRun) {
    // No pull request opens until every branch is there, so a hook that fails leaves no half of a set to review.
    for (const parcel of unpushed) await push(session, parcel);
    for (const parcel of parcels.filter(isHosted)) await openPullRequest(session, account, parcel, title);
  }

  // Only now is every link known.
  const deliveries: Delivery[] = [];
  for (const parcel of parcels) {
    const { repo, change, pullRequest } = parcel;
    if (!isHosted(parcel)) {
      deliveries.push(writePatch(session, parcel, title, describe(account, change)));
      continue;
    }
    const { body, isChanged } = await bringUpToDate(session, account, parcel);
    const actions: Delivery["actions"] = unpushed.includes(parcel) ? ["push"] : [];
    if (!pullRequest || isChanged) actions.push(pullRequest ? "update" : "open");
    deliveries.push({ repo, branch: change.branch, actions, title, body });
  }
  return deliveries;
}

function writePatch(
  session: Session,
  { repo, folder, change }: Parcel,
  title: string,
  body: string,
): Delivery {
  const out = join(session.folder.path, "patches");
  const [patch, description] = [join(out, `${repo}.patch`), join(out, `${repo}.md`)];
  if (!session.options.dryRun) {
    mkdirSync(out, { recursive: true });
    writeFileSync(patch, formatPatches(folder, change.base, change.head));
    writeFileSync(description, `# ${title}\n\n${body}\n`);
  }
  return { repo, branch: change.branch, actions: ["write-patch"], title, body, patch, description };
}
