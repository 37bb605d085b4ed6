/**
 * YAML documents by their whole text. The CLI's bundle fills this with the templates and knowledge that ship, which
 * every command reads. A file that has been edited since is not found here, and so is parsed as any other.
 */
export const parsedAhead: ReadonlyMap<string, unknown> = new Map();
