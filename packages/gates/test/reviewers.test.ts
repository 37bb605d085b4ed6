import { expect, it } from "vitest";
import { ask } from "./gate-run.ts";

const sites = [
  { repo: "warehouse", path: "sql/orders.sql", stage: "models" },
  { repo: "app", path: "src/orders.js", stage: "service" },
];
const readBase = (repo, path) =>
  repo === "warehouse" && path === "CODEOWNERS" ? "/sql/ @acme/data\n* @acme/core\n!x @a\n" : undefined;
const named = ({ reviewers }) => reviewers.map(({ repo, name }) => `${repo} ${name}`);

it("blocks on a file with no owner, and only warns of a bad line", async () => {
  expect(await ask("reviewers", null, { sites, readBase })).toMatchObject({
    state: "blocked",
    reason: expect.stringContaining("Nobody owns app/src/orders.js."),
    reviewers: [{ repo: "warehouse", name: "@acme/core", why: "CODEOWNERS:2" }],
    details: [
      { blocks: true },
      { blocks: false, text: expect.stringContaining("warehouse/CODEOWNERS:3 is skipped") },
    ],
  });
});

it.each([
  [false, "clear"],
  [{ stages: "models" }, "clear"],
  [{ stages: "service" }, "blocked"],
  [{ entities: "Order" }, "blocked"],
  [{ entities: "refunds" }, "clear"],
])("with require: %j an unowned service is %s", async (require, state) => {
  expect(await ask("reviewers", { require }, { sites, readBase })).toMatchObject({ state });
});

it("adds the config's owners by path, stage and entity, each once", async () => {
  const owners = [
    { paths: "app/src", reviewers: "@ann" },
    { stages: "models", reviewers: ["@Acme/Core", "bo@acme.io"] },
    { entities: "refunds", reviewers: "@cy" },
    { paths: "app/**", stages: "models", reviewers: "@di" },
  ];
  const verdict = await ask("reviewers", { owners }, { sites, readBase });
  expect(verdict.state).toBe("clear");
  expect(named(verdict)).toEqual(["warehouse @acme/core", "warehouse bo@acme.io", "app @ann"]);
});

it.each([
  ["billingEmail", undefined, true],
  ["coupon", undefined, false],
  ["microphone", undefined, false],
  ["coupon", ["orders.coupon"], true],
  ["coupon", ["refunds.coupon"], false],
])("the field %s, with fields: %j, needs the privacy reviewers: %s", async (field, fields, isSensitive) => {
  const options = { require: false, privacy: { reviewers: "@acme/privacy", fields } };
  const verdict = await ask("reviewers", options, { sites, items: [{ entity: "orders", field }] });
  expect(named(verdict)).toEqual(isSensitive ? ["warehouse @acme/privacy", "app @acme/privacy"] : []);
});

it("does not take a privacy reviewer for an owner", async () => {
  const personalFields = () => [{ field: "coupon", why: "is marked" }];
  expect(await ask("reviewers", { privacy: { reviewers: "@p" } }, { personalFields })).toMatchObject({
    state: "blocked",
    reviewers: [{ name: "@p", why: "coupon is marked" }],
  });
});
