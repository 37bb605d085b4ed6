import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { missingPrograms } from "../src/index.ts";
import { create, example, readTables, rowCounts, runConfigured, scratch, uncommitted } from "./support.ts";

test("this machine has what the shop needs", async () => {
  expect(await missingPrograms(example("shop"))).toEqual([]);
});

test("the checks pass and the generated headers are current", async () => {
  const workspace = await create("shop");
  await runConfigured(workspace, "checks");
  await runConfigured(workspace, "generate");
  expect(await uncommitted(workspace)).toBe("");
});

test("the probe fills every table, the same way each time", async () => {
  const [workspace, first, second] = await Promise.all([create("shop"), scratch(), scratch()]);
  await runConfigured(workspace, "run", first);
  await runConfigured(workspace, "run", second);

  const tables = readTables(join(first, "warehouse.db"));
  expect(rowCounts(tables)).toEqual({
    raw_customers: 6,
    raw_orders: 10,
    raw_refunds: 4,
    stg_customers: 6,
    stg_orders: 10,
    stg_refunds: 3,
    dim_customers: 6,
    fct_ledger: 11,
    fct_orders: 10,
    rpt_daily_revenue: 7,
  });
  expect(readTables(join(second, "warehouse.db"))).toEqual(tables);
  expect(JSON.stringify(tables)).not.toMatch(/coupon|loyalty/);
  expect(await uncommitted(workspace)).toBe("");
});

test("a field that is declared but not filled passes every check and arrives empty", async () => {
  const [workspace, out] = await Promise.all([create("shop"), scratch()]);
  await expect(runConfigured(workspace, "upgrade", out)).rejects.toThrow("no database to upgrade");
  await runConfigured(workspace, "run", out);
  const before = readTables(join(out, "warehouse.db"));

  const entity = join(workspace, "registry", "entities", "orders.py");
  const declared = await readFile(entity, "utf8");
  await writeFile(entity, declared.replace("    ],", '        Field("coupon_code", Type.STRING),\n    ],'));
  await writeFile(
    join(workspace, "warehouse", "migrations", "0005_add_coupon_code_to_orders.sql"),
    "alter table raw_orders add column coupon_code text;\n",
  );
  await expect(runConfigured(workspace, "checks")).rejects.toThrow("is stale");
  await runConfigured(workspace, "generate");
  await runConfigured(workspace, "checks");
  await runConfigured(workspace, "upgrade", out);

  expect(await readFile(join(out, "export", "orders.jsonl"), "utf8")).toContain('"coupon_code":null');
  expect(readTables(join(out, "warehouse.db"))).toEqual({
    ...before,
    raw_orders: before.raw_orders?.map((row) => ({ ...(row as object), coupon_code: null })),
  });
});
