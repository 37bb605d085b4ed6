import type { RunSummary } from "@baton-orchestrator/runtime";
import { number } from "../format.ts";
import { useResource, useTitle } from "../hooks.ts";
import { RunList } from "../parts/run-list.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { withQuery } from "../route.ts";

const pageSize = 50;
const filters = {
  All: "",
  Waiting: "needs-input,blocked,interrupted,planned",
  Running: "running",
  Done: "done",
  Failed: "failed",
};

export function RunsPage({ query }: { query: URLSearchParams }) {
  useTitle("Runs");
  const [status, search] = [query.get("status") ?? "", query.get("search") ?? ""];
  const offset = Math.max(0, Math.trunc(Number(query.get("offset"))) || 0);
  const link = (change: object) => withQuery("#/runs", { status, search, ...change });
  const runs = useResource<RunSummary[]>(withQuery("runs", { status, search, offset, limit: pageSize }), {
    delayMs: search ? 150 : 0,
    everyMs: () => 3000,
  });
  const { total = 0 } = runs;
  const turn = (label: string, to: number) =>
    to > -pageSize && to < total ? (
      <a class="button" href={link({ offset: Math.max(0, to) })} onClick={() => scrollTo(0, 0)}>
        {label}
      </a>
    ) : null;

  return (
    <>
      <header class="heading">
        <h1>Runs</h1>
        <input
          type="search"
          aria-label="Search the runs"
          placeholder="Search by request, workflow or person"
          maxLength={200}
          defaultValue={search}
          onInput={(event) => location.replace(link({ search: event.currentTarget.value }))}
        />
      </header>
      <Tabs
        label="Status"
        tabs={Object.entries(filters).map(([label, value]) => ({
          label,
          href: link({ status: value }),
          isCurrent: value === status,
        }))}
      />
      <Loaded resource={runs}>
        {(page) =>
          page.length > 0 ? (
            <>
              <RunList runs={page} />
              <nav class="buttons pages" aria-label="Pages">
                <span class="quiet">
                  {number(offset + 1)} to {number(offset + page.length)} of {number(total)}
                </span>
                {turn("Newer", offset - pageSize)}
                {turn("Older", offset + pageSize)}
              </nav>
            </>
          ) : status || search || offset ? (
            <Empty title="No run matches">Try other words, or another status.</Empty>
          ) : (
            <Empty title="No runs yet">
              <a href="#/">Make a request</a>. Runs that are started in a terminal show here too.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
