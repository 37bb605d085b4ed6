import { hole } from "@baton-orchestrator/precedent";
import type { Edit, Site } from "@baton-orchestrator/sdk";
import { AIMessage, type BaseMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import { type Draft, needsEdit, type WorkOrder } from "../work-order.ts";
import { BadReply, type Conversation } from "./conversation.ts";
import { type Reading, readExpression, readNewFile, readTwin } from "./read-answer.ts";
import {
  codeAbove,
  expressionQuestion,
  migrationQuestion,
  names,
  type Question,
  twinQuestion,
} from "./site-questions.ts";

const replyTokens = 300;
const asksPerSite = 2;
const shortNoteCharacters = 600;
const diagnosisCharacters = 500;

/** For a small model: one short question for each site, answered in plain text, which Baton puts in place. */
export async function siteBySite(conversation: Conversation, order: WorkOrder): Promise<Draft> {
  const { task } = order;
  const system = new SystemMessage(systemPrompt(order));
  const ask = async ({ file }: Site, { examples, text }: Question, read: (answer: string) => Reading) => {
    const messages: BaseMessage[] = [
      system,
      ...examples.flatMap(([question, answer]) => [new HumanMessage(question), new AIMessage(answer)]),
      new HumanMessage(text),
    ];
    for (let asked = 1; ; asked += 1) {
      const { text: answer } = await conversation.send(messages, replyTokens);
      const reading = read(answer);
      if ("code" in reading) return reading.code;
      if (asked === asksPerSite)
        throw new BadReply(
          `The model's answer for ${file} is of no use. ${reading.fault} It was:\n${answer}`,
        );
      messages.push(new AIMessage(answer || "…"), new HumanMessage(`${reading.fault}\n${text}`));
    }
  };

  const units: { site: Site; unit: string }[] = [];
  const created: Edit[] = [];
  for (const site of order.sites.filter(needsEdit)) {
    const { file, suggestion, twin } = site;
    const item = task.items.find(({ field }) => field === twin?.field);
    if (site.action === "create" && task.files.read(file) === undefined) {
      const fields = task.items.map(({ field }) => field);
      const after = await ask(site, migrationQuestion(task, site), (answer) => readNewFile(answer, fields));
      created.push({ file, before: null, after });
    } else if (item && suggestion?.includes(hole)) {
      const read = (answer: string) => readExpression(answer, suggestion, codeAbove(task, site));
      units.push({ site, unit: await ask(site, expressionQuestion(task, site, item), read) });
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

/** A small model reads slowly, so of a long knowledge file it gets only the first rule. */
function systemPrompt({ knowledge, diagnosis }: WorkOrder): string {
  const rules = knowledge.map(({ prose }) => {
    const body = prose.replace(/^#.*\s*/, "");
    return body.length <= shortNoteCharacters
      ? body
      : body.slice(0, shortNoteCharacters).replace(/^(\d+\.|-) |\n[\s\S]*/g, "");
  });
  // A list of the sites that are left tells nothing that the questions do not.
  const failure = diagnosis?.includes("left to edit") ? "" : diagnosis?.slice(0, diagnosisCharacters);
  return [
    ...rules,
    ...(failure ? [`The last try failed: ${failure}`] : []),
    "You write code. Reply with the code only.",
  ].join("\n");
}
