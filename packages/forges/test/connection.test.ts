import { spawnSync } from "node:child_process";
import { describe, expect, it, vi } from "vitest";
import { environment } from "../../../test/support/git.ts";
import { scriptedForge } from "../../../test/support/scripted-forge.ts";
import { connectForge, ForgeError, gitEnvironment, requireToken } from "../src/index.ts";

const token = "0123456789abcdef";
const tokenVariables = ["TEST_FORGE_TOKEN"];
const text = { branch: "baton/tip", base: "main", title: "Add tip", body: "", draft: false };
const limited = (status, headers = {}, message = "") => ({ status, headers, body: { message } });

describe.for([
  ["github", "/api/v3/repos/acme/app/pulls"],
  ["gitlab", "/api/v4/projects/acme%2Fapp/merge_requests"],
  ["gitea", "/api/v1/repos/acme/app/pulls"],
])("%s", ([kind, path]) => {
  /** A forge that gives these replies, and then an empty list. */
  async function answering(...replies) {
    vi.stubEnv("TEST_FORGE_TOKEN", ` ${token}\r\n`);
    const next = () => replies.shift() ?? { body: [] };
    const { url, received } = await scriptedForge({ [`GET ${path}`]: next, [`POST ${path}`]: next });
    const waits = [];
    const sleep = async (ms) => void waits.push(ms);
    const forge = await connectForge({ kind, url, project: "acme/app", tokenVariables }, { sleep });
    return { forge, received, waits };
  }

  it.for([
    ["a 429", limited(429, { "retry-after": "7" }), 7000],
    ["a rate limit's 403", limited(403, { "retry-after": "7" }), 7000],
    ["a limit that names no time", limited(403, {}, "You have exceeded a secondary rate limit"), 60_000],
    ["a 502", limited(502), 1000],
  ])("H11: waits after %s", async ([, reply, wait]) => {
    const { forge, waits, received } = await answering(reply);
    expect([await forge.listOpen(), waits]).toEqual([[], [wait]]);
    expect(received.map(({ headers }) => headers.authorization)).toEqual(Array(2).fill(`Bearer ${token}`));
  });

  it("H11: waits longer each time that a limit names no time", async () => {
    const { forge, waits } = await answering(...Array(3).fill(limited(429)));
    expect([await forge.listOpen(), waits]).toEqual([[], [60_000, 120_000, 240_000]]);
  });

  it("H11: does not wait an hour for a spent allowance, and says when it ends", async () => {
    const headers = {
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset": `${Math.round(Date.now() / 1000) + 3570}`,
    };
    const { forge, waits } = await answering(limited(403, headers, "API rate limit exceeded"));
    await expect(forge.listOpen()).rejects.toMatchObject({ status: 429, next: "Try again in 60 min." });
    expect(waits).toEqual([]);
  });

  it("H11, H18: never retries a permission's 403, and hides the token in it", async () => {
    const { forge, received } = await answering(
      limited(403, {}, `${token} may not read https://ann:pw@example.com`),
    );
    const error = await forge.listOpen().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ForgeError);
    expect(error.message).toMatch(
      /answered 403 for acme\/app: \*\*\* may not read https:\/\/\*\*\*@example.com\.$/,
    );
    expect(received).toHaveLength(1);
  });

  it.for([limited(502), { drops: true }])("H7: sends a create once, after %j", async (reply) => {
    const { forge, received } = await answering(reply);
    await expect(forge.create(text)).rejects.toBeInstanceOf(ForgeError);
    expect(received).toHaveLength(1);
  });

  it("follows a redirect on its own host, and to no other", async () => {
    const other = await scriptedForge({});
    const to = (location) => ({ status: 301, headers: { location } });
    const { forge, received } = await answering(to(`${path}?moved=1`), to(`${other.url}${path}`));
    await expect(forge.listOpen()).rejects.toThrow("which is not sent its token");
    expect([received.length, other.received]).toEqual([2, []]);
  });

  it("says so when the server is something else", async () => {
    const { forge } = await answering(
      { headers: { "content-type": "text/html" }, body: "<html>" },
      { body: [{}] },
    );
    await expect(forge.listOpen()).rejects.toThrow("but with a web page");
    await expect(forge.listOpen()).rejects.toThrow(`did not answer as ${kind} does`);
  });
});

it("gives git the token for the forge's host alone", () => {
  const address = { kind: "gitlab", url: "https://git.example/sub", project: "a/b", tokenVariables };
  expect(gitEnvironment(address)).toEqual({});
  expect(() => requireToken(address)).toThrow("There is no token for git.example.");
  vi.stubEnv("TEST_FORGE_TOKEN", "a'b$(c)%s");
  vi.stubEnv("GIT_CONFIG_COUNT", "0");
  const env = { ...environment, ...gitEnvironment(address), GIT_TERMINAL_PROMPT: "0" };
  const fill = (url) =>
    spawnSync("git", ["credential", "fill"], { env, input: `url=${url}\n`, encoding: "utf8" }).stdout;
  expect(fill("https://git.example/sub/a/b.git")).toContain("password=a'b$(c)%s\n");
  expect(["https://other.example", "http://git.example", "https://git.example:8443"].map(fill)).toEqual([
    "",
    "",
    "",
  ]);
});
