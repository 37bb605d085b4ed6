import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import type { Site } from "../site.ts";

const sdkVersion = "1.28.0";
const packages = { client: ["client"], worker: ["activity", "client", "worker", "workflow"] };

/** Temporal's SDK is large and partly native, so Baton is installed without it. */
export function explainMissing(part: "client" | "worker") {
  return (cause: NodeJS.ErrnoException): never => {
    if (cause.code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const wanted = packages[part].map((name) => `@temporalio/${name}@${sdkVersion}`);
    throw new UsageError(
      `A cluster needs Temporal's ${part}, which is not installed beside Baton.`,
      `Run, with -g if Baton is installed that way: npm install ${wanted.join(" ")}`,
      { cause },
    );
  };
}

/** The same for a client's connection and a worker's. */
export function connectionOptions({ root, cluster }: Site) {
  const { address, tls } = cluster.temporal;
  const apiKey = process.env.BATON_TEMPORAL_API_KEY;
  const read = (file: string) => {
    try {
      return readFileSync(resolve(root, file));
    } catch (cause) {
      throw new UsageError(
        `${resolve(root, file)} cannot be read.`,
        "Correct cluster.temporal.tls in baton.yaml.",
        { cause },
      );
    }
  };
  return {
    address,
    // With a key and no word on TLS, the SDK turns TLS on.
    ...(apiKey && { apiKey }),
    ...(tls && {
      tls: {
        ...(tls.ca && { serverRootCACertificate: read(tls.ca) }),
        ...(tls.cert && tls.key && { clientCertPair: { crt: read(tls.cert), key: read(tls.key) } }),
        ...(tls.serverName && { serverNameOverride: tls.serverName }),
      },
    }),
  };
}

export function explainFailure({ cluster }: Site) {
  return (error: Error): never => {
    const { message } = error.cause instanceof Error ? error.cause : error;
    throw new UsageError(
      `Temporal at ${cluster.temporal.address} cannot be used: ${message.split("\n")[0]?.replace(/\.? Resolution note:.*|\.$/, "")}.`,
      "Check the server, cluster.temporal in baton.yaml, and BATON_TEMPORAL_API_KEY if it needs a key.",
      { cause: error },
    );
  };
}
