import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  summary: ComponentChildren;
  startsOpen?: boolean;
  kind?: string;
  children: ComponentChildren;
}

/** A disclosure whose content costs nothing until it is opened. */
export function Fold({ summary, startsOpen = false, kind = "", children }: Props) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details class={`fold ${kind}`} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div class="folded">{children}</div>}
    </details>
  );
}
