import { readdirSync, readFileSync } from "node:fs";

export function runModels(db, layers = ["staging", "marts"]) {
  for (const layer of layers) {
    const folder = new URL(`../models/${layer}/`, import.meta.url);
    const names = readdirSync(folder).filter((name) => name.endsWith(".sql"));
    for (const name of names.sort()) {
      try {
        db.exec(readFileSync(new URL(name, folder), "utf8"));
      } catch (error) {
        throw new Error(`models/${layer}/${name}: ${error.message}`);
      }
    }
  }
}
