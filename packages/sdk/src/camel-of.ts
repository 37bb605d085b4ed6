/** Drops each underscore and raises the character after it. Nothing else changes case, as in Protobuf's JSON names. */
export const camelOf = (name: string): string =>
  name.replaceAll(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
