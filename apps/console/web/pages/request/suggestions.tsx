const forms = [
  "Add FIELD to TABLE",
  "Rename OLD to NEW in TABLE",
  "Mask FIELD in TABLE",
  "What is the impact of changing TABLE.FIELD?",
];

export function Suggestions({ onPick }: { onPick(form: string): void }) {
  return (
    <p class="suggestions">
      {forms.map((form) => (
        <button key={form} type="button" onClick={() => onPick(form)}>
          {form}
        </button>
      ))}
      <a href="#/catalogue">More in the catalogue</a>
    </p>
  );
}

/** Selects the first word in capitals, so that typing replaces it. */
export function selectBlank(box: HTMLTextAreaElement): void {
  const blank = /\b[A-Z]{3,}\b/.exec(box.value);
  box.focus();
  if (blank) box.setSelectionRange(blank.index, blank.index + blank[0].length);
}
