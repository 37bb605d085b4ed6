import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../schemas/", import.meta.url);

export function loadSchemas() {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".schema.json"))
    .sort()
    .map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));
}
