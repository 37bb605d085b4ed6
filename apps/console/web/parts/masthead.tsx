import { useLayoutEffect, useState } from "preact/hooks";
import type { Workspace } from "../../src/schemas/workspace.ts";

const sections = {
  "": "Request",
  runs: "Runs",
  audit: "Audit",
  catalogue: "Catalogue",
  landing: "Landing rate",
};

export function Masthead({ section, workspace }: { section: string; workspace: Workspace | undefined }) {
  return (
    <header class="masthead">
      <Wordmark />
      <nav aria-label="Sections">
        {Object.entries(sections).map(([name, label]) => (
          <a key={name} href={`#/${name}`} aria-current={name === section ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <span class="whereabouts">{[workspace?.name, workspace?.user].filter(Boolean).join(" · ")}</span>
      <ThemeSwitch />
    </header>
  );
}

export function Wordmark() {
  return (
    <span class="wordmark">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 19 19 5" />
        <circle cx="5" cy="19" r="3" />
        <circle cx="19" cy="5" r="3" />
      </svg>
      Baton
    </span>
  );
}

/** It follows the system until it is used, and again once it is switched back. */
function ThemeSwitch() {
  const [chosen, setChosen] = useState(localStorage.getItem("baton.theme") ?? "");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
    localStorage.setItem("baton.theme", chosen);
  }, [chosen]);
  const toggle = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const other = (chosen || system) === "dark" ? "light" : "dark";
    setChosen(other === system ? "" : other);
  };
  const label = "Switch between light and dark";
  return (
    <button type="button" class="theme" aria-label={label} title={label} onClick={toggle}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="8" cy="8" r="6.25" />
        <path d="M8 2a6 6 0 0 1 0 12z" />
      </svg>
    </button>
  );
}
