import type { Question } from "@baton-orchestrator/core";

/** Asks in the terminal. Undefined means that the user cancelled. */
export async function ask(questions: readonly Question[]): Promise<Record<string, string> | undefined> {
  const { isCancel, select, text } = await import("@clack/prompts");
  const answers: Record<string, string> = {};
  for (const { name, question, choices } of questions) {
    const message = name.includes(".") ? `${name.replace(/\..*/, "")}: ${question}` : question;
    const answer = choices
      ? await select({ message, options: choices.map((value) => ({ value })) })
      : await text({ message, validate: (value) => (value?.trim() ? undefined : "An answer is needed.") });
    if (isCancel(answer)) return undefined;
    answers[name] = String(answer).trim();
  }
  return answers;
}
