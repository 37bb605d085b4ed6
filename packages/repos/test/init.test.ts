import type { Role } from "@baton-orchestrator/precedent";
import { StageMap } from "@baton-orchestrator/sdk/host";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { createRepository, git, temporaryFolder } from "../../../test/support/git.ts";
import { configSchema } from "../src/config.ts";
import { draftConfig } from "../src/init/draft-config.ts";
import { globsByRole } from "../src/init/globs.ts";

test("drafts a valid config, in the order that data flows", () => {
  const folder = createRepository(temporaryFolder(), {
    "go.mod": "module rides\n",
    "api/ride.proto": 'syntax = "proto3";\n',
    "api/ride.pb.go": "package api\n",
    "cmd/main.go": "package main\n",
    "db/migrations/001_rides.sql": "CREATE TABLE rides (id INT);\n",
    "db/views/größe.sql": "SELECT id FROM rides;\n",
    "docs/tables.md": "# Tables\n",
    "vendor/lib/lib.go": "package lib\n",
  });
  const { text, doubts } = draftConfig([
    { name: "app", path: ".", folder, commit: git(folder, "rev-parse", "HEAD") },
  ]);

  expect(configSchema.parse(parse(text)).stages).toMatchObject([
    { role: ["schema"], paths: ["api/*.proto"], checks: ["go test ./..."] },
    { role: ["generated"], paths: ["api/*.pb.go"] },
    { role: ["population"], paths: ["cmd/**"] },
    { role: ["storage"], paths: ["db/migrations/**"] },
    { role: ["transform"], paths: ["db/views/**"] },
    { role: ["docs"], paths: ["docs/**"] },
  ]);
  expect(doubts.join()).toContain("generated files");
});

test("the globs put every file in a stage of its own role", () => {
  const path = fc
    .tuple(
      fc.array(fc.constantFrom("a/", "b c/", "[id]/", "(shop)/"), { maxLength: 2 }),
      fc.constantFrom("x", "y", "z.v2"),
      fc.constantFrom(".go", ".sql"),
    )
    .map(([folders, name, extension]) => folders.join("") + name + extension);
  const role = fc.constantFrom<Role>("schema", "generated", "population", "storage", "transform");
  fc.assert(
    fc.property(fc.array(fc.tuple(path, role)), (pairs) => {
      const roles = new Map(pairs);
      const stages = Array.from(globsByRole(roles), ([name, paths]) => ({
        name,
        roles: [name],
        repo: "app",
        paths,
      }));
      const map = new StageMap(stages);
      for (const [file, expected] of roles) expect(map.placeOf(`app/${file}`)?.stage, file).toBe(expected);
    }),
    { seed: 20_251, numRuns: 500 },
  );
});
