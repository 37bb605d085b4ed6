import { type Command, Option } from "commander";
import { lazy } from "../lazy.ts";

const actions = () => import("../actions/run.ts");

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export function withEngineFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--engine <engine>", "who makes the edits (default: auto)").choices([
        "auto",
        "precedent",
        "model",
        "agent",
        "handoff",
      ]),
    )
    .option("--model <provider:name>", "the model to call: openai, anthropic or ollama")
    .option(
      "--agent <name or command>",
      "the coding agent to run: claude, codex, gemini, opencode or a command",
    )
    .addOption(
      new Option(
        "--agent-protocol <protocol>",
        "how to speak to it (default: acp for a name, plain for a command)",
      ).choices(["acp", "plain"]),
    );
}

const withOverrideFlag = (command: Command): Command =>
  command.option(
    "--override <gate=reason>",
    "go past what shuts a gate now, and say why; may repeat",
    repeated,
  );

function withRunFlags(command: Command): Command {
  return withOverrideFlag(withEngineFlags(command))
    .option("--set <name=value>", "give an input; may repeat", repeated)
    .option("--workflow <name>", "use this workflow, whatever the request's wording")
    .option("--example <example>", '"COLUMN=VALUE -> EXPECTED", for the proof to check; may repeat', repeated)
    .option("--pin <repo/path>", "make a file a site, whatever discovery says; may repeat", repeated)
    .option("--exclude <repo/glob>", "leave these files as they are; may repeat", repeated)
    .option("--no-checks", "run no command of the workspace; the result is unverified");
}

export function addRunCommands(program: Command): void {
  const descriptions = {
    plan: "Show what a request would touch, and change nothing",
    run: "Carry out a request, with one branch in each repository",
  };
  for (const mode of ["plan", "run"] as const) {
    withRunFlags(
      program
        .command(mode)
        .description(descriptions[mode])
        .argument("<request...>", "what to do, in your own words"),
    )
      .addHelpText(
        "after",
        `\nExamples:\n  baton ${mode} "Add coupon_code (string) to orders, from the app database, like currency"\n  baton ${mode} "Add domain (string) to users, derived from email" --example "email=Ann@Shop.io -> shop.io"`,
      )
      .action(lazy(actions, mode));
  }

  withRunFlags(
    program
      .command("resume")
      .description("Go on after answers, a handoff, a cleared gate or a crash")
      .argument("<run>"),
  )
    .option("--dismiss <file=reason>", "say why a site needs no edit; may repeat", repeated)
    .addHelpText(
      "after",
      "\nExamples:\n  baton resume r3f9a2c1 --set type=string\n  baton resume r3f9a2c1 --engine handoff",
    )
    .action(lazy(actions, "resume"));

  withEngineFlags(
    withOverrideFlag(
      program.command("approve").description("Allow a run's loss of data, and go on").argument("<run>"),
    ),
  ).action(lazy(actions, "approve"));
}
