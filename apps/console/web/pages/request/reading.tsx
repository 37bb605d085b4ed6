import type { Preview } from "@baton-orchestrator/runtime/preview";
import type { Catalogue } from "../../../src/schemas/workspace.ts";
import { count, inWords } from "../../format.ts";
import { Field } from "../../parts/field.tsx";
import { Mark, type Tone } from "../../parts/mark.tsx";
import { Note } from "../../parts/states.tsx";
import { adviceIn, offerIn } from "../run/advice.ts";

interface Props {
  reading: Preview;
  workflows: Catalogue["workflows"];
  answers: Record<string, string>;
  onAnswers(answers: Record<string, string>): void;
}

/** What was understood of the request so far, as a form. */
export function Reading({ reading, workflows, answers, onAnswers }: Props) {
  const { workflow, form, error, losses } = reading;
  const choose = (name: string) => onAnswers({ workflow: name });
  const fitting = workflow ? [] : (form[0]?.choices ?? []);
  const rivals = fitting.length < workflows.length ? fitting : [];
  const [tone, verdict] = verdictOf(reading);
  const offer = offerIn(error);
  const summary = workflows.find(({ name }) => name === workflow)?.summary;

  return (
    <div class="reading">
      <header>
        <select
          aria-label="Workflow"
          value={workflow ?? ""}
          onInput={(event) => choose(event.currentTarget.value)}
        >
          <option value="">{workflow ? "Go by the wording" : "Choose a workflow…"}</option>
          {workflows.map(({ name }) => (
            <option key={name} value={name}>
              {inWords(name)}
            </option>
          ))}
        </select>
        <span class="quiet">
          {summary ?? (rivals.length > 0 ? "It could mean any of these:" : "Keep typing, or choose one.")}
        </span>
        {rivals.map((name) => (
          <button key={name} type="button" onClick={() => choose(name)}>
            {inWords(name)}
          </button>
        ))}
        <output class={`status ${tone}`}>
          <Mark tone={tone} />
          {verdict}
        </output>
      </header>
      {workflow && (
        <div class="fields">
          {form.map((field) => (
            <Field
              key={`${workflow} ${field.name}`}
              field={field}
              answer={answers[field.name]}
              onAnswer={(answer) => onAnswers({ ...answers, [field.name]: answer })}
            />
          ))}
        </div>
      )}
      {error && (
        <Note tone="warn" title={error.message}>
          <p class="quiet">{adviceIn(error)}</p>
          {offer && (
            <button type="button" onClick={() => choose(offer)}>
              {inWords(offer)} instead
            </button>
          )}
        </Note>
      )}
      {losses.length > 0 && (
        <Note tone="warn" title="This can lose data, so the run will wait for approval">
          <ul>
            {losses.map((loss) => (
              <li key={loss}>{loss}</li>
            ))}
          </ul>
        </Note>
      )}
    </div>
  );
}

function verdictOf({ workflow, status, form }: Preview): [Tone, string] {
  if (!workflow) return ["idle", "Not understood yet"];
  if (status === "ready") return ["good", "Ready"];
  if (status === "exists") return ["skip", "Already there"];
  if (status === "failed") return ["bad", "Cannot be done"];
  return ["warn", `${count(form.filter(({ state }) => state === "missing").length, "question")} left`];
}
