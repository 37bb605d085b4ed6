/** A Markdown file's YAML, which is empty if it has none, and the rest. */
export function splitFrontMatter(text: string): { frontMatter: string; prose: string } {
  const [block = "", frontMatter = ""] =
    /^(---\s*\r?\n[\s\S]*?)^---\s*$/m.exec(text.startsWith("---") ? text : "") ?? [];
  return { frontMatter, prose: text.slice(block.length).trim() };
}
