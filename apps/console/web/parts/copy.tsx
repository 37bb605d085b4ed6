import { useState } from "preact/hooks";

export function Copy({ text }: { text: string }) {
  const [label, setLabel] = useState("Copy");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setLabel("Copied");
    } catch {
      setLabel("The browser does not allow it");
    }
  };
  return (
    <button type="button" class="copy" aria-live="polite" onClick={copy} onBlur={() => setLabel("Copy")}>
      {label}
    </button>
  );
}
