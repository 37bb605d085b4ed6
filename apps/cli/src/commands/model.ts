import type { Command } from "commander";
import { lazy } from "../lazy.ts";
import { recommended } from "../local-model/recommended.ts";

const help = `
With no source: ${recommended.name} (${recommended.about}).
It needs Ollama, and honours OLLAMA_BASE_URL or OLLAMA_HOST, HF_ENDPOINT and HF_TOKEN.

Examples:
  baton model install --use
  baton model install HuggingFaceTB/SmolLM2-1.7B-Instruct
  baton model install ./models/coder.Q4_K_M.gguf`;

export function addModelCommand(program: Command): void {
  const model = program.command("model").description("Install a local model, which needs no key");
  model
    .command("install")
    .description("Fetch a model, import it into Ollama, and check that it answers")
    .argument("[source]", "a Hugging Face repository, a folder, a .gguf file or a name in Ollama's library")
    .option("--use", "write the model into baton.yaml")
    .option("--name <name>", "what Ollama calls an imported model (default: baton/SOURCE:TYPE)")
    .option("--quantize <type>", "such as q4_K_M or q8_0; among GGUF files, it picks one")
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", help)
    .action(lazy(() => import("../actions/model.ts"), "install"));
}
