import type { Handoff as Handed } from "@baton-orchestrator/core";
import { useState } from "preact/hooks";
import { filled } from "../../format.ts";
import { Fold } from "../../parts/fold.tsx";
import { Note } from "../../parts/states.tsx";
import type { AttentionProps } from "./attention.tsx";

export function Handoff({ report, handoff, isBusy, act }: AttentionProps & { handoff: Handed }) {
  const [reasons, setReasons] = useState<Record<string, string>>({});
  const message = report.error?.message ?? "";
  const files = [...new Set(report.sites.map(({ repo, path }) => `${repo}/${path}`))].filter((file) =>
    message.includes(file),
  );
  return (
    <Note tone="warn" title={`Baton needs a hand with ${handoff.subagent}`}>
      <p class="message">{message}</p>
      <p>
        Follow the brief in the overview below, or copy it for your coding agent. Make the edits in these
        folders on the console's machine:
      </p>
      <ul>
        {Object.values(handoff.worktrees).map((folder) => (
          <li key={folder}>
            <code class="selects">{folder}</code>
          </li>
        ))}
      </ul>
      {files.length > 0 && (
        <Fold summary="A file needs no edit">
          {files.map((file) => (
            <label key={file} class="box">
              <span>
                Why does <code>{file}</code> need none?
              </span>
              <input
                type="text"
                onInput={(event) => setReasons({ ...reasons, [file]: event.currentTarget.value })}
              />
            </label>
          ))}
        </Fold>
      )}
      <button
        type="button"
        class="primary"
        disabled={isBusy}
        onClick={() => act("resume", { dismissals: filled(reasons) })}
      >
        Check the edits and go on
      </button>
    </Note>
  );
}
