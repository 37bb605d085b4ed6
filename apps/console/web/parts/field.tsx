import type { FormField } from "@baton-orchestrator/runtime/preview";
import { useId, useState } from "preact/hooks";

const hints = {
  given: "from your request",
  inferred: "found in the repositories",
  missing: "needs an answer",
  optional: "optional",
};

interface Props {
  field: FormField;
  answer: string | undefined;
  onAnswer(answer: string): void;
  required?: boolean;
}

/** One question of a checklist. */
export function Field({
  field: { name, question, value = "", state, choices },
  answer,
  onAnswer,
  required,
}: Props) {
  const id = useId();
  // Choices come and go as the request is read again, and a control that is swapped loses the focus.
  const [listed] = useState(choices);
  const shown = answer ?? value;
  const control = {
    id,
    name,
    required,
    value: shown,
    "aria-describedby": `${id}-hint`,
    onInput: (event: { currentTarget: { value: string } }) => onAnswer(event.currentTarget.value),
  };
  const isAnswered = Boolean(answer) && (required || state !== "missing");
  return (
    <div class={`field ${isAnswered ? "given" : state}`}>
      <label for={id}>{question}</label>
      {listed ? (
        <select {...control}>
          {[...new Set(["", ...(choices ?? listed), shown])].map((choice) => (
            <option key={choice} value={choice}>
              {choice || (state === "missing" ? "Choose…" : "")}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...control}
          type="text"
          list={choices && `${id}-list`}
          autocomplete="off"
          spellcheck={false}
        />
      )}
      <small id={`${id}-hint`}>
        {name.includes(".") && `${name.split(".")[0]} · `}
        {isAnswered ? "your answer" : hints[state]}
      </small>
      {!listed && choices && (
        <datalist id={`${id}-list`}>
          {choices.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      )}
    </div>
  );
}

export function ExamplesField({ value, onInput }: { value: string; onInput(value: string): void }) {
  return (
    <label class="box">
      <span>
        Pick a row of the sample data by one of its columns, and say what the field must hold there. One on
        each line.
      </span>
      <textarea
        rows={2}
        value={value}
        placeholder="COLUMN=VALUE -> EXPECTED"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
