import { mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { commit, environment, temporaryFolder } from "./support/git.ts";
import { streamWithout, warehouseOf } from "./support/stream.ts";
import { useTools } from "./support/tools.ts";
import { baton, handed, type Result, replaceIn, Workspace } from "./support/workspace.ts";

useTools();

const timeout = 600_000;
const subscription = "protos/proto/stream/v1/subscription.proto";
const addDiscount = "Add discount_cents (integer) to subscriptions";

/** Subscription has the fields 1 to 9. Now 10 is reserved, and only git knows of an 11. */
function retireNumbers(workspace: Workspace): void {
  replaceIn(workspace.path(subscription), "started_at = 9;", "started_at = 9;\n  string seats = 11;");
  commit(workspace.path("protos"));
  replaceIn(workspace.path(subscription), "string seats = 11;", "reserved 10;");
  commit(workspace.path("protos"));
}

describe("one run that adds a field from each of several sources", () => {
  const workspace = new Workspace(realpathSync(mkdtempSync(join(tmpdir(), "baton test "))));
  let result: Result;
  const built = (sql) => warehouseOf(workspace, result, "after")(sql);
  const upgraded = (sql) => warehouseOf(workspace, result, "upgraded-head")(sql);

  afterAll(() => rmSync(workspace.root, { recursive: true, force: true }));
  beforeAll(async () => {
    await workspace.text("demo", "--pipeline", "stream", "--no-run", ".");
    retireNumbers(workspace);
    replaceIn(workspace.path("ingest/samples/api/artists.page-2.json"), "1250000", "9007199254740993");
    commit(workspace.path("ingest"));
    const fields = [
      "discount_cents (integer) to subscriptions",
      "cover_color (string) to playlists",
      "follower_count (bigint) to artists",
      "bpm (integer) to tracks",
      "language (string) to listeners",
      "upgrade_score (float) to listeners",
      "buffering_ms (integer) to track_played",
    ];
    result = await workspace.baton("run", `Add ${fields.join(", ")}`);
  }, timeout);

  test("is verified with no model", () => {
    expect(result.error).toBeUndefined();
    expect(result).toMatchObject({
      status: "done",
      verified: true,
      values: "confirmed",
      proof: { upgrade: "passed" },
      usage: { modelCalls: 0 },
    });
  });

  test("a topic's latest value and a file's cell reach the marts", async () => {
    expect(await built("FROM dim_playlists SELECT playlist_id, cover_color ORDER BY 1")).toEqual([
      ["p-1", "amber"],
      ["p-2", "red"],
      ["p-3", null],
    ]);
    const tempos = await built("FROM dim_tracks SELECT bpm ORDER BY track_id");
    expect(tempos.flat()).toEqual(["72", "96", "184", null, "0"]);
  });

  test("P1: an incremental model that is already built gains the column, and the report warns of its old rows", async () => {
    const sql = "FROM fct_plays SELECT buffering_ms ORDER BY event_id";
    expect((await built(sql)).flat()).toEqual(["120", "0", "860", null, "45", null]);
    expect((await upgraded(sql)).flat()).toEqual(Array(6).fill(null));
    expect(result.notes).toContainEqual(expect.stringMatching(/fct_plays.sql .* old rows stay NULL/));
  });

  test("P9: a column that the connector did not capture, and a model's score, reach the marts", async () => {
    expect(await built("FROM dim_listeners SELECT listener_id, language, upgrade_score ORDER BY 1")).toEqual([
      ["1", "pt-PT", "0.61"],
      ["2", "es-US", "0"],
      ["3", "ja", "0.27"],
      ["4", null, null],
      ["9007199254740993", "de", null],
    ]);
  });

  test("P3: the other branch of a UNION gets a typed NULL in the same position", async () => {
    const sql = `FROM fct_track_activity SELECT activity, played_ms, buffering_ms, typeof(buffering_ms)
      WHERE event_id IN ('e-01', 'e-03') ORDER BY event_id`;
    expect(await built(sql)).toEqual([
      ["played", "215000", "120", "INTEGER"],
      ["skipped", "3200", null, "INTEGER"],
    ]);
  });

  test("P4: a SELECT * view that PostgreSQL already has shows the column after the migration", async () => {
    const rows = await upgraded(
      "FROM raw.active_subscriptions SELECT discount_cents ORDER BY subscription_id",
    );
    expect(rows.flat()).toEqual(["200", "0", "1099"]);
  });

  test("P5: the field's number is above the reserved one and the one that git shows was deleted", () => {
    expect(workspace.committed(result, subscription)).toContain("optional int32 discount_cents = 12;");
  });

  test("P6: zero and absent in an RPC response arrive as 0 and NULL", async () => {
    const rows = await built("FROM fct_subscriptions SELECT discount_cents ORDER BY subscription_id");
    expect(rows.flat()).toEqual(["200", "0", null, "1099"]);
  });

  test("P10: a 64-bit integer in an API's JSON keeps every digit", async () => {
    const rows = await built("FROM stg_artists SELECT follower_count ORDER BY artist_id");
    expect(rows.flat()).toEqual(["48200", "0", "9007199254740993"]);
  });

  test("P17: the committed code is what buf generates", async () => {
    const generated = "ingest/src/gen/stream/v1/subscription_pb.ts";
    const clones = workspace.cloneBranches(result);
    await execa("buf", ["generate"], { cwd: join(clones, "ingest"), env: environment });
    expect(workspace.committed(result, generated)).toContain("discountCents");
    expect(workspace.committed(result, generated)).toBe(
      readFileSync(join(clones, generated), "utf8").trimEnd(),
    );
  });
});

test("P1: the upgrade catches an incremental model that ignores the column, which a fresh build hides", {
  tags: ["slow"],
}, async () => {
  const workspace = await streamWithout({ checks: /./ });
  const model = workspace.path("analytics/models/marts/fct_plays.sql");
  replaceIn(model, "unique_key=", "on_schema_change='ignore', unique_key=");
  commit(workspace.path("analytics"));

  const result = await workspace.baton("run", "Add buffering_ms (integer) to track_played");

  expect(result).toMatchObject({
    verified: false,
    error: { message: expect.stringMatching(/After the upgrade: .*fct_plays/) },
  });
  expect(result.notes).toContainEqual(expect.stringContaining("dbt build --full-refresh --select fct_plays"));
  expect(await warehouseOf(workspace, result, "after")("FROM fct_plays SELECT max(buffering_ms)")).toEqual([
    ["860"],
  ]);
});

test("P5: P6: P17: refuses a person's used number, lost presence and edit of generated code", async () => {
  const workspace = await streamWithout({ probe: true, checks: /./ });
  retireNumbers(workspace);
  const paused = await workspace.baton("run", addDiscount, "--engine", "handoff");
  let declared = "reserved 10;";
  const declare = async (field) => {
    replaceIn(handed(paused, subscription), declared, `reserved 10; ${field}`);
    declared = `reserved 10; ${field}`;
    return (await workspace.resume(paused)).error?.message;
  };

  expect(await declare("optional int32 discount_cents = 10;")).toContain("it is reserved. Take 12.");
  expect(await declare("optional int32 discount_cents = 11;")).toContain("old messages hold seats under it");
  expect(await declare("int32 discount_cents = 12;")).toContain("without optional");
  const generated = handed(paused, "ingest/src/gen/stream/v1/subscription_pb.ts");
  replaceIn(generated, "  plan: string;", "  plan: string;\n  discountCents?: number;");
  expect(await declare("optional int32 discount_cents = 12;")).toContain(
    "differs from what its generator writes",
  );
});

test("P17: stops when buf's plugin is missing, and changes nothing", async () => {
  const workspace = await streamWithout({ probe: true, checks: /./ });
  replaceIn(workspace.path("ingest/buf.gen.yaml"), "protoc-gen-es", "protoc-gen-not-installed");
  commit(workspace.path("ingest"));

  expect(await workspace.baton("run", addDiscount)).toMatchObject({
    status: "failed",
    changes: [],
    error: { message: expect.stringContaining("cannot be run"), next: expect.stringContaining("Install") },
  });
});

test("the monitoring check fails on an alert whose metric no query gives, and on no rules", async () => {
  const workspace = await Workspace.example("stream");
  const check = () =>
    execa("sh", ["scripts/check-monitoring.sh"], { cwd: workspace.path("analytics"), reject: false });
  const rules = workspace.path("analytics/monitoring/rules/warehouse.rules.yml");
  replaceIn(rules, "country_null_ratio", "city_null_ratio");
  expect(await check()).toMatchObject({ failed: true, stderr: expect.stringContaining("no query gives") });
  rmSync(rules);
  expect(await check()).toMatchObject({ failed: true });
});

test("the demo says what is missing, and how to get it", async () => {
  const bare = temporaryFolder();
  symlinkSync(process.execPath, join(bare, "node"));
  const { exitCode, stderr } = await baton(bare, ["demo", "--pipeline", "stream"], { PATH: bare });
  expect(exitCode).toBe(2);
  expect(stderr).toContain("dbt, buf, protoc-gen-es, initdb, promtool");
  const [, installer = ""] = /sh "(.*)"\)/.exec(stderr) ?? [];
  expect(readFileSync(installer, "utf8")).toContain("dbt-duckdb");
});
