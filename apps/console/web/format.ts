export const number = (value: number) => value.toLocaleString("en");

export const count = (value: number, noun: string, plural = `${noun}s`) =>
  `${number(value)} ${value === 1 ? noun : plural}`;

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  if (ms < 3_600_000) return `${Math.round(ms / 60_000)} min`;
  return ms < 172_800_000 ? `${Math.round(ms / 3_600_000)} h` : `${Math.round(ms / 86_400_000)} days`;
}

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

export function ago(time: string): string {
  const ms = Date.now() - Date.parse(time);
  if (Number.isNaN(ms)) return "";
  if (ms < 60_000) return "just now";
  return ms < 7 * 86_400_000 ? `${duration(ms)} ago` : dates.format(Date.parse(time));
}

/** "add-field" as "Add field". */
export const inWords = (name: string) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

export const linesOf = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);

/** An empty box is no answer. */
export const filled = (answers: Record<string, string>) =>
  Object.fromEntries(Object.entries(answers).filter(([, value]) => value.trim() !== ""));

/** An address from a forge, an alert or a document is followed only if it is a web page's. */
export const webAddress = (url: string | undefined) => (url && /^https?:\/\//i.test(url) ? url : undefined);

export const percent = (share: number) => `${Math.round(share * 100)}%`;
