import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { startGitea } from "../../../test/support/gitea.ts";
import { config, tinyPipeline } from "../../../test/support/tiny-pipeline.ts";
import { tools } from "../../../test/support/tools.ts";
import { Workspace } from "../../../test/support/workspace.ts";
import { serve } from "./serve.ts";
import { storeRun } from "./stored-runs.ts";

const markup = "<img><script>confirm(1)</script>";

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: join(tools, "bin/chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
});
afterAll(() => browser?.close());

/** `mishaps` gathers uncaught errors, what the page's policy refused, dialogs, and calls to anywhere else. */
async function open(url: string, token: string) {
  // Animations would cost more CPU than all the rest.
  const page = await browser.newPage({ reducedMotion: "reduce" });
  onTestFinished(() => page.close());
  page.setDefaultTimeout(90_000);
  const mishaps: string[] = [];
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("dialog", (dialog) => mishaps.push(dialog.message()));
  page.on("console", (line) => /Content Security|Trusted/i.test(line.text()) && mishaps.push(line.text()));
  page.on("request", (request) => request.url().startsWith(url) || mishaps.push(request.url()));
  await page.goto(`${url}/#token=${token}`);
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const sees = (text: string | RegExp) => page.getByText(text, { exact: true }).first().waitFor();
  return { page, mishaps, button, sees };
}

it("takes a request, asks a question, shows the run, its diff and its proof, and publishes to Gitea", async () => {
  const gitea = await startGitea();
  onTestFinished(gitea.stop);
  const workspace = Workspace.tiny({
    "app/src/orders.js": tinyPipeline["app/src/orders.js"].replace("  };", `  }; // ${markup}`),
  });
  // The check waits for the test, so that the run is seen while it is going.
  const release = workspace.path("release");
  const check = `until [ -e '${release}' ]; do sleep 0.2; done; node test/orders.test.js`;
  writeFileSync(
    workspace.path("baton.yaml"),
    `${config.replace("node test/orders.test.js", check)}forge: gitea\n`,
  );
  for (const repo of ["app", "warehouse"]) await gitea.addRepository(repo, workspace.path(repo));
  const { url, token } = await serve(workspace.root, [], { GITEA_TOKEN: gitea.token });
  const { page, mishaps, button, sees } = await open(url, token);
  const stations = (state: string) => page.locator(`.station.${state} b`).allTextContents();

  const request = `Add coupon to orders, like currency. ${markup}`;
  await page.getByLabel("What should change?").fill(request);
  await page.getByLabel("Workflow").selectOption("add-field");
  await sees("1 question left");
  expect(page.url()).not.toContain(token);
  expect(await page.getByLabel("What is the field called?").inputValue()).toBe("coupon");
  expect(await stations("planned")).toContain("landing");
  await page.keyboard.press("Control+Enter");

  await sees("Baton has a question");
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(request);
  await page.getByLabel("What is the field's type?").selectOption("string");
  // It is disabled until the process that asked has ended, and a key does not wait for that.
  await button("Answer and go on").and(page.locator(":enabled")).press("Enter");

  await page.locator(".station.active", { hasText: "service" }).waitFor();
  await sees("Running");
  expect(await stations("reached")).toContain("landing");
  writeFileSync(release, "");
  await sees("Verified");
  expect(await stations("reached")).toEqual(["config", "codegen", "service", "landing", "models"]);

  await page.getByRole("link", { name: "Changes" }).click();
  const mapper = page.getByRole("table", { name: "The changes to app/src/orders.js" });
  expect(await mapper.locator(".added").textContent()).toContain("coupon: row.coupon");
  expect(await mapper.locator(".hljs-comment").textContent()).toBe(`// ${markup}`);
  expect(await page.locator("body img, body script").count()).toBe(0);

  await page.getByRole("link", { name: "Proof" }).click();
  expect(await page.getByRole("row", { name: "fct_orders" }).textContent()).toContain("2 of 3 filled");
  await page.getByRole("link", { name: "Subagents" }).click();
  await page.locator("summary", { hasText: "storage" }).press("Enter");
  await sees(/^Knowledge: storage\//);

  await button("Publish…").click();
  await button("Publish").click();
  for (const repo of ["app", "warehouse"]) {
    const link = await page.getByRole("link", { name: `${repo} #1` }).getAttribute("href");
    expect(await gitea.api("GET", `repos/acme/${repo}/pulls`)).toMatchObject([
      { html_url: link, head: { ref: workspace.branches(repo)[0] } },
    ]);
    await gitea.merge(repo, 1, "squash");
  }

  await page.getByRole("link", { name: "Landing rate" }).click();
  await sees(/^1 of 1 merged change needed no edit/);
  expect(mishaps).toEqual([]);
}, 300_000);

it("asks for its token, pages runs, closes a gap, discards, and says when the server has gone", async () => {
  const workspace = Workspace.tiny({
    "baton.yaml": config.replace(/^probe.*\n/m, ""),
    "warehouse/models/fct_orders.sql": "SELECT\n  id,\n  email\nFROM orders\n",
  });
  const { url, token, stop } = await serve(workspace.root);
  const { page, mishaps, button, sees } = await open(url, "wrong");
  await sees("That token does not open this console");
  await page.getByLabel("The link or the token").fill(token);
  await page.keyboard.press("Enter");

  await page.getByRole("link", { name: "Runs" }).click();
  await sees("No runs yet");
  for (let serial = 1; serial <= 60; serial += 1) storeRun(workspace.root, serial);
  await page.getByRole("link", { name: "Older" }).click();
  await sees("51 to 60 of 60");
  await page.keyboard.press("/");
  await page.keyboard.type("field_42");
  await sees("1 to 1 of 1");

  await page.getByRole("link", { name: "Catalogue" }).click();
  await sees("Carry field");
  await page.getByRole("link", { name: "Audit" }).click();
  await button("Carry currency through").click();
  await sees(/^(Done|Verified)$/);
  expect(workspace.git("warehouse", "diff", "main", workspace.branches("warehouse")[0])).toContain(
    "+  currency",
  );

  await button("Discard…").click();
  await button("Discard").click();
  await sees("1 to 50 of 60");
  expect(workspace.branches("warehouse")).toEqual([]);

  await stop();
  await sees(/^The server is not answering/);
  expect(mishaps).toEqual([]);
}, 300_000);
