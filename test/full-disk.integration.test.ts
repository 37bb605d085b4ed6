import { execa } from "execa";
import { expect, test } from "vitest";
import { environment, temporaryFolder } from "./support/git.ts";
import { config, request } from "./support/tiny-pipeline.ts";
import { bin, Workspace } from "./support/workspace.ts";

test("a disk that fills during a check is no failed check, and the run goes on once there is room", async () => {
  const disk = temporaryFolder();
  const fillOnce = `test -e '${disk}/filled' || { touch '${disk}/filled'; cat /dev/zero >'${disk}/ballast'; }`;
  const workspace = Workspace.tiny({
    "baton.yaml": config.replace("node test/orders.test.js", () => fillOnce),
  });
  const script = `cp -a "$1/." . && baton() { node "$0" "$@" --json | tr -d '\\n'; echo; }
    baton run "$2"; baton runs; rm ballast; baton resume "$(ls .baton/runs)"`;
  const small = ["--dev-bind", "/", "/", "--size", String(8 * 1024 ** 2), "--tmpfs", disk, "--chdir", disk];
  const { stdout } = await execa("bwrap", [...small, "sh", "-c", script, bin, workspace.root, request], {
    env: environment,
    extendEnv: false,
  });

  const [stopped, listed, resumed] = stdout.split("\n").map((line) => JSON.parse(line));
  expect(stopped).toMatchObject({
    status: "failed",
    error: {
      message: expect.stringContaining("The disk is full"),
      next: expect.stringContaining(`baton resume ${stopped.run}`),
    },
  });
  expect(listed).toMatchObject([{ run: stopped.run }]);
  expect(resumed).toMatchObject({ status: "done", verified: true });
});
