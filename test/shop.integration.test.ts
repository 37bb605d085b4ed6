import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { git, writeFiles } from "./support/git.ts";
import { query, Workspace } from "./support/workspace.ts";

const repos = ["registry", "service", "warehouse"];

test("carries a field through Python, C++ and SQL, and leaves the checkouts alone", async () => {
  const workspace = await Workspace.example("shop");
  writeFiles(workspace.root, { "service/src/orders.cpp": "half-written" });
  const before = repos.map((repo) => workspace.stateOf(repo));

  const result = await workspace.baton(
    "run",
    "Add coupon_code (string) to orders, from the app database, like currency",
  );

  expect(result).toMatchObject({ exitCode: 0, status: "done", verified: true, values: "confirmed" });
  expect(result.changes.map(({ repo }) => repo)).toEqual(repos);
  expect(repos.map((repo) => workspace.stateOf(repo))).toEqual(before);

  const clones = workspace.cloneBranches(result);
  await execa("sh", ["run_local.sh", clones], { cwd: join(clones, "warehouse") });
  const sql = "SELECT order_id, coupon_code FROM fct_orders WHERE order_id <= 1004 ORDER BY 1";
  expect(query(join(clones, "warehouse.db"), sql)).toEqual([
    [1001, "WELCOME10"],
    [1002, null],
    [1003, "SPRING25"],
    [1004, "ÉTÉ-2025"],
  ]);

  const service = join(clones, "service");
  git(service, "checkout", "origin/main", "--", "src");
  expect(await execa("make", ["test"], { cwd: service, reject: false, all: true })).toMatchObject({
    failed: true,
    all: expect.stringContaining("coupon_code"),
  });
}, 300_000);
