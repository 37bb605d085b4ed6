const saysNothing = new Set(
  `a an the and or to of on in for with it its it's is are be as at by this that we i you our can could would will please
   thanks thank hi hey hello just new optional nullable column columns field fields table type also too all way through
   already same name names carry treat works`.split(/\s+/),
);

/** Tells the user of any part of the request that no input took, so that none is dropped in silence. */
export function unusedWords(remainder: string): string[] {
  // Where a value comes from only chooses knowledge; the precedent shows how it is read.
  const clauses = remainder.replaceAll(/\b(from|of the)\b[^,;]*/gi, "").split(/[,;()]|[.?!:](?= |$)/);
  const unused = clauses.filter((clause) =>
    clause
      .toLowerCase()
      .match(/[\p{L}\p{N}_']+/gu)
      ?.some((word) => !saysNothing.has(word)),
  );
  return unused.length === 0
    ? []
    : [
        `The precedent engine did not act on these words: ${unused.map((clause) => `"${clause.trim()}"`).join(", ")}.`,
      ];
}
