import type { Workflow } from "@baton-orchestrator/core";
import type { Role } from "@baton-orchestrator/precedent";
import fc from "fast-check";
import { expect, test } from "vitest";
import { preferredOrder } from "../src/publish/preferred-order.ts";
import { searchOrder } from "../src/publish/search-order.ts";

const flow: Role[] = ["schema", "generated", "population", "storage", "transform", "tests"];
const editsOf = (repos: Record<string, Role[]>) =>
  Object.entries(repos).map(([repo, roles]) => ({
    repo,
    places: roles.map((role) => ({ stage: role, role, order: flow.indexOf(role) })),
  }));

test.each<[Workflow["expect"], string]>([
  [["column-added"], "database registry service models suite"],
  [[], "database registry service models suite"],
  [["column-removed"], "models service registry database suite"],
  [["table-removed"], "models service registry database suite"],
  [["nulls-filled"], "registry service database models suite"],
  [["column-changed"], "database models registry service suite"],
])("orders %j as %s", (kinds, order) => {
  const edits = editsOf({
    suite: ["tests"],
    registry: ["schema"],
    service: ["generated", "population", "tests"],
    database: ["storage"],
    models: ["transform"],
  });
  expect(preferredOrder(kinds, edits)).toMatchObject({ repos: order.split(" "), cautions: [] });
});

test("warns of a drop that merges with its readers, before the writers have stopped", () => {
  const edits = editsOf({ service: ["population"], warehouse: ["storage", "transform"] });
  expect(preferredOrder(["column-removed"], edits)).toMatchObject({
    repos: ["warehouse", "service"],
    cautions: [{ repo: "warehouse" }],
  });
});

test.each([
  ["keeps the order where every state passes", "a b c ab ac bc", "a b c"],
  ["goes back from a dead end", "a b bc", "b c a"],
  ["joins only what it must", "a", "a bc"],
  ["joins all where nothing else passes", "", "abc"],
])("%s", async (_, sound, order) => {
  const steps = await searchOrder(
    [..."abc"],
    async (merged) => sound.split(" ").includes(merged.join("")),
    12,
  );
  expect(steps.map((step) => step.join("")).join(" ")).toBe(order);
});

test("passes only through states that it has seen pass, asks once of each, and stops at its limit", async () => {
  const repos = [..."abcde"];
  const property = fc.asyncProperty(fc.func(fc.boolean()), fc.nat(12), async (isSound, mostFailures) => {
    const asked: string[] = [];
    const ask = async (merged: string[]) => asked.push(merged.join("")) > 0 && isSound(merged.join(""));
    const steps = await searchOrder(repos, ask, mostFailures);
    expect(steps.flat().sort()).toEqual(repos);
    const states = steps.slice(1).map((_, index) =>
      steps
        .slice(0, index + 1)
        .flat()
        .sort()
        .join(""),
    );
    for (const state of states) expect(asked.includes(state) && isSound(state)).toBe(true);
    expect(new Set(asked).size).toBe(asked.length);
    expect(asked.filter((state) => !isSound(state)).length).toBeLessThanOrEqual(mostFailures);
  });
  await fc.assert(property, { seed: 7 });
});
