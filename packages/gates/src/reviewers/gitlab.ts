import { matchesGlob } from "./glob.ts";
import { isEmail, isHandle, linesOf, type Rules, splitPattern } from "./rules.ts";

interface Section {
  name: string;
  isOptional: boolean;
  entries: { line: number; owners: string[]; glob: string }[];
  exclusions: string[];
}

const heading = /^(?<optional>\^)?\[(?<name>[^\]]+)\](?:\[[^\]]*\])?(?<rest>.*)/;
const isRole = (word: string) => /^@@(developer|maintainer|owner)s?$/i.test(word);

// GitLab has no inline comments: it takes an owner from anywhere in the line, and passes over other words.
const ownersIn = (text: string) =>
  text.split(/[\s,#]+/).filter((word) => isHandle(word) || isEmail(word) || isRole(word));

/** GitLab's rules: each section has its own last match, unless it excludes the path anywhere. */
export function gitlabRules(text: string): Rules {
  let section: Section = { name: "", isOptional: false, entries: [], exclusions: [] };
  const sections = new Map([["", section]]);
  const problems: Rules["problems"] = [];
  let defaults: string[] = [];

  for (const { line, text: entry } of linesOf(text)) {
    const { optional, name, rest: defaultOwners = "" } = heading.exec(entry)?.groups ?? {};
    const { pattern, rest } = splitPattern(entry);
    if (name) {
      section = sections.get(name.toLowerCase()) ?? { name, isOptional: true, entries: [], exclusions: [] };
      section.isOptional &&= Boolean(optional);
      sections.set(name.toLowerCase(), section);
      defaults = ownersIn(defaultOwners);
    } else if (/^\^?\[/.test(entry)) {
      problems.push({ line, why: "the section's heading cannot be read" });
    } else if (pattern.startsWith("!")) {
      section.exclusions.push(globOf(pattern.slice(1)));
    } else {
      const named = ownersIn(rest.join(" "));
      section.entries.push({ line, owners: named.length > 0 ? named : defaults, glob: globOf(pattern) });
    }
  }

  return {
    problems,
    linesFor: (path) =>
      [...sections.values()].flatMap(({ name, isOptional, entries, exclusions }) => {
        if (exclusions.some((glob) => matchesGlob(glob, path))) return [];
        const last = entries.findLast(({ glob }) => matchesGlob(glob, path));
        return last ? { ...last, section: name && `${isOptional ? "optional " : ""}section ${name}` } : [];
      }),
  };
}

/** Unlike GitHub, a path with no leading slash matches at any depth, and only a trailing slash means a folder. */
function globOf(pattern: string): string {
  // With no slash after it, `**` is a plain `*`.
  const glob = pattern.replace(/\*\*$/, "*").replace(/\/$/, "/**/*");
  return glob.startsWith("/") ? glob.slice(1) : `**/${glob}`;
}
