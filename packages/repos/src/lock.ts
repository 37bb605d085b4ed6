import Database from "libsql";

/**
 * Takes a lock that the operating system frees when the process dies, so a killed run leaves none
 * behind. Returns how to release it, or undefined if another process still holds it after the wait.
 */
export function acquireLock(file: string, waitMs = 0): (() => void) | undefined {
  const database = new Database(file);
  try {
    database.exec(`PRAGMA busy_timeout = ${waitMs}; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE`);
  } catch (error) {
    database.close();
    if ((error as { code?: string }).code === "SQLITE_BUSY") return undefined;
    throw error;
  }
  return () => {
    database.exec("ROLLBACK");
    database.close();
  };
}
