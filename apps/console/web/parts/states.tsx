import type { Problem } from "@baton-orchestrator/core";
import type { ComponentChildren } from "preact";
import type { Resource } from "../hooks.ts";
import type { Tone } from "./mark.tsx";

interface LoadedProps<Value> {
  resource: Resource<Value>;
  waiting?: string;
  children(value: Value): ComponentChildren;
}

/** Shows an answer, or that it is on its way, or why there is none. */
export function Loaded<Value>({ resource, waiting = "Loading", children }: LoadedProps<Value>) {
  const { value, error, isLoading, reload } = resource;
  if (value !== undefined) return <>{children(value)}</>;
  if (isLoading || !error) return <Waiting>{waiting}</Waiting>;
  return (
    <ProblemNote problem={error.problem}>
      <button type="button" onClick={reload}>
        Try again
      </button>
    </ProblemNote>
  );
}

export function Waiting({ children }: { children: string }) {
  return (
    <p class="waiting" role="status">
      {children}…
    </p>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <svg viewBox="0 0 96 16" aria-hidden="true">
        <path d="M14 8h28m12 0h28" />
        <circle cx="8" cy="8" r="5" />
        <circle cx="48" cy="8" r="5" />
        <circle cx="88" cy="8" r="5" />
      </svg>
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

export function Note({ tone, title, children }: { tone: Tone; title: string; children?: ComponentChildren }) {
  return (
    <section class={`note ${tone}`} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function ProblemNote({
  problem,
  children,
}: {
  problem?: Problem | undefined;
  children?: ComponentChildren;
}) {
  if (!problem) return null;
  return (
    <div class="note bad" role="alert">
      <p class="message">{problem.message}</p>
      <p class="quiet">{problem.next}</p>
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}
