import { isBeside, legBetween, type Station } from "./stations.ts";

const said = { idle: "", planned: "on the path", reached: "reached", failed: "failed" };

/** The stages as stations on a line, with a lane for each repository. */
export function Pipeline({ stations }: { stations: Station[] }) {
  const [line, beside] = [stations.filter((each) => !isBeside(each)), stations.filter(isBeside)];
  const lanes = [...new Set([...line, ...beside].map(({ repo }) => repo))];
  const laneOf = ({ repo }: Station) => lanes.indexOf(repo);
  const size = {
    "--stages": Math.max(1, line.length),
    "--lanes": lanes.length,
    "--letters": Math.max(...lanes.map((repo) => repo.length)),
  };
  const legs = line.slice(1).map((next, index) => {
    // One unit of the drawing is one cell of the grid.
    const [x, from, to] = [index + 0.5, laneOf(line[index] ?? next) + 0.5, laneOf(next) + 0.5];
    const path = `M${x} ${from}h.3C${x + 0.58} ${from} ${x + 0.42} ${to} ${x + 0.7} ${to}h.3`;
    return <path key={next.name} class={legBetween(line, index)} d={path} />;
  });

  return (
    <figure class="pipeline" aria-label="The pipeline">
      <div class="map" style={size}>
        {lanes.map((repo, lane) => (
          <div key={repo} class="lane" style={{ "--row": lane + 1 }} aria-hidden="true">
            {repo}
          </div>
        ))}
        <svg viewBox={`0 0 ${line.length} ${lanes.length}`} preserveAspectRatio="none" aria-hidden="true">
          {legs}
        </svg>
        <ol>
          {line.map((station, index) => (
            <Stop
              key={station.name}
              station={station}
              place={{ "--row": laneOf(station) + 1, "--column": index + 2 }}
            />
          ))}
        </ol>
        {lanes.map((repo, lane) => (
          <ul key={repo} class="beside" style={{ "--row": lane + 1 }}>
            {beside.map((station) => station.repo === repo && <Stop key={station.name} station={station} />)}
          </ul>
        ))}
      </div>
    </figure>
  );
}

function Stop({ station, place }: { station: Station; place?: Record<string, number> }) {
  const { name, repo, state, isActive, note } = station;
  return (
    <li class={`station ${state} ${isActive ? "active" : ""}`} style={place}>
      <b>{name}</b>
      <i />
      <small>
        <span class="repo">{repo}</span>
        {note}
        <span class="unseen"> {said[state]}</span>
      </small>
    </li>
  );
}
