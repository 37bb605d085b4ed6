import { type Files, isMigration, type Role, syntaxOf } from "@baton-orchestrator/precedent";
import { isSample, isTest } from "@baton-orchestrator/sdk/host";

const notOurs = /\/(\.[^/]*|node_modules|vendor|third[_-]party|dist|target|dbt_packages|dbt_modules)\//;
const generatedPath = /\/(gen|generated|__generated__)\/|[._](pb|pb2|gen|generated)\.\w+$/;
const generatedHeader = /generated\b[^\n]*\n?[^\n]*do not (edit|modify)|@generated/i;
const schemaFolder = /\/(schemas?|entities|registry|contracts|specs?)\//;
const schemaDocument =
  /"\$schema"\s*:\s*"[^"]*json-schema|"type"\s*:\s*"record"|^\s*\[\s*\{\s*"(name|description|mode)"/;

/** The role that a file seems to have, from its path and its first lines. */
export function classify(file: string, files: Files, dbtFolders: readonly string[]): Role | undefined {
  const syntax = syntaxOf(file);
  if (notOurs.test(file)) return undefined;
  if (isTest(file) || isSample(file)) return "tests";
  if (!syntax) return undefined;
  if (syntax === "markdown") return /\/docs?\/|dictionary/i.test(file) ? "docs" : undefined;

  const text = files.read(file) ?? "";
  // Models are sometimes numbered too, in the order that they run.
  if (isMigration(file) && (/migrat|alembic/i.test(file) || !/\bselect\b/i.test(text))) return "storage";
  if (generatedPath.test(file) || generatedHeader.test(text.slice(0, 600))) return "generated";
  const inDbt = dbtFolders.some(
    (folder) => file.startsWith(folder) && file.slice(folder.length).includes("/"),
  );
  switch (syntax) {
    case "sql":
      return !inDbt && /\bcreate\s+(\w+\s+){0,3}table\b[^;(]*\(\s*(?!select\b)/i.test(text)
        ? "storage"
        : "transform";
    case "protobuf":
    case "prisma":
    case "graphql":
      return "schema";
    case "json":
    case "yaml":
    case "toml":
      if (inDbt && syntax === "yaml") return "transform";
      return schemaFolder.test(file) || schemaDocument.test(text) ? "schema" : undefined;
    case "other":
      return schemaFolder.test(file)
        ? "schema"
        : /\.(rs|rb|kt|scala|cs|php|swift|ex)$/.test(file)
          ? "population"
          : undefined;
    default:
      return /\/(entities|registry)\//.test(file.slice(file.indexOf("/"))) ? "schema" : "population";
  }
}
