import type { GateResult } from "@baton-orchestrator/core";
import { useState } from "preact/hooks";
import { filled, webAddress } from "../../format.ts";
import { Fold } from "../../parts/fold.tsx";
import { Mark } from "../../parts/mark.tsx";
import { Note } from "../../parts/states.tsx";

const isShut = ({ state, overridden }: GateResult) => state !== "clear" && !overridden;

export function Gates({ gates }: { gates: GateResult[] }) {
  return (
    <ul class="rows" aria-label="Gates">
      {gates.map(({ name, state, reason, overridden, details = [], overrides = [] }) => (
        <li key={name}>
          <Mark
            tone={state === "clear" ? "good" : overridden || state === "unknown" ? "warn" : "bad"}
            label={state}
          />
          <b>{name}</b>
          <div>
            {reason}
            {details
              .filter(({ text, url }) => url || !reason.includes(text))
              .map(({ text, url }) => (
                <small key={text}>
                  <a href={webAddress(url)}>{text}</a>
                </small>
              ))}
            {overrides.map(({ by, at, reason: why }) => (
              <small key={at}>
                Overridden by {by}: {why}
              </small>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

interface ShutProps {
  gates: GateResult[];
  isBusy: boolean;
  onRetry(overrides: Record<string, string>): void;
}

export function ShutGates({ gates, isBusy, onRetry }: ShutProps) {
  const [reasons, setReasons] = useState<Record<string, string>>({});
  const [shut, overrides] = [gates.filter(isShut), filled(reasons)];
  const submit = (event: Event) => {
    event.preventDefault();
    onRetry(overrides);
  };
  return (
    <Note tone="warn" title={shut.length === 1 ? "A gate is shut" : "Gates are shut"}>
      <Gates gates={shut} />
      <form onSubmit={submit}>
        <Fold summary="Go on regardless">
          {shut.map(({ name }) => (
            <label key={name} class="box">
              <span>
                Why may this pass {name}? The reason and your name go into the report and the pull requests.
              </span>
              <input
                type="text"
                onInput={(event) => setReasons({ ...reasons, [name]: event.currentTarget.value })}
              />
            </label>
          ))}
        </Fold>
        <button type="submit" class="primary" disabled={isBusy}>
          {Object.keys(overrides).length > 0 ? "Override and go on" : "Ask the gates again"}
        </button>
      </form>
    </Note>
  );
}
