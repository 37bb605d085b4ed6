// Which files Baton passes over. docs/large-repositories.md states the same rule for users.

/** Larger files are data or build output, and are neither read nor edited. */
export const mostFileBytes = 1024 * 1024;

const minified = { name: /\.([cm]?js|css|json)$/i, leastBytes: 32 * 1024, leastLineBytes: 500 };
export const mostPointerBytes = 200;

export const isLfsPointer = (bytes: Buffer): boolean =>
  bytes.length <= mostPointerBytes && bytes.toString().startsWith("version https://git-lfs");

/** Text that may be edited: not huge, not binary, and no pointer to content that Git LFS keeps elsewhere. */
export function textOf(bytes: Buffer): string | undefined {
  return bytes.length > mostFileBytes || bytes.includes(0) || isLfsPointer(bytes)
    ? undefined
    : bytes.toString();
}

/** A committed file's text, unless it is minified too. */
export function sourceOf(file: string, bytes: Buffer): string | undefined {
  const text = textOf(bytes);
  const isMinified =
    bytes.length > minified.leastBytes &&
    minified.name.test(file) &&
    bytes.length / (text ?? "").split("\n").length > minified.leastLineBytes;
  return isMinified ? undefined : text;
}

/** Whether a file with no NUL byte is source whatever else it holds, so that it need not be read to know. */
export const hasOrdinarySize = (bytes: number): boolean =>
  bytes > mostPointerBytes && bytes <= minified.leastBytes;

const installed = /\/(node_modules|bower_components|site-packages|dbt_packages|dbt_modules)\//;
const copied = /\/(vendor|vendored|third[_-]?party)\//;
// Among these, "vendor" is an entity and "third_party" a source of data.
const pipeline = /\/(models|migrations|schemas)\//;

/**
 * Tells whether a path lies in a vendored folder. `attributes` has the text of each `.gitattributes`
 * by its path, and `named` the paths of the stages, whose leading folders are never vendored.
 */
export function vendoredRule(
  attributes: ReadonlyMap<string, string>,
  named: readonly string[],
): (path: string) => boolean {
  const marks = new Map([...attributes].flatMap(([path, text]) => marksIn(path, text)));
  for (const glob of named.filter((each) => !each.startsWith("!"))) {
    const folder = `/${glob.replace(/^\.?\/|\/$/g, "")}/`.replace(/[^/]*[*?{[].*/, "");
    if (folder !== "/") marks.set(folder, false);
  }
  const deepestFirst = [...marks].sort(([a], [b]) => b.length - a.length);
  const marked = deepestFirst.flatMap(([folder, isVendored]) => (isVendored ? folder.slice(1) : []));
  const mayBe = new RegExp(`${installed.source}|${copied.source}`.replaceAll("\\/(", "\\b("));

  return (path) => {
    if (!mayBe.test(path) && !marked.some((folder) => path.startsWith(folder))) return false;
    const rooted = `/${path}/`;
    const [folder = "/", isVendored] = deepestFirst.find(([each]) => rooted.startsWith(each)) ?? [];
    const rest = rooted.slice(folder.length - 1, -1);
    const copy = copied.exec(rest);
    const isCopy = copy !== null && !pipeline.test(rooted.slice(0, folder.length + copy.index));
    return isVendored || isCopy || installed.test(rest);
  };
}

/** Only whole folders count: `*.sql linguist-vendored` is written to change a language bar, not to disown code. */
function marksIn(path: string, text: string): [folder: string, isVendored: boolean][] {
  const home = `/${path.slice(0, path.lastIndexOf("/") + 1)}`;
  const lines = text.matchAll(
    /^\s*\/?([^\s#*?[]+\/)\*[*/]*[ \t](?:.*[ \t])?([-!]?)linguist-vendored(=false)?/gm,
  );
  return Array.from(lines, ([, folder, unset, isFalse]) => [home + folder, !unset && !isFalse]);
}
