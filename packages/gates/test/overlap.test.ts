import { expect, it } from "vitest";
import { ask } from "./gate-run.ts";

const pull = (title, files = [], entities = undefined) => ({
  kind: "pull request",
  id: "warehouse#4",
  title,
  entities,
  files: async () => files,
});

it.each([
  ["Baton's, on the entity", pull("Add tip", [], ["Order"]), "all", "blocked"],
  [
    "Baton's, on another",
    pull("Add tip to order_items", ["warehouse/sql/orders.sql"], ["order_items"]),
    "all",
    "clear",
  ],
  ["Baton's, on a model of the entity", pull("Add total", [], ["fct_orders"]), "all", "blocked"],
  ["a person's that names it", pull("Speed up fct_orders"), "all", "blocked"],
  ["a person's that changes a site", pull("Tidy", ["warehouse/sql/orders.sql"]), "all", "blocked"],
  ["a person's on something else", pull("Fix borders", ["app/sql/orders.sql"]), "all", "clear"],
  ["a person's", pull("Speed up fct_orders"), "baton", "clear"],
  ["Baton's", pull("Add tip", [], ["orders"]), "none", "clear"],
])("a pull request, %s", async (_, open, pullRequests, state) => {
  const verdict = await ask("overlap", { pullRequests }, { otherPullRequests: async () => [open] });
  expect(verdict.state).toBe(state);
});

it("still shows the open runs when a forge cannot be asked", async () => {
  const otherPullRequests = () => Promise.reject(new Error("It is down."));
  const otherRuns = () => [{ kind: "run", id: "r0000002", title: "Add tip", entities: ["orders"] }];
  expect(await ask("overlap", true, { otherPullRequests })).toMatchObject({ state: "unknown" });
  expect(await ask("overlap", true, { otherPullRequests, otherRuns })).toMatchObject({
    state: "blocked",
    details: [{ id: "r0000002" }, { text: "It is down.", blocks: true }],
  });
});
