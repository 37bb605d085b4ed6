import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { readConfig } from "../../packages/repos/src/index.ts";
import { addSiteRule } from "../../packages/runtime/src/drafts/add-site-rule.ts";
import { withoutValues } from "../../packages/runtime/src/drafts/quote-change.ts";
import { decideDraft, listDrafts } from "../../packages/runtime/src/stats/index.ts";
import { commit } from "../support/git.ts";
import { request } from "../support/tiny-pipeline.ts";
import { handed, replaceIn, Workspace } from "../support/workspace.ts";
import { model, report, Scene } from "./support.ts";

function review(scene: Scene, field: string, edit: () => unknown) {
  const { run, branch } = scene.run(field);
  scene.git("switch", branch);
  edit();
  scene.git("switch", "main");
  scene.git("merge", "--no-ff", "--no-edit", branch);
  return run;
}

it("drafts from a reviewer's edits, and changes nothing until a person accepts", async () => {
  const scene = new Scene();
  const config = readFileSync(join(scene.root, "baton.yaml"), "utf8");
  const first = review(scene, "coupon", () => {
    scene.edit(report, "currency", "currency, coupon");
    scene.edit(model, "coupon", "nullif(coupon, 'WELCOME10') as coupon -- as for ann@shop.io");
    commit(scene.folder(), { "README.md": "Tidied.\n", "samples/orders.csv": "coupon\nWELCOME10\n" });
  });
  expect((await scene.stats()).drafts).toBe(2);
  const second = review(scene, "tip", () => {
    scene.edit(report, "coupon", "coupon, tip");
    scene.git("restore", "--source=main", model);
    commit(scene.folder());
  });
  await scene.stats();
  const [pin, exclusion, note, ...others] = listDrafts(scene.root);
  expect([pin.site, exclusion.site, others]).toEqual([
    { pin: [`app/${report}`], exclude: [], entity: "orders" },
    { pin: [], exclude: [`app/${model}`], entity: "orders" },
    [],
  ]);
  expect(pin.evidence).toEqual([expect.stringContaining(first), expect.stringContaining(second)]);
  expect(note.knowledge.text).toContain("-  coupon\n+  nullif(coupon, '…') as coupon\n");
  expect(readFileSync(join(scene.root, "baton.yaml"), "utf8")).toBe(config);
  expect(existsSync(join(scene.root, "knowledge"))).toBe(false);

  const { file } = decideDraft(scene.root, note.id, "accepted");
  expect([file, readFileSync(join(scene.root, file), "utf8")]).toEqual([
    `knowledge/transform/learned-${note.id}.md`,
    note.knowledge.text,
  ]);
  decideDraft(scene.root, exclusion.id.slice(0, 7), "rejected");
  scene.git("mv", report, "models/moved.sql");
  commit(scene.folder());
  expect(() => decideDraft(scene.root, pin.id, "accepted")).toThrow("There is no committed file");
  scene.git("reset", "--hard", "main^");
  decideDraft(scene.root, pin.id, "accepted");
  expect(readConfig(scene.root).sites).toEqual([pin.site]);

  review(scene, "toll", () => [scene.git("restore", "--source=main", model), commit(scene.folder())]);
  expect(await scene.stats()).toMatchObject({ drafts: 0, total: { merged: 3, unedited: 0 } });
});

it("drafts what worked on a retry, with no row of the failure", async () => {
  const workspace = Workspace.tiny();
  const paused = await workspace.baton("run", request, "--example", "id=1 -> welcome");
  expect(paused.error?.message).toContain("WELCOME");
  const file =
    paused.handoff?.subagent === "transform" ? "warehouse/models/fct_orders.sql" : "app/src/orders.js";
  replaceIn(
    handed(paused, file),
    ...(file.endsWith("sql")
      ? ["coupon", "lower(coupon) AS coupon"]
      : ["row.coupon", "row.coupon?.toLowerCase()"]),
  );
  expect(await workspace.resume(paused)).toMatchObject({ status: "done" });

  expect((await workspace.text("stats")).stdout).toBe(
    "No change has merged yet.\nNot in the share: 1 unpublished.\n\n1 draft to review: baton drafts",
  );
  const [{ id, path }] = listDrafts(workspace.root);
  expect((await workspace.text("drafts", "show", id)).stdout).toMatch(
    /failed the proof[\s\S]*\n {2}\+.*lower/i,
  );
  expect(readFileSync(path, "utf8")).not.toMatch(/welcome/i);
});

it.for([
  [
    "a.sql",
    "select 'it''s S3CR', $x$S3CR$x$, 'S3CR' /* S3CR */, 31337, 1, ''",
    "select '…''…', $…$, '…' , …, 1, ''",
  ],
  ["a.py", 'f(row["coupon_code"], """S3CR\n"S3CR" """, "Ж") # S3CR', 'f(row["coupon_code"], "…", "…")'],
  ["a.js", "a = /'/.test(b) ? 'S3CR' : `S3CR` / c; // S3CR", "a = /'/.test(b) ? '…' : `…` / c;"],
  ["a.sql", "select 'c:\\', 'S3CR'", undefined],
  ["a.yaml", "example: S3CR", undefined],
  ["tests/a.py", "S3CR = 1", undefined],
])("leaves the values out of %s", ([file, text, expected]) => {
  expect(withoutValues(`app/${file}`, text, ["couponCode"])).toBe(expected);
});

it("adds a site rule to any layout of baton.yaml, and keeps every other byte", () => {
  const layouts = [
    "version: 1",
    "# café\nversion: 1 # one\nstages:\n  - name: a\n\n# the end\n",
    "sites:\n- pin: a # why\n  entity: b\n\n# next\nversion: 1\n",
    "version: 1\nsites:\n    - { pin: a }",
    "sites: []\nversion: 1\n",
    "sites: [\n  { pin: a }, # why\n]\n",
    "---\n  version: 1\n  run: |\n    make\n...\n",
    '{"version": 1}\n',
  ];
  const text = fc.oneof(
    fc.string({ unit: "binary", minLength: 1 }),
    fc.constantFrom("null", "a: b", "1e3", "größe/[id].sql"),
  );
  fc.assert(
    fc.property(fc.constantFrom(...layouts), fc.boolean(), text, (layout, isFromWindows, file) => {
      const before = Buffer.from(isFromWindows ? `\uFEFF${layout.replaceAll("\n", "\r\n")}` : layout);
      const after = addSiteRule(before, { pin: [file], exclude: [], entity: "orders" });
      expect(parse(new TextDecoder().decode(after)).sites.at(-1)).toEqual({ pin: file, entity: "orders" });
      const start = [...before, -1].findIndex((byte, index) => byte !== after[index]);
      expect(
        Buffer.concat([after.subarray(0, start), after.subarray(start + after.length - before.length)]),
      ).toEqual(before);
      if (isFromWindows && layout.includes("\n")) expect(after.toString()).not.toMatch(/[^\r]\n/);
    }),
    { seed: 1 },
  );
});
