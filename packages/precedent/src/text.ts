/** A range of a file's text, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

/** Replaces a range with new text. */
export interface Splice extends Span {
  text: string;
}

export const insertAt = (offset: number, text: string): Splice => ({ start: offset, end: offset, text });

export const contains = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** Applies splices that do not overlap. Insertions at one offset keep their order. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = "";
  let copied = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (splice.start < copied) throw new Error(`Two edits overlap on line ${lineAt(text, splice.start)}.`);
    result += text.slice(copied, splice.start) + splice.text;
    copied = splice.end;
  }
  return result + text.slice(copied);
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** The offset of the line ending after `offset`, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const newline = text.indexOf("\n", offset);
  if (newline < 0) return text.length;
  return text[newline - 1] === "\r" && newline > offset ? newline - 1 : newline;
}

/** The line ending in use at `offset`, so that new lines copy their neighbours in a mixed file. */
export function lineEndingAt(text: string, offset: number): string {
  const next = text.indexOf("\n", offset);
  const newline = next < 0 ? text.lastIndexOf("\n") : next;
  return text[newline - 1] === "\r" ? "\r\n" : "\n";
}
