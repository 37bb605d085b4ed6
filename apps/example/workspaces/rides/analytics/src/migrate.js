import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../migrations/", import.meta.url);

export function listMigrations() {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .map((name) => {
      const match = /^V(\d+)__\w+\.sql$/.exec(name);
      if (!match) throw new Error(`migrations/${name} is not named V<number>__<what>.sql`);
      return { version: Number(match[1]), sql: readFileSync(new URL(name, folder), "utf8") };
    })
    .sort((a, b) => a.version - b.version);
}

export function migrate(db) {
  const applied = db.prepare("PRAGMA user_version").get().user_version;
  for (const { version, sql } of listMigrations()) {
    if (version > applied) db.exec(`BEGIN;\n${sql}\n;PRAGMA user_version = ${version}; COMMIT;`);
  }
}
