import { historiesOf, hole, isRollback, keyOf, stemOf } from "@baton-orchestrator/precedent";
import { redact } from "@baton-orchestrator/repos";
import type { Edit, Item, Site } from "@baton-orchestrator/sdk";
import type { BaseMessageLike } from "@langchain/core/messages";
import { type Draft, needsEdit, type WorkOrder } from "../work-order.ts";
import { BadReply, type Conversation } from "./conversation.ts";
import { unfenced } from "./replace-once.ts";

const replyTokens = 200;
const rulesCharacters = 400;

const siteKey = ({ file, reason, twin }: Site) => JSON.stringify([file, reason, twin]);

/** For a small model: one short question for each site, answered in plain text, which Baton puts in place. */
export async function siteBySite(conversation: Conversation, order: WorkOrder): Promise<Draft> {
  const { task } = order;
  // A small model reads slowly, so it gets only the opening rules, and first, where a server can cache them.
  const rules =
    order.knowledge[0]?.prose
      .replace(/^#.*\s*/, "")
      .slice(0, rulesCharacters)
      .replace(/\n[^\n]*$/, "") ?? "";
  const retry = order.diagnosis?.includes("neither edited") ? "" : (order.diagnosis?.slice(0, 300) ?? "");
  const ask = async ([question, answer, task]: [string, string, string]) => {
    const system = `You write code. Reply with the code only.\n${rules}${retry && `\nThe last try failed: ${retry}`}`;
    const messages: BaseMessageLike[] = [
      ["system", system],
      ["human", question],
      ["ai", answer],
      ["human", redact(task)],
    ];
    const { text } = await conversation.send(messages, replyTokens);
    return unfenced(/```[\s\S]*?\n```/.exec(text)?.[0] ?? text).trim();
  };

  const units = new Map<string, string>();
  const created: Edit[] = [];
  for (const site of order.sites.filter(needsEdit)) {
    const item = task.items.find(({ field }) => field === site.twin?.field);
    if (site.action === "create" && task.files.read(site.file) === undefined) {
      created.push({ file: site.file, before: null, after: `${await ask(newFileQuestion(order, site))}\n` });
    } else if (item && site.suggestion?.includes(hole)) {
      const [expression = ""] = (await ask(expressionQuestion(order, site, item))).split("\n");
      units.set(siteKey(site), site.suggestion.split(hole).join(expression.replace(/[;,]$/, "")));
    } else if (item && site.suggestion) {
      const unit = (await ask(twinQuestion(site, item))).replace(/,$/, "");
      if (!keyOf(unit).includes(keyOf(item.field)))
        throw new BadReply(
          `The model's answer for ${site.file} does not name ${item.field}: ${unit.slice(0, 200)}`,
        );
      units.set(siteKey(site), unit);
    }
  }

  const answered = new Set(order.sites.filter((site) => units.has(siteKey(site))).map(({ file }) => file));
  const placed = order
    .placeUnits((site) => units.get(siteKey(site)))
    .filter(({ file }) => answered.has(file));
  return { edits: [...created, ...placed] };
}

function twinQuestion({ twin }: Site, { like, field, type, from }: Item): [string, string, string] {
  const question = (model: string, old = "", name = "", about = "") =>
    `This is the code for the field ${old}:\n${model}\nWrite the same code for the field ${name}${about}.`;
  return [
    question('car.colour = data["colour"]', "colour", "plate_number", " (string)"),
    'car.plate_number = data["plate_number"]',
    question(twin?.model ?? "", like, field, ` (${type}${from ? `, called ${from} at its source` : ""})`),
  ];
}

function expressionQuestion(
  { task }: WorkOrder,
  { file, line, suggestion = "" }: Site,
  { field }: Item,
): [string, string, string] {
  const question = (name: string, code: string, wanted: string, draft: string) =>
    `File ${name}:\n${code}\nTask: ${wanted}\nWrite one expression to stand for ${hole} in: ${draft}`;
  const around =
    task.files
      .read(file)
      ?.split(/\r?\n/)
      .slice(Math.max(0, line - 10), line)
      .join("\n") ?? "";
  return [
    question(
      "car.py",
      'car.plate = data["plate"]',
      "Add region, the first two letters of plate",
      `car.region = ${hole}`,
    ),
    'data["plate"][:2]',
    question(file.replace(/.*\//, ""), around, `${task.request} (write ${field})`, suggestion),
  ];
}

function newFileQuestion({ task }: WorkOrder, { file }: Site): [string, string, string] {
  const [history = "", files = []] =
    [...historiesOf(task.files.list())].find(([folder]) => file.startsWith(`${folder}/`)) ?? [];
  const latest = task.files.read(files.findLast((each) => !isRollback(each)) ?? "")?.slice(0, 600) ?? "";
  const wanted = task.items.flatMap((item) => {
    const tables =
      task.entityOf(item)?.relations.filter((table) => table.history === history && !table.isView) ?? [];
    return (tables.length > 0 ? tables.map(({ written }) => written) : [stemOf(item.entity)]).map(
      (table) => `${item.field} (${item.type}) to ${table}`,
    );
  });
  const question = (last: string, what: string) =>
    `The last migration was:\n${last}\nWrite the next migration. It adds the column ${what}.`;
  return [
    question("alter table cars add column seats integer;", "plate (string) to cars"),
    "alter table cars add column plate text;",
    question(latest.trim(), wanted.join(" and ")),
  ];
}
