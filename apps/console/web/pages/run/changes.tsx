import { parsePatch, type StructuredPatch } from "diff";
import { useMemo } from "preact/hooks";
import { count } from "../../format.ts";
import { useResource } from "../../hooks.ts";
import { Fold } from "../../parts/fold.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { highlightHunk } from "./highlight.tsx";
import type { Progress } from "./progress.ts";

interface RepoDiff {
  repo: string;
  branch: string;
  diff: string;
  omittedFiles: number;
}

// Past these a file starts folded, so that a large change opens as quickly as a small one.
const [mostOpenLines, mostOpenFiles] = [400, 30];

export function Changes({ progress: { report, stageOf } }: { progress: Progress }) {
  const diffs = useResource<RepoDiff[]>(`runs/${report.run}/diff`, {
    version: report.changes.map(({ head }) => head).join(),
  });
  if (report.changes.length === 0)
    return (
      <Empty title="Nothing has been changed">
        {report.status === "done"
          ? "This run only examined the pipeline."
          : "Edits show here as they are accepted."}
      </Empty>
    );
  return (
    <Loaded resource={diffs}>
      {(all) => all.map((each) => <Repo key={each.repo} {...each} run={report.run} stageOf={stageOf} />)}
    </Loaded>
  );
}

function Repo({
  repo,
  branch,
  diff,
  omittedFiles,
  run,
  stageOf,
}: RepoDiff & Pick<Progress, "stageOf"> & { run: string }) {
  const patches = useMemo(() => (diff ? parsePatch(diff) : []), [diff]);
  return (
    <section>
      <h2>
        {repo} <code class="quiet selects">{branch}</code>
      </h2>
      {patches.map((patch, index) => {
        const file = (patch.isDelete ? patch.oldFileName : patch.newFileName)?.slice("b/".length) ?? "";
        const lines = patch.hunks.flatMap((hunk) => hunk.lines);
        const [added, removed] = ["+", "-"].map((sign) => lines.filter((line) => line[0] === sign).length);
        const how = [
          stageOf[file],
          patch.isCreate && "new",
          patch.isDelete && "deleted",
          patch.isRename && `was ${patch.oldFileName?.slice(`a/${repo}/`.length)}`,
          patch.isBinary && "binary",
        ];
        const summary = (
          <>
            <code>{file.slice(repo.length + 1)}</code>
            <span class="quiet">{how.filter(Boolean).join(" · ")}</span>
            <span class="figure">
              {Boolean(added) && <span class="good">+{added}</span>}{" "}
              {Boolean(removed) && <span class="bad">−{removed}</span>}
            </span>
          </>
        );
        return (
          <Fold
            key={file}
            kind="file"
            summary={summary}
            startsOpen={lines.length <= mostOpenLines && index < mostOpenFiles}
          >
            <Hunks file={file} patch={patch} />
          </Fold>
        );
      })}
      {omittedFiles > 0 && (
        <p class="footnote">
          Too large to show here: {count(omittedFiles, "file")}. Read all of it with{" "}
          <code>baton diff {run}</code>
        </p>
      )}
    </section>
  );
}

const kinds: Record<string, string> = { "+": "added", "-": "removed" };

function Hunks({ file, patch }: { file: string; patch: StructuredPatch }) {
  const hunks = useMemo(
    () =>
      patch.hunks.map(({ oldStart, newStart, lines: all }) => {
        // "\ No newline at end of file" is no line of the file.
        const lines = all.filter((line) => line[0] !== "\\");
        const texts = highlightHunk(file, lines);
        let [before, after] = [oldStart, newStart];
        return (
          <tbody key={newStart}>
            {lines.map(([sign = " "], index) => (
              <tr key={index} class={kinds[sign]}>
                <td>{sign !== "+" && before++}</td>
                <td>{sign !== "-" && after++}</td>
                <td>{sign}</td>
                <td>{texts[index]}</td>
              </tr>
            ))}
          </tbody>
        );
      }),
    [patch],
  );
  return (
    <table class="diff" aria-label={`The changes to ${file}`}>
      {hunks}
    </table>
  );
}
