import { type Guard, keyOf, outline } from "@baton-orchestrator/sdk";

/** A UNION matches columns by position, so branches in different orders swap values with no error. */
export const unionsAligned: Guard = (edits, task) => {
  for (const { file, after } of edits) {
    const selects = outline(file, after ?? "").filter(({ query }) => query);
    if (/\bunion\s+(all\s+)?by\s+name\b/i.test(after ?? "")) continue;
    for (const union of new Set(selects.map(({ query }) => query?.union))) {
      const branches = selects.filter(({ query }) => query?.union === union);
      for (const { field } of task.items) {
        const positions = branches.map(
          ({ units }) => units.findIndex(({ name }) => keyOf(name ?? "") === keyOf(field)) + 1,
        );
        const named = [...new Set(positions.filter((position) => position > 0))];
        if (named.length > 1) {
          return `The UNION in ${file} has ${field} as column ${named.join(" in one branch and ")} in another. Put it in the same position in each.`;
        }
      }
    }
  }
  return undefined;
};
