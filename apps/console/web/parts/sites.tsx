import type { Site } from "@baton-orchestrator/core";
import { Table } from "./table.tsx";

const actions = { edit: "Edit", create: "Create", generate: "Regenerate", review: "Review" };

export function Sites({ sites }: { sites: Site[] }) {
  const rows = sites.map(({ stage, action, repo, path, line, reason }) => [
    stage,
    actions[action],
    <code key="file">
      <span class="quiet">{repo}/</span>
      {path}
      {action !== "create" && <span class="quiet">:{line}</span>}
    </code>,
    <span key="why" class="quiet">
      {reason}
    </span>,
  ]);
  return <Table label="Places" headings={["Stage", "Action", "File", "Why"]} rows={rows} />;
}
