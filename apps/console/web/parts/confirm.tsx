import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";

interface Props {
  /** What the button that opens it says. */
  label: string;
  title: string;
  /** What the button that goes ahead says. */
  verb: string;
  kind: "primary" | "danger";
  disabled: boolean;
  onConfirm(): void;
  children: ComponentChildren;
}

/** A button that says what it will do before it does it. */
export function Confirm({ label, title, verb, kind, disabled, onConfirm, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = () => dialog.current?.close();
  const goAhead = () => {
    close();
    onConfirm();
  };
  const opener = kind === "primary" ? kind : undefined;
  return (
    <>
      <button type="button" class={opener} disabled={disabled} onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} aria-labelledby={id}>
        <h2 id={id}>{title}</h2>
        {children}
        <div class="buttons">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button type="button" class={kind} onClick={goAhead}>
            {verb}
          </button>
        </div>
      </dialog>
    </>
  );
}
