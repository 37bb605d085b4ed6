import type { Stats } from "@baton-orchestrator/runtime/stats";
import { percent } from "../format.ts";

const mostWeeks = 26;
const days = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

/** Counts, with each week's rate on top, so that a week with one change does not look like a trend. */
export function LandingChart({ series }: Pick<Stats, "series">) {
  const weeks = series.slice(-mostWeeks);
  const most = Math.max(...weeks.map(({ merged }) => merged));
  return (
    <figure class="chart">
      <figcaption class="legend">
        <span>Changes merged each week</span>
        <span>
          <i class="unedited" /> with no edit
        </span>
        <span>
          <i class="edited" /> edited by a person
        </span>
      </figcaption>
      <ol>
        {weeks.map(({ week, merged, unedited, share }) => {
          const day = days.format(Date.parse(week));
          const said = `Week of ${day}: ${unedited} of ${merged} with no edit`;
          return (
            <li key={week} title={said} aria-label={said}>
              <small>{share === null ? "" : percent(share)}</small>
              <i class="edited" style={{ "--size": (merged - unedited) / most }} />
              <i class="unedited" style={{ "--size": unedited / most }} />
              <time dateTime={week}>{day}</time>
            </li>
          );
        })}
      </ol>
    </figure>
  );
}
