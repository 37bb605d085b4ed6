import { hole } from "@baton-orchestrator/precedent";
import type { Edit, Item, Site } from "@baton-orchestrator/sdk";
import { AIMessage, type BaseMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import { withoutSources } from "../brief.ts";
import { type Draft, needsEdit, type WorkOrder } from "../work-order.ts";
import { BadReply, type Conversation } from "./conversation.ts";
import { formulaFor } from "./formula.ts";
import { type Reading, readExpression, readNewFile, readTwin } from "./read-answer.ts";
import type { Withheld } from "./secrets.ts";
import {
  codeAbove,
  expressionQuestion,
  migrationQuestion,
  names,
  type Question,
  twinQuestion,
} from "./site-questions.ts";

const replyTokens = 300;
const asksPerSite = 3;
const [coolest, warming, warmest] = [0, 0.4, 1];
const shortNoteCharacters = 600;
const failureCharacters = 200;

/** For a small model: one short question for each site, answered in plain text, which Baton puts in place. */
export async function siteBySite(
  conversation: Conversation,
  order: WorkOrder,
  pastAnswers: Map<string, string[]>,
  withheld: Withheld,
): Promise<Draft> {
  const { task } = order;
  const system = new SystemMessage(systemPrompt(order));
  // It stands last, so that a server can reuse what it has read of the rest.
  const failure = failureIn(order.diagnosis ?? "");
  const ask = (
    { file }: Site,
    question: Question,
    read: (answer: string) => Reading,
    temperature = coolest,
  ) => {
    const text = failure ? `${question.text}\nThe last try failed: ${failure}` : question.text;
    return askUntilUsable(conversation, [system, ...messagesOf({ ...question, text })], {
      file,
      read,
      temperature,
    });
  };

  /** The same question would get the same wrong answer, so each try is warmer, and an old answer is no answer. */
  const askForLogic = async (site: Site, item: Item, draft: string) => {
    const place = JSON.stringify([site.file, site.twin]);
    const past = pastAnswers.get(place) ?? [];
    const formula = formulaFor(task, site, item);
    const question = formula?.question ?? expressionQuestion(task, site, item);
    const read = (answer: string): Reading => {
      const reading = readExpression(
        answer,
        draft,
        item.field,
        formula?.variables.join(" ") ?? codeAbove(task, site),
      );
      if ("fault" in reading) return reading;
      const fault = formula?.faultIn(reading.code);
      if (fault) return { fault };
      const code = draft.split(hole).join(formula?.bind(reading.code) ?? reading.code);
      return past.includes(code)
        ? { fault: "That was tried, and is wrong. Write it another way." }
        : { code };
    };
    // A try that ends with no usable answer counts too.
    pastAnswers.set(place, [...past, ""]);
    const code = await ask(site, question, read, Math.min(warmest, past.length * warming));
    pastAnswers.set(place, [...past, code]);
    return code;
  };

  const units: { site: Site; unit: string }[] = [];
  const created: Edit[] = [];
  for (const site of order.sites.filter(needsEdit)) {
    const { file, suggestion, twin } = site;
    const item = task.items.find(({ field }) => field === twin?.field);
    if (site.action === "create" && task.files.read(file) === undefined) {
      const fields = task.items.map(({ field }) => field);
      const after = await ask(site, migrationQuestion(task, site, withheld), (answer) =>
        readNewFile(answer, fields),
      );
      created.push({ file, before: null, after });
    } else if (item && suggestion?.includes(hole)) {
      units.push({ site, unit: await askForLogic(site, item, suggestion) });
    } else if (item && twin && suggestion) {
      const precedent = task.entityOf(item)?.precedent.key ?? "";
      // A query of the source knows the field only by its name there.
      const name = names(suggestion, item.field) ? item.field : (item.from?.split(".").at(-1) ?? item.field);
      const read = (answer: string) => readTwin(answer, twin.model, name, precedent);
      units.push({ site, unit: await ask(site, twinQuestion(task, site, item), read) });
    }
  }

  // Placing one field moves the next one's lines, so a site is known by what it says.
  const keyOf = ({ file, reason, twin }: Site) => JSON.stringify([file, reason, twin]);
  const unitFor = (wanted: Site) => {
    const alike = units.filter(({ site }) => keyOf(site) === keyOf(wanted));
    return (alike.find(({ site }) => site.suggestion === wanted.suggestion) ?? alike[0])?.unit;
  };
  const placed = order.placeUnits(unitFor).filter(({ file }) => units.some(({ site }) => site.file === file));
  return { edits: [...created, ...placed] };
}

const messagesOf = ({ examples, text }: Question): BaseMessage[] => [
  ...examples.flatMap(([question, answer]) => [new HumanMessage(question), new AIMessage(answer)]),
  new HumanMessage(text),
];

async function askUntilUsable(
  conversation: Conversation,
  opening: BaseMessage[],
  { file, read, temperature }: { file: string; read(answer: string): Reading; temperature: number },
): Promise<string> {
  let messages = opening;
  for (let asked = 0; ; ) {
    const settings = {
      maxTokens: replyTokens,
      temperature: Math.min(warmest, temperature + asked * warming),
    };
    const { text: answer } = await conversation.send(messages, settings);
    const reading = read(answer);
    if ("code" in reading) return reading.code;
    asked += 1;
    if (asked === asksPerSite)
      throw new BadReply(`The model's answer for ${file} is of no use. ${reading.fault} It was:\n${answer}`);
    const again = new HumanMessage(`${reading.fault}\n${opening.at(-1)?.text}`);
    messages = [...opening, new AIMessage(answer || "…"), again];
  }
}

/** The one line of a diagnosis that says what went wrong. */
function failureIn(diagnosis: string): string | undefined {
  const line = /(?<=error:? ).+|.*\b(expected|example)\b.*/i.exec(diagnosis)?.[0];
  return line?.trim().slice(0, failureCharacters);
}

/** A small model reads slowly, so of a long knowledge file it gets only the first rule. */
function systemPrompt({ knowledge }: WorkOrder): string {
  const rules = knowledge.map(({ prose }) => {
    const body = withoutSources(prose).replace(/^#.*\s*/, "");
    return body.length <= shortNoteCharacters
      ? body
      : body.slice(0, shortNoteCharacters).replace(/^(\d+\.|-) |\n[\s\S]*/g, "");
  });
  return [...rules, "You write code. Reply with the code only."].join("\n");
}
