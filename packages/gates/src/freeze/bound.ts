import { DateTime, Info } from "luxon";

/** One end of a window. Times are as a wall clock shows them, held in UTC so that adding days meets no DST. */
export interface Bound {
  /** How often it comes round. */
  period: "once" | "year" | "month" | "week" | "day";
  /** Where it falls in the period that begins at `start`. */
  in(start: DateTime): DateTime;
  /** It names a day and no time, so as an end it takes in that whole day. */
  isWholeDay: boolean;
}

export const boundForms =
  '2027-01-04, "Dec 20", "day 28", "day -1" or Fri, with or without a time such as 16:00';

/** The position, from 1, of the English name that a word of three letters or more begins. */
const numberIn = (names: string[], word = "") =>
  word.length < 3 ? 0 : names.findIndex((name) => name.toLowerCase().startsWith(word)) + 1;

/** A day that a month lacks, such as the 31st, stands for its last. A negative one counts from its end. */
function dayOf(month: DateTime, day: number): DateTime {
  const last = month.daysInMonth ?? 0;
  return month.set({ day: day < 0 ? Math.max(1, last + 1 + day) : Math.min(day, last) });
}

export function parseBound(text: string): Bound | undefined {
  const plain = text.trim().toLowerCase().replaceAll(/\s+/g, " ");
  const [, date = "", hours, minutes = "0"] =
    /^(.*?)(?:(?:^| |(?<=\d)t)(\d\d?):([0-5]\d)(?::00)?)?$/.exec(plain) ?? [];
  const time = { minutes: Number(hours ?? 0) * 60 + Number(minutes) };
  const day = parseDay(date);
  if (!day || plain === "" || time.minutes > 24 * 60) return undefined;
  return { period: day.period, in: (start) => day.in(start).plus(time), isWholeDay: hours === undefined };
}

function parseDay(text: string): Omit<Bound, "isWholeDay"> | undefined {
  if (text === "") return { period: "day", in: (start) => start };
  const date = DateTime.fromFormat(text, "yyyy-MM-dd", { zone: "utc" });
  if (date.isValid) return { period: "once", in: () => date };
  const weekday = numberIn(Info.weekdays("long", { locale: "en" }), text);
  if (weekday) return { period: "week", in: (start) => start.plus({ days: weekday - 1 }) };

  const words = text.split(" ");
  const [word, number] = /^\d/.test(text) ? words.reverse() : words;
  const day = Number(number);
  if (words.length !== 2 || !Number.isInteger(day) || day === 0 || Math.abs(day) > 31) return undefined;
  if (word === "day") return { period: "month", in: (start) => dayOf(start, day) };
  const month = numberIn(Info.months("long", { locale: "en" }), word);
  // In a leap year, so that 29 February is a day.
  if (!DateTime.utc(2000, month, day).isValid) return undefined;
  return { period: "year", in: (start) => dayOf(start.set({ month }), day) };
}
