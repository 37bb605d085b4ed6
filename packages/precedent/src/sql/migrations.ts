const inMigrationFolder =
  /(^|\/)([\w-]*migrat\w*|alembic\/versions)\/(.*\/)?(v?\d|[0-9a-f]{8,}_)[^/]*(\/[^/]+)?$/i;
const numberedSql =
  /(^|\/)(\d+[_-]|([vurm]|rev|patch|step|change|delta|upgrade|schema)[_-]?\d+[._-])([^/]*\.)?sql$/i;
const rollback = /([._/]down\.sql|\/U\d[^/]*\.sql)$/i;

/** Whether a file is one step of a history that databases have already run. */
export function isMigration(file: string): boolean {
  return inMigrationFolder.test(file) || numberedSql.test(file);
}

export function isRollback(file: string): boolean {
  return rollback.test(file);
}

/** The folder of the history that a migration belongs to. Some tools give each step a folder of its own. */
export function historyOf(file: string): string {
  return file.replace(/\/(\d[^/]*\/(migration|up|down)\.sql|[^/]*)$/, "");
}

const naturalOrder = new Intl.Collator("en", { numeric: true });

/** Migrations by history, each in the order that it runs. */
export function historiesOf(files: readonly string[]): Map<string, string[]> {
  const histories = new Map<string, string[]>();
  for (const file of files.filter(isMigration).sort(naturalOrder.compare)) {
    histories.set(historyOf(file), [...(histories.get(historyOf(file)) ?? []), file]);
  }
  return histories;
}
