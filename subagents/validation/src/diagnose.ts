import type { Diagnosis, Findings, Role, Task } from "@baton-orchestrator/sdk";

/** Traces the first failure to a stage. Mid-run, a failure that points at no edit is left to later phases. */
export function diagnose(
  { failures, changedFiles, final, proofPassed }: Findings,
  task: Task,
): Diagnosis | undefined {
  for (const { stage, command, output } of failures) {
    const message = `The check "${command}" of stage ${stage} failed.\n${output}`;
    const blame = (place: { stage: string; role: Role }): Diagnosis => ({
      stage: place.stage,
      // Generated code is only ever as wrong as its definition.
      role: place.role === "generated" ? "schema" : place.role,
      message,
    });
    const placesNamed = (files: readonly string[]) =>
      files
        .map((file) => ({
          at: output.indexOf(file.slice(file.lastIndexOf("/") + 1)),
          place: task.placeOf(file),
        }))
        .flatMap(({ at, place }) => (at >= 0 && place ? [{ at, ...place }] : []))
        .sort((a, b) => a.at - b.at);

    const edited = placesNamed(changedFiles);
    // A compiler names a generated header when the code that uses it is not yet written.
    const culprit = edited.find(({ role }) => role !== "tests" && role !== "generated");
    if (culprit) return blame(culprit);
    if (!final) continue;

    const own = task.stages.find(({ name }) => name === stage);
    const tests = placesNamed(task.files.list().filter((file) => file.startsWith(`${own?.repo}/`))).find(
      ({ role }) => role === "tests",
    );
    // If the pipeline's output is right, a failing test expects the old shape.
    if (tests && proofPassed) return blame(tests);
    return blame({ stage, role: own?.roles[0] ?? "schema" });
  }
  return undefined;
}
