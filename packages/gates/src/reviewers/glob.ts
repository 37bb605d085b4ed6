const escaped = (character: string) => character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
const token = /\\(.)|\[([!^]?)((?:\\.|[^\\\]])+)\]|\*+|./gsu;

/** Whether a glob takes the whole of a path. `**` spans folders only as a segment, and dotfiles are like others. */
export function matchesGlob(glob: string, path: string): boolean {
  const names = path.split("/");
  // Every count of names that the segments so far can have taken. Keeping them all needs no backtracking.
  let reached = [0];
  for (const segment of glob.split("/")) {
    const [least] = reached;
    if (least === undefined) return false;
    reached =
      segment === "**"
        ? Array.from({ length: names.length - least + 1 }, (_, more) => least + more)
        : reached
            .filter((at) => at < names.length && matchesName(segment, names[at] ?? ""))
            .map((at) => at + 1);
  }
  return reached.includes(names.length);
}

function matchesName(segment: string, name: string): boolean {
  if (!/[*?[\\]/.test(segment)) return segment === name;
  const source = segment.replaceAll(token, (whole, literal?: string, negation?: string, members?: string) => {
    if (literal !== undefined) return escaped(literal);
    if (members !== undefined) return classOf(members, Boolean(negation));
    return whole === "?" ? "." : whole.startsWith("*") ? ".*" : escaped(whole);
  });
  return new RegExp(`^${source}$`, "su").test(name);
}

function classOf(members: string, negated: boolean): string {
  const ranges = Array.from(members.matchAll(/\\?(.)(?:-\\?(.))?/gsu), ([, from = "", to = from]) => {
    const [low = 0, high = 0] = [from, to].map((each) => each.codePointAt(0));
    return low <= high ? `\\u{${low.toString(16)}}-\\u{${high.toString(16)}}` : "";
  });
  return `[${negated ? "^" : ""}${ranges.join("")}]`;
}
