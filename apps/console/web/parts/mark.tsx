export type Tone = "good" | "bad" | "warn" | "live" | "idle" | "skip";

const shapes: Record<Tone, string> = {
  good: "m5 8.3 2.1 2.1L11 5.9",
  bad: "m5.7 5.7 4.6 4.6m0-4.6-4.6 4.6",
  warn: "M8 4.7v3.8m0 2.7v.1",
  live: "M8 1.75A6.25 6.25 0 0 1 14.25 8",
  skip: "M5.5 8h5",
  idle: "",
};

/** A state as a shape as well as a colour. With no label, the text beside it says the same. */
export function Mark({ tone, label }: { tone: Tone; label?: string }) {
  return (
    <svg class={`mark ${tone}`} viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <circle cx="8" cy="8" r="6.25" />
      <path d={shapes[tone]} />
    </svg>
  );
}

const statuses: Record<string, [Tone, string]> = {
  running: ["live", "Running"],
  planned: ["idle", "Planned"],
  done: ["good", "Done"],
  failed: ["bad", "Failed"],
  "needs-input": ["warn", "Needs you"],
  blocked: ["warn", "Blocked"],
  exists: ["skip", "Already there"],
  interrupted: ["warn", "Interrupted"],
};

export function Status({ status, verified }: { status: string; verified: boolean }) {
  const [tone, label] = statuses[status] ?? ["idle", status];
  return (
    <span class={`status ${tone}`}>
      <Mark tone={tone} />
      {verified ? "Verified" : label}
    </span>
  );
}
