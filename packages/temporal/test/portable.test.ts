import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { clusterSchema } from "../../repos/src/cluster-config.ts";
import { toLocal, toStored } from "../src/mirror/portable.ts";
import { explainMissing } from "../src/queue/sdk.ts";

const placeAt = (root: string) => ({ root, repos: {}, folder: `${root}/.baton/runs/r1` });
const roots = fc
  .array(fc.constantFrom("app", "é", '"', "\\", "$&", " "), { minLength: 1 })
  .map((parts) => `/${parts.join("")}`);

it("moves a report's paths from one machine to another, and no other text", () => {
  const reportAt = (root: string, other: string) => ({
    brief: `${placeAt(root).folder}/brief.md`,
    site: `src${other}/a.js`,
  });
  fc.assert(
    fc.property(roots, roots, (from, to) => {
      const stored = toStored(
        "report.json",
        Buffer.from(JSON.stringify(reportAt(from, from))),
        placeAt(from),
      );
      expect(JSON.parse(toLocal("report.json", stored, placeAt(to)).toString())).toEqual(reportAt(to, from));
    }),
    { seed: 1 },
  );
});

it("keeps every byte of a log", () => {
  fc.assert(
    fc.property(fc.uint8Array().map(Buffer.from), (log) => {
      expect(toLocal("agent/01.log", toStored("agent/01.log", log, placeAt("/a")), placeAt("/b"))).toEqual(
        log,
      );
    }),
    { seed: 1 },
  );
});

it("points a setup at this machine's clones", () => {
  const setup = { run: "r1", config: { repos: { app: { path: "/home/ann/app", base: "main" } } } };
  const place = { ...placeAt("/srv"), repos: { app: { path: "app" } } };
  expect(JSON.parse(toLocal("setup.json", Buffer.from(JSON.stringify(setup)), place).toString())).toEqual({
    run: "r1",
    config: { repos: { app: { path: "app", base: "main" } } },
  });
});

it.each([
  [{ postgres: "postgres://baton:hunter2@db/baton" }, /BATON_POSTGRES_PASSWORD/],
  [{ postgres: "postgres://db/baton?password=hunter2" }, /BATON_POSTGRES_PASSWORD/],
  [{ postgres: "db:5432" }, /postgres:\/\/USER/],
  [{ temporal: "http://temporal:7233" }, /HOST:PORT/],
  [{ temporal: { address: "temporal:7233", tls: { cert: "me.pem" } } }, /both cert and key/],
  [{ name: 'a"; DROP' }, /lower-case letters/],
])("refuses the cluster %j", (change, why) => {
  const { error } = clusterSchema.safeParse({
    postgres: "postgres://db/baton",
    temporal: "temporal:7233",
    ...change,
  });
  expect(error?.message).toMatch(why);
  expect(error?.message).not.toContain("hunter2");
});

it("names the very packages that Baton takes as peers, when they are missing", () => {
  const { peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const wanted = Object.entries(peerDependencies).filter(([name]) => name.startsWith("@temporalio/"));
  const next = expect.stringContaining(`npm install ${wanted.map((each) => each.join("@")).join(" ")}`);
  const missing = Object.assign(new Error(), { code: "ERR_MODULE_NOT_FOUND" });
  expect(() => explainMissing("worker")(missing)).toThrow(expect.objectContaining({ next }));
});
