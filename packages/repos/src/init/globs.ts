import type { Role } from "@baton-orchestrator/precedent";

/** A folder may be named `(shop)` or `[id]`. */
const literal = (path: string) => path.replaceAll(/[()[\]{}*?!|]/g, "\\$&");

/** For each role, a few globs that cover its files: whole folders where they are not shared. */
export function globsByRole(roles: ReadonlyMap<string, Role>): Map<Role, string[]> {
  const globs = new Map<Role, Set<string>>();
  const add = (role: Role, glob: string) => globs.set(role, (globs.get(role) ?? new Set<string>()).add(glob));

  const cover = (folder: string, paths: [string, Role][]): void => {
    // Inside any stage, a test or a Markdown page is known by its name.
    const present = new Set(paths.map(([, role]) => role));
    const main = [...present].filter((role) => role !== "tests" && role !== "docs");
    const [only] = main.length > 0 ? main : [...present];
    if (folder !== "" && only && main.length <= 1) return void add(only, `${literal(folder)}**`);

    const subfolders = new Map<string, [string, Role][]>();
    for (const [path, role] of paths) {
      const [first = "", ...rest] = path.slice(folder.length).split("/");
      if (rest.length > 0) {
        subfolders
          .set(first, subfolders.get(first) ?? [])
          .get(first)
          ?.push([path, role]);
        continue;
      }
      // `*.pb.go` beside `*.go`: the longer glob wins.
      const extension = first.slice(role === "generated" ? first.indexOf(".") : first.lastIndexOf("."));
      const shared = paths.some(
        ([other, its]) =>
          its !== role &&
          its !== "tests" &&
          other.endsWith(extension) &&
          !other.slice(folder.length).includes("/"),
      );
      add(role, shared && role !== "population" ? literal(path) : `${literal(folder)}*${literal(extension)}`);
    }
    for (const [name, inside] of subfolders) cover(`${folder}${name}/`, inside);
  };
  cover("", [...roles]);
  return new Map(Array.from(globs, ([role, set]) => [role, [...set]]));
}
