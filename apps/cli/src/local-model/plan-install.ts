import { basename } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { chooseWeights, type ModelFile, sizeOf, type Weights } from "./choose-weights.ts";
import { Downloads } from "./downloads.ts";
import { HubRepository } from "./hub-repository.ts";
import { checkArchitecture, importWeights, type Session } from "./import-weights.ts";
import { bytes, type Meter } from "./meter.ts";
import { readFolder } from "./read-folder.ts";
import { ollamaName, type Source } from "./read-source.ts";
import { recommended } from "./recommended.ts";

export interface ImportOptions {
  name?: string;
  quantize?: string;
}

interface Plan {
  /** What Ollama will call the model. */
  name: string;
  summary: string;
  /** Returns notes for the user. */
  carryOut(session: Session): Promise<string[]>;
}

/** Under a namespace of Baton's, so that it replaces no model that the user has. */
function nameFor(place: string, type: string): string {
  const stem = basename(place)
    .toLowerCase()
    .replace(/[.-]gguf$/, "");
  const word = (stem.endsWith(type.toLowerCase()) ? stem.slice(0, -type.length) : stem)
    .replaceAll(/[^\w.]+/g, "-")
    .replaceAll(/^[._-]+|[._-]+$/g, "");
  return `baton/${word.slice(0, 80) || "model"}:${type.toLowerCase()}`;
}

const summarise = (place: string, { format, files }: Weights<ModelFile>) =>
  `${place}: ${bytes(sizeOf(files))} of ${format === "gguf" ? `GGUF (${files[0]?.name})` : format}`;

function planPull(name: string, options: ImportOptions): Plan {
  if (options.name ?? options.quantize)
    throw new UsageError(
      "--name and --quantize are for a repository, a folder or a file.",
      `Leave them out. In Ollama's library the tag says the type, as in ${recommended.name}`,
    );
  return {
    name,
    summary: `${name}, from Ollama's library${name === recommended.name ? ` (${recommended.about})` : ""}`,
    async carryOut({ ollama, meter }) {
      if (await ollama.show(name)) {
        meter.say("Ollama has it already");
        return [];
      }
      // The weights are the first layer. The others are a few kilobytes each, as a rule.
      let largest = 0;
      await ollama.follow("pull", { model: name }, ({ total, completed }) => {
        if (!total || total < largest / 100) return;
        if (total > largest) meter.say(`${bytes(total)} to download`);
        largest = Math.max(largest, total);
        meter.show("Downloading", completed, total);
      });
      return [];
    },
  };
}

function planFolder(path: string, options: ImportOptions): Plan {
  const weights = readFolder(path, options.quantize);
  const name = options.name ?? nameFor(path, weights.type);
  return {
    name,
    summary: summarise(path, weights),
    async carryOut(session) {
      await checkArchitecture(session, name, weights.files);
      return importWeights(session, name, weights);
    },
  };
}

async function planDownload(
  repo: string,
  options: ImportOptions,
  meter: Meter,
  signal: AbortSignal,
): Promise<Plan> {
  const hub = new HubRepository(repo, signal);
  const weights = chooseWeights(repo, await hub.list(), options.quantize);
  const name = options.name ?? nameFor(repo, weights.type);
  const downloads = new Downloads(hub, meter, signal);
  const missing = downloads.missingBytes(weights.files);
  return {
    name,
    summary: `${summarise(repo, weights)}, ${missing > 0 ? `${bytes(missing)} to download` : "downloaded already"}`,
    async carryOut(session) {
      const config = weights.files.filter((file) => file.name === "config.json");
      await checkArchitecture(session, name, await downloads.fetch(config, { quietly: true }));
      const files = await downloads.fetch(weights.files);
      const notes = await importWeights(session, name, { ...weights, files });
      return files.some(({ path }) => path.startsWith(downloads.folder))
        ? [...notes, `Ollama has its own copy, so you may delete the download: ${downloads.folder}`]
        : notes;
    },
  };
}

/** Looks at a source, and moves no weights yet. */
export async function planInstall(source: Source, options: ImportOptions, meter: Meter, signal: AbortSignal) {
  if (options.name !== undefined && !ollamaName.test(options.name))
    throw new UsageError(
      `Ollama cannot call a model "${options.name}".`,
      "Write NAME or NAME:TAG, in letters, digits, dots, dashes and underscores.",
    );
  switch (source.kind) {
    case "library":
      return planPull(source.name, options);
    case "path":
      return planFolder(source.path, options);
    case "hub":
      return planDownload(source.repo, options, meter, signal);
  }
}
