import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { recommended } from "./recommended.ts";

export type Source =
  { kind: "library"; name: string } | { kind: "hub"; repo: string } | { kind: "path"; path: string };

/** `[NAMESPACE/]MODEL[:TAG]`, with the lengths that Ollama allows. */
export const ollamaName = /^(\w[\w-]{0,79}\/)?\w[\w.-]{0,79}(:\w[\w.-]{0,79})?$/;

export function readSource(text: string = `ollama:${recommended.name}`): Source {
  if (text && existsSync(text)) return { kind: "path", path: resolve(text) };
  if (/^[./~]|\.(gguf|safetensors)$/.test(text))
    throw new UsageError(`There is no file or folder at ${text}.`, "Check the path.");

  const repo = /^(?:(?:https:\/\/)?(?:huggingface|hf)\.co\/)?(\w[\w.-]*\/\w[\w.-]*)\/?$/.exec(text)?.[1];
  if (repo) return { kind: "hub", repo };

  const name = text.replace(/^ollama:/, "");
  if (!ollamaName.test(name) || (name === text && name.includes("/")))
    throw new UsageError(
      `"${text}" does not name a model.`,
      "Write OWNER/REPOSITORY for Hugging Face, ollama:NAME for Ollama's library, or the path of a folder or a .gguf file.",
    );
  if (/:(.*-)?cloud$/i.test(name))
    throw new UsageError(`${name} runs on Ollama's servers, not on this machine.`, "Choose another tag.");
  return { kind: "library", name };
}
