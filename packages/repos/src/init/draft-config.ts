import { type Files, type Role, roles } from "@baton-orchestrator/precedent";
import { Document, isMap, isSeq, visit } from "yaml";
import { type Checkout, Snapshot, splitFile } from "../snapshot.ts";
import { classify } from "./classify.ts";
import { globsByRole } from "./globs.ts";

export interface Draft {
  text: string;
  stages: { name: string; role: Role; repo: string; paths: string[]; checks?: string[] }[];
  /** What the user should look at. Each is also a comment in the text. */
  doubts: string[];
}

const testCommands: [file: string, holds: RegExp, command: string][] = [
  ["Makefile", /^test\s*:/m, "make test"],
  ["go.mod", /module/, "go test ./..."],
  ["package.json", /"test"\s*:\s*"(?!echo)/, "npm test"],
  ["pom.xml", /project/, "mvn --quiet test"],
  ["gradlew", /./, "./gradlew test"],
  ["dbt_project.yml", /name/, "dbt parse"],
];

function checkOf(repo: string, files: Files): string | undefined {
  const known = testCommands.find(([file, holds]) => holds.test(files.read(`${repo}/${file}`) ?? ""));
  const tests = files.list().filter((file) => file.startsWith(`${repo}/`) && /\/test_[^/]*\.py$/.test(file));
  const usesUnittest =
    tests.some((file) => files.read(file)?.includes("unittest")) &&
    !tests.some((file) => files.read(file)?.includes("pytest"));
  return (
    known?.[2] ??
    (tests.length === 0 ? undefined : usesUnittest ? "python3 -m unittest" : "python3 -m pytest")
  );
}

/** Works out a `baton.yaml` from what is committed in some repositories. It runs none of their code. */
export function draftConfig(checkouts: readonly (Checkout & { path: string })[]): Draft {
  const files = new Snapshot(checkouts);
  const dbtFolders = files.list().flatMap((file) => /^(.*\/)dbt_project\.yml$/.exec(file)?.[1] ?? []);

  const stages: Draft["stages"] = checkouts.flatMap(({ name: repo }) => {
    const classified = files.list().flatMap((file): [string, Role][] => {
      const role = file.startsWith(`${repo}/`) && classify(file, files, dbtFolders);
      return role ? [[splitFile(file).path, role]] : [];
    });
    const check = checkOf(repo, files);
    return Array.from(globsByRole(new Map(classified)), ([role, paths]) => ({
      name: checkouts.length > 1 ? `${repo}-${role}` : role,
      role,
      repo,
      paths,
      ...(check && role !== "docs" && role !== "generated" && { checks: [check] }),
    }));
  });
  stages.sort((a, b) => roles.indexOf(a.role) - roles.indexOf(b.role));

  const doubts = [
    ...stages
      .filter(({ role }) => role === "generated")
      .map(
        ({ name }) => `Stage ${name} holds generated files. Add the command that writes them, as generate.`,
      ),
    ...checkouts
      .filter(({ name }) => !checkOf(name, files))
      .map(({ name }) => `No test command was found in ${name}. Add checks, or its changes stay unverified.`),
    "There is no probe, so nothing proves that a column arrives. Add: probe: { repo: NAME, run: COMMAND }",
  ];

  const document = new Document({
    version: 1,
    repos: Object.fromEntries(checkouts.map(({ name, path }) => [name, { path }])),
    stages,
  });
  visit(document, {
    Pair(_, { key, value }) {
      if (isSeq(value) && String(key) !== "stages") value.flow = value.items.length <= 4;
      if (isMap(value) && value.has("path")) value.flow = true;
      if (isSeq(value) && String(key) === "stages") value.commentBefore = " In the order that data flows.";
    },
  });
  document.comment = doubts.map((doubt) => ` ${doubt}`).join("\n");
  return { text: document.toString({ lineWidth: 110 }), stages, doubts };
}
