import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { queryDuckdb, useTools } from "../support/tools.ts";
import { handed, replaceIn, Workspace } from "../support/workspace.ts";

useTools();

test("moves an entity from a file to a topic, proves its rows equal, and watches that they stay so", {
  tags: ["slow"],
}, async () => {
  const workspace = await Workspace.example("stream");
  const paused = await workspace.baton("run", "Migrate tracks from the CSV file to the catalog.tracks topic");
  expect(paused.phases.map(({ name }) => name)).toEqual([
    "Assessment",
    "Planning",
    "Population",
    "Validation",
    "Monitoring",
  ]);
  const brief = readFileSync(paused.handoff?.brief ?? "", "utf8");
  expect(brief).toContain("samples/topics/catalog.tracks.jsonl is a sample of it");
  expect(brief).toContain("readTopic<PlaylistMessage>");

  const sync = handed(paused, "ingest/src/sync.ts");
  replaceIn(sync, 'import { readCsv } from "./sources/csv.ts";\n', "");
  replaceIn(
    sync,
    'row of readCsv(join(input, "files/tracks.csv"))',
    'message of readTopic<object>(join(input, "topics/catalog.tracks.jsonl"))',
  );
  replaceIn(
    sync,
    "toTrack(row)",
    "toTrack(Object.fromEntries(Object.entries(message).map(([key, value]) => [key, String(value)])))",
  );
  const result = await workspace.resume(paused);
  expect(result).toMatchObject({ status: "done", verified: true, proof: { passed: true } });

  const output = workspace.path(`.baton/runs/${result.run}/output/after/warehouse.duckdb`);
  expect(
    await queryDuckdb(
      output,
      "SELECT title, release_year FROM dim_tracks WHERE track_id IN ('t-2', 't-3') ORDER BY track_id",
    ),
  ).toEqual([
    ['Vento, "Norte"', "2021"],
    ["Empty String", null],
  ]);
  expect(workspace.committed(result, "analytics/monitoring/rules/warehouse.rules.yml")).toMatch(
    /alert: Tracks\w*Parity/,
  );
});
