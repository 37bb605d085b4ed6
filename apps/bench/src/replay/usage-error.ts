// Not the sdk's: the replay runs without the `baton-source` condition, so it can import no workspace package.

/** A fault in what the user gave. Its message ends with the next step, and is shown with no stack. */
export class UsageError extends Error {}

/** Runs a benchmark, and exits 2 with the message of a UsageError. */
export async function runReportingUsage(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
