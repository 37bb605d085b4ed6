import { dirname, join, relative, resolve } from "node:path";
import { findWorkspace, requireWorkspace } from "@baton-orchestrator/repos";
import { UsageError } from "@baton-orchestrator/sdk/host";
import { type CommonFlags, print } from "../output.ts";
import { style, table } from "../render/style.ts";
import { copySchemas, schemaComment, schemasIn } from "../schemas.ts";

export function schemas(flags: CommonFlags & { out?: string }): void {
  if (flags.out === "") throw new UsageError("--out is empty.", "Give it a folder; this one is: --out .");
  const folder = flags.out ? resolve(flags.out) : schemasIn(requireWorkspace(process.cwd()));
  const files = copySchemas(folder);

  const root = findWorkspace(process.cwd()) ?? process.cwd();
  const lineFor = (file: string, schema: string) => [file, schemaComment(dirname(join(root, file)), schema)];
  print(flags, files, () =>
    [
      `${style.good("Wrote")} config.json, workflow.json and report.json to ${relative(".", folder) || "."}`,
      "\nAn editor finds a file's schema by its first line:",
      table([lineFor("baton.yaml", files.config), lineFor("workflows/NAME.yaml", files.workflow)]),
    ].join("\n"),
  );
}
