import { Interrupted } from "@baton-orchestrator/repos";
import type { Command } from "commander";
import { type Installed, type InstallOptions, installModel } from "../local-model/install-model.ts";
import { type CommonFlags, print } from "../output.ts";
import { printable, style } from "../render/style.ts";

function describe({ model, question, answer, tools, config, notes }: Installed): string {
  return [
    `${style.good("Installed")} ${model}`,
    `  Asked     ${question}`,
    `  Answered  ${printable(answer)}`,
    `  Tools     ${tools ? "yes, which Baton uses from seven billion parameters" : "no, so Baton will ask it about one site at a time"}`,
    ...notes.map((note) => `  ${style.warn("!")} ${note}`),
    "",
    ...(config ? [`${style.good("Wrote")} it into ${config}, so runs there need no flag.`] : []),
    `Next: baton run "REQUEST" --model ${model}`,
  ].join("\n");
}

export async function install(
  source: string | undefined,
  options: InstallOptions,
  command: Command,
): Promise<void> {
  const interruption = new AbortController();
  const stop = () => interruption.abort();
  // Not `once`: execa ends the process on a signal that nothing else still listens to.
  process.on("SIGINT", stop).on("SIGTERM", stop);
  try {
    const installed = await installModel(source, options, interruption.signal);
    print(command.optsWithGlobals<CommonFlags>(), installed, () => describe(installed));
  } catch (error) {
    throw interruption.signal.aborted ? new Interrupted("Interrupted. What was downloaded is kept.") : error;
  } finally {
    process.off("SIGINT", stop).off("SIGTERM", stop);
  }
}
