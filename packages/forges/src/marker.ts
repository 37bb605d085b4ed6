import { z } from "zod";

const markerSchema = z.object({ run: z.string(), entities: z.array(z.string()) });

/** What a pull request's body says, unseen, of the run that it comes from. */
export type Marker = z.infer<typeof markerSchema>;

export function writeMarker({ run, entities }: Marker): string {
  // Escaped, so that no name can end the comment, mention anyone or refer to an issue.
  const json = JSON.stringify({ run, entities }).replaceAll(
    /[<>@#!&\u2028\u2029]|(?<=-)-/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `<!-- baton: ${json} -->`;
}

/** The marker of a body that Baton wrote. It has a line to itself, so one that is only quoted does not count. */
export function readMarker(body: string): Marker | undefined {
  const json = /^<!-- baton: (\{.*\}) -->[ \t]*$/m.exec(body)?.[1];
  try {
    return json ? markerSchema.safeParse(JSON.parse(json)).data : undefined;
  } catch {
    return undefined;
  }
}
