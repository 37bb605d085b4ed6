import { z } from "@baton-orchestrator/sdk";
import { DateTime, IANAZone } from "luxon";
import { scopeShape } from "../scope.ts";
import { type Bound, boundForms, parseBound } from "./bound.ts";

const bound = z.string(`write ${boundForms}`).transform((text, context) => {
  const parsed = parseBound(text);
  if (!parsed) context.addIssue({ code: "custom", message: `write ${boundForms}`, input: text });
  return parsed ?? z.NEVER;
});

const endIn = (to: Bound, start: DateTime) => to.in(start).plus({ days: to.isWholeDay ? 1 : 0 });

export const windowSchema = z
  .strictObject({
    name: z.string().min(1).default("A freeze"),
    from: bound,
    to: bound,
    // An abbreviation such as IST names several zones, and EST has no summer time.
    timeZone: z
      .string()
      .refine(
        (zone) => /^utc$|\//i.test(zone) && IANAZone.isValidZone(zone),
        "write UTC or an IANA zone, such as Europe/Berlin",
      ),
    ...scopeShape,
  })
  .superRefine(({ from, to }, context) => {
    const refuse = (message: string) =>
      context.addIssue({ code: "custom", path: ["to"], message, input: to });
    const anyTime = DateTime.utc();
    if (from.period !== to.period) refuse("write it in the same form as from");
    else if (from.period === "once" && endIn(to, anyTime) <= from.in(anyTime))
      refuse("it must be after from");
  });

export type Window = z.infer<typeof windowSchema>;

/** The turn of a window that holds `now`, if one does. It takes in its start, and not its end. */
export function turnAt(
  { from, to, timeZone }: Window,
  now: Date,
): { start: DateTime; end: DateTime } | undefined {
  const wallNow = DateTime.fromJSDate(now, { zone: timeZone }).setZone("utc", { keepLocalTime: true });
  const period = from.period === "once" ? "day" : from.period;
  // When clocks go back a time comes twice, and the freeze takes the wider reading.
  const instantsOf = (wall: DateTime) => wall.setZone(timeZone, { keepLocalTime: true }).getPossibleOffsets();

  return [1, 0, -1]
    .map((periods) => {
      const first = wallNow.startOf(period).plus({ [period]: periods });
      const [start, end] = [from.in(first), endIn(to, first)];
      return {
        start: DateTime.min(...instantsOf(start)) ?? start,
        end: DateTime.max(...instantsOf(end > start ? end : endIn(to, first.plus({ [period]: 1 })))) ?? end,
      };
    })
    .find(({ start, end }) => start.toMillis() <= now.getTime() && now.getTime() < end.toMillis());
}
