import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { environment } from "./support/git.ts";
import { queryDuckdb, useTools } from "./support/tools.ts";
import { query, type Result, Workspace } from "./support/workspace.ts";

useTools();

/** Runs each request with no checks and merges it, so that the pipeline has to be run only once for all of them. */
async function runAll(
  example: string,
  requests: string[],
): Promise<{ workspace: Workspace; results: Result[] }> {
  const workspace = await Workspace.example(example);
  const results: Result[] = [];
  for (const request of requests) {
    const result = await workspace.baton("run", request, "--no-checks");
    expect(result, request).toMatchObject({ status: "done", usage: { modelCalls: 0 } });
    for (const { repo, branch } of result.changes) workspace.git(repo, "merge", "--ff-only", branch);
    results.push(result);
  }
  return { workspace, results };
}

const shell = (cwd: string, script: string) =>
  execa("sh", ["-ec", script], { cwd, env: environment, extendEnv: false });

// The source, the request, a query of the warehouse, and what the samples hold for it.
const arrivals = [
  [
    "cdc",
    "Add language (string) to listeners, like country",
    "language FROM dim_listeners WHERE listener_id = 2",
    "es-US",
  ],
  [
    "model",
    "Add upgrade_score (float) to listeners, from the ML model",
    "upgrade_score FROM dim_listeners WHERE listener_id = 1",
    "0.61",
  ],
  [
    "client-event",
    "Add output_device (string) to track_played",
    "output_device FROM fct_plays WHERE event_id = 'e-04'",
    "スピーカー",
  ],
  [
    "rpc",
    "Add promo_code (string) to subscriptions",
    "promo_code FROM fct_subscriptions WHERE subscription_id = 's-101'",
    "ÉTÉ-2025",
  ],
  [
    "topic",
    "Add cover_color (string) to playlists",
    "cover_color FROM dim_playlists WHERE playlist_id = 'p-1'",
    "amber",
  ],
  [
    "api",
    "Add record_label (string) to artists",
    "record_label FROM stg_artists WHERE artist_id = 'a-3'",
    "North Line",
  ],
  ["file", "Add isrc (string) to tracks", "isrc FROM dim_tracks WHERE track_id = 't-4'", "JPCD12300042"],
  [
    "lookup",
    "Carry country_name through to crm_contacts",
    "country_name FROM crm_contacts WHERE external_id = 3",
    "Japan",
  ],
  [
    "derived",
    "Add played_s to track_played, computed as played_ms / 1000",
    "played_s FROM fct_plays WHERE event_id = 'e-02'",
    "47",
  ],
  [
    "another name in the api",
    "Read artists.popularity from follower_count",
    "popularity FROM stg_artists WHERE artist_id = 'a-1'",
    "48200",
  ],
];

async function runStream() {
  const { workspace, results } = await runAll(
    "stream",
    arrivals.map(([, request]) => request),
  );
  await shell(
    workspace.root,
    "(cd ingest && buf generate && npm test); sh analytics/scripts/run-local.sh out",
  );
  const found = new Map();
  for (const [index, [source, , select]] of arrivals.entries()) {
    const rows = await queryDuckdb(workspace.path("out/warehouse.duckdb"), `SELECT ${select}`);
    found.set(source, { rows, inputs: results[index]?.inputs });
  }
  return found;
}

// The first test runs the pipeline for all of them.
let stream: ReturnType<typeof runStream> | undefined;

test.each(arrivals)(
  "a value arrives through %s",
  { tags: ["slow"] },
  async (source, _request, _select, value) => {
    stream ??= runStream();
    const { rows, inputs } = (await stream).get(source);
    expect(rows).toEqual([[value]]);
    if (inputs.like && !inputs.table) expect(inputs.source).toBe(source);
  },
);

test("a value arrives through app-database", async () => {
  const { workspace, results } = await runAll("shop", ["Add coupon_code (string) to orders"]);
  expect(results[0]?.inputs).toMatchObject({ source: "app-database" });
  await shell(
    workspace.root,
    "(cd service && python3 ../registry/codegen.py gen); sh warehouse/run_local.sh out",
  );
  const sql = "SELECT coupon_code FROM fct_orders WHERE order_id = 1004";
  expect(query(join(workspace.root, "out/warehouse.db"), sql)).toEqual([["ÉTÉ-2025"]]);
}, 240_000);
