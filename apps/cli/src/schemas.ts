// A workspace gets its own copy of the schemas. They have no public URL, and a path into this install would be wrong
// on everyone else's machine.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { shippedSchemas } from "./shipped.ts";

/** Makes the folder where a workspace keeps them. */
export function schemasIn(root: string): string {
  const folder = join(root, ".baton", "schemas");
  mkdirSync(folder, { recursive: true });
  // The workspace may itself be a checkout.
  writeFileSync(join(root, ".baton", ".gitignore"), "*\n");
  return folder;
}

/** Returns the path of each copy. */
export function copySchemas(folder: string) {
  mkdirSync(folder, { recursive: true });
  const copy = (name: string) => {
    // Not copyFile, which would make the copies of a read-only install read-only.
    writeFileSync(join(folder, name), readFileSync(join(shippedSchemas, name)));
    return join(folder, name);
  };
  return { config: copy("config.json"), workflow: copy("workflow.json"), report: copy("report.json") };
}

/** The line that names a schema, in a YAML file in some folder. */
export const schemaComment = (folder: string, schema: string): string =>
  `# yaml-language-server: $schema=${relative(folder, schema)}`;

/** Writes a workspace's `baton.yaml`, so that editors complete it. */
export function writeConfig(root: string, text: string): void {
  const { config } = copySchemas(schemasIn(root));
  writeFileSync(join(root, "baton.yaml"), `${schemaComment(root, config)}\n${text}`);
}
