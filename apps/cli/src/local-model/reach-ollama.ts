import { setTimeout as sleep } from "node:timers/promises";
import { addressOf, ollamaUrlOf } from "@baton-orchestrator/runtime";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { execa } from "execa";
import { freePort } from "./free-port.ts";
import { Ollama } from "./ollama.ts";

const startTimeoutMs = 60_000;
const thisMachine = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The address that runs will call. */
function configuredUrl(): URL {
  const text = addressOf({ provider: "ollama", model: "" }).trim();
  const whole = ollamaUrlOf(text);
  if (/^https?:/.test(whole) && URL.canParse(whole)) return new URL(whole);
  throw new UsageError(
    `"${text}" is not an address of Ollama.`,
    "Set OLLAMA_BASE_URL or OLLAMA_HOST to HOST:PORT.",
  );
}

/** The user's server. If there is none, one that lasts until `stop` is called. */
export async function reachOllama(
  signal: AbortSignal,
): Promise<{ ollama: Ollama; stop?: () => Promise<void> }> {
  const url = configuredUrl();
  const theirs = new Ollama(url.href.replace(/\/+$/, ""), signal);
  if (await theirs.answers()) return { ollama: theirs };
  if (!thisMachine.test(url.hostname))
    throw new UsageError(
      `No Ollama server answers at ${theirs.address}.`,
      "Start it there, or unset OLLAMA_BASE_URL and OLLAMA_HOST to use this machine.",
    );

  // On a port of its own, so that nothing else comes to depend on a server that is about to go.
  const host = `127.0.0.1:${await freePort()}`;
  const server = execa("ollama", ["serve"], {
    // Pruning, which it does as it starts, would delete a pull that was interrupted.
    env: { OLLAMA_HOST: host, OLLAMA_NO_CLOUD: "1", OLLAMA_NOPRUNE: "1" },
    stdin: "ignore",
    stdout: "ignore",
    reject: false,
  });
  let ended: Awaited<typeof server> | undefined;
  const ending = server.then((result) => {
    ended = result;
  });
  const stop = async () => {
    server.kill();
    await ending;
  };

  const ollama = new Ollama(`http://${host}`, signal);
  try {
    for (const deadline = Date.now() + startTimeoutMs; !ended && Date.now() < deadline; await sleep(100))
      if (await ollama.answers()) return { ollama, stop };
    if (ended?.code === "ENOENT")
      throw new UsageError(
        `Ollama, which runs the model, is not installed, and no server answers at ${theirs.address}.`,
        "Install it from https://ollama.com/download (or: brew install ollama), and run the command again.",
      );
    const reason = ended
      ? ended.stderr?.split("\n").at(-1) || ended.shortMessage
      : "it did not answer in a minute.";
    throw new UsageError(`Ollama did not start: ${reason}`, "Run `ollama serve` yourself to see why.");
  } catch (error) {
    await stop();
    throw error;
  }
}
