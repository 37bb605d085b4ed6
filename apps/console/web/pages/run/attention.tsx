import type { RunReport } from "@baton-orchestrator/runtime";
import { useState } from "preact/hooks";
import { count, filled, inWords } from "../../format.ts";
import { Field } from "../../parts/field.tsx";
import { Note } from "../../parts/states.tsx";
import { adviceIn, offerIn } from "./advice.ts";
import { ShutGates } from "./gates.tsx";
import { Handoff } from "./handoff.tsx";
import type { Act } from "./progress.ts";

export interface AttentionProps {
  report: RunReport;
  isBusy: boolean;
  act: Act;
}

/** What a run that has stopped needs from a person, with the means to give it. */
export function Attention(props: AttentionProps) {
  const { report, isBusy, act } = props;
  const { status, missing, handoff, losses, error, gates } = report;
  const button = (label: string, ...action: Parameters<Act>) => (
    <button type="button" class="primary" disabled={isBusy} onClick={() => act(...action)}>
      {label}
    </button>
  );

  if (status === "running" || status === "done") return null;
  if (missing.length > 0) return <Questions key={JSON.stringify(missing)} {...props} />;
  if (status === "needs-input" && handoff) return <Handoff {...props} handoff={handoff} />;
  if (status === "blocked")
    return <ShutGates gates={gates} isBusy={isBusy} onRetry={(overrides) => act("resume", { overrides })} />;
  if (status === "needs-input" && losses.length > 0)
    return (
      <Note tone="warn" title="This change can lose data">
        <ul>
          {losses.map((loss) => (
            <li key={loss}>{loss}</li>
          ))}
        </ul>
        <div class="buttons">
          {button("Approve and go on", "approve", { losses })}
          <span class="quiet">Nothing has been edited. The run records who approves.</span>
        </div>
      </Note>
    );
  if (status === "planned")
    return (
      <Note tone="idle" title="This is a plan, and nothing has changed">
        {button("Carry it out", "resume")}
      </Note>
    );

  const offer = offerIn(error);
  const titles: Record<string, string> = {
    exists: "It is already there",
    interrupted: "The run was stopped",
  };
  return (
    <Note tone={status === "failed" ? "bad" : "warn"} title={titles[status] ?? "The run failed"}>
      <p class="message">{error?.message}</p>
      {error && <p class="quiet">{adviceIn(error)}</p>}
      {offer
        ? button(`${inWords(offer)} instead`, "resume", { answers: { workflow: offer } })
        : button(status === "interrupted" ? "Resume" : "Try again", "resume")}
    </Note>
  );
}

function Questions({ report: { missing }, isBusy, act }: AttentionProps) {
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const submit = (event: Event) => {
    event.preventDefault();
    act("resume", { answers: filled(answers) });
  };
  return (
    <Note
      tone="warn"
      title={`Baton has ${missing.length === 1 ? "a question" : count(missing.length, "question")}`}
    >
      <form onSubmit={submit}>
        <div class="fields">
          {missing.map((question) => (
            <Field
              key={question.name}
              field={{ ...question, state: "missing" }}
              answer={answers[question.name]}
              onAnswer={(answer) => setAnswers({ ...answers, [question.name]: answer })}
              required
            />
          ))}
        </div>
        <button type="submit" class="primary" disabled={isBusy}>
          Answer and go on
        </button>
      </form>
    </Note>
  );
}
