import { type Guard, keyOf } from "@baton-orchestrator/sdk";

/** Such a migration passes on an empty database and fails on a filled one. */
export const requiredColumnHasDefault: Guard = (edits) => {
  const isUnsafe = (clause: string) =>
    /\bnot\s+null\b/i.test(clause) && !/\b(default|check|constraint)\b/i.test(clause);
  const unsafe = edits.find(
    ({ before, after }) => before === null && after?.match(/\badd\s(?:[^;,(]|\([^)]*\))*/gi)?.some(isUnsafe),
  );
  return (
    unsafe &&
    `${unsafe.file} adds a NOT NULL column with no default, which fails on a table that has rows. Make it nullable.`
  );
};

/** Some databases cut a long name short without an error. */
export const nameFits: Guard = (edits, task) => {
  for (const { file } of edits) {
    const { maxNameBytes = Number.POSITIVE_INFINITY, traits } = task.factsOf(file);
    const tooLong = task.items.find(({ field }) => Buffer.byteLength(keyOf(field)) > maxNameBytes);
    if (tooLong)
      return `${tooLong.field} is longer than the ${maxNameBytes} bytes that ${traits.dialect} allows a name. Choose a shorter one.`;
  }
  return undefined;
};
