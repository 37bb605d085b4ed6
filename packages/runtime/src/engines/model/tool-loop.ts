import { type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { z } from "zod";
import { describeRole, describeTask, fenced } from "../brief.ts";
import { type Draft, needsEdit, type WorkOrder } from "../work-order.ts";
import { BadReply, type Conversation } from "./conversation.ts";
import { escaped, replaceOnce, unfenced } from "./replace-once.ts";

const mostTurns = 20;
const replyTokens = 4096;
const linesPerRead = 300;
const secretFile =
  /(^|\/)(\.env[^/]*|\.npmrc|\.netrc|id_[a-z0-9]+|[^/]*\.(pem|key|p12)|(credentials|secrets?)(\.\w+)?)$/i;

const file = z.string().describe("REPOSITORY/PATH");

/** In Markdown, a block of code is content, unless the fence itself says that it wraps Markdown. */
const contentOf = (path: string, text: string) =>
  /\.mdx?$/i.test(path) && !/^\s*`{3,}(md|markdown)\b/.test(text) ? text : unfenced(text);

function tool<Schema extends z.ZodObject>(
  name: string,
  description: string,
  schema: Schema,
  run: (input: z.infer<Schema>) => string,
) {
  const call = (input: unknown) => {
    const parsed = schema.safeParse(input);
    return parsed.success ? run(parsed.data) : `Error: ${z.prettifyError(parsed.error)}`;
  };
  return { name, description, schema, call };
}

/** Lets a capable model read and edit in memory. Returns undefined if it calls no tool at all. */
export async function toolLoop(conversation: Conversation, order: WorkOrder): Promise<Draft | undefined> {
  const { files } = order.task;
  const texts = new Map<string, string>();
  const dismissed: Record<string, string> = {};
  const read = (path: string) => (secretFile.test(path) ? undefined : (texts.get(path) ?? files.read(path)));
  const excerpt = (path: string, from: number, count: number) => {
    const lines = read(path)?.split(/\r?\n/);
    const more = lines && from + count <= lines.length ? `\n[${lines.length} lines in all]` : "";
    return lines
      ? lines.slice(from - 1, from - 1 + count).join("\n") + more
      : `Error: ${path} cannot be read.`;
  };
  const write = (path: string, make: () => { text: string } | { error: string }) => {
    const refusal = order.refusePath(path);
    const result = refusal ? { error: refusal } : make();
    if ("error" in result) return `Error: ${result.error}`;
    texts.set(path, result.text);
    return "Done.";
  };

  const tools = [
    tool(
      "read_file",
      `Read up to ${linesPerRead} lines of a file.`,
      z.object({ file, line: z.number().int().min(1).optional() }),
      (input) => excerpt(input.file, input.line ?? 1, linesPerRead),
    ),
    tool(
      "search",
      "List the files that contain some text.",
      z.object({ text: z.string().min(2) }),
      ({ text }) =>
        files
          .search(escaped(text))
          .filter((path) => !secretFile.test(path))
          .slice(0, 50)
          .join("\n") || "No file.",
    ),
    tool(
      "edit_file",
      "Replace text that stands exactly once in a file.",
      z.object({ file, old_text: z.string(), new_text: z.string() }),
      (input) =>
        write(input.file, () => {
          const text = read(input.file);
          if (text === undefined) return { error: `${input.file} cannot be read as text.` };
          return replaceOnce(text, input.old_text, contentOf(input.file, input.new_text));
        }),
    ),
    tool("create_file", "Create a new file.", z.object({ file, text: z.string() }), (input) =>
      write(input.file, () => {
        // Git cannot hold a file and a folder of one name.
        const taken = [...files.list(), ...texts.keys()].find(
          (path) => `${path}/`.startsWith(`${input.file}/`) || input.file.startsWith(`${path}/`),
        );
        return taken
          ? { error: `${taken} exists. Use edit_file, or another name.` }
          : { text: contentOf(input.file, input.text).replace(/\n?$/, "\n") };
      }),
    ),
    tool(
      "dismiss_site",
      "Say why a listed site needs no edit.",
      z.object({ file, reason: z.string().min(1) }),
      (input) => {
        if (!order.sites.some((site) => [site.file, `${site.file}:${site.line}`].includes(input.file)))
          return `Error: ${input.file} is not one of the listed sites.`;
        dismissed[input.file] = input.reason;
        return "Noted.";
      },
    ),
  ];

  const shown = order.sites.filter((site) => needsEdit(site) && read(site.file) !== undefined);
  const excerpts = shown.map(
    ({ file: path, line }) => `### ${path}\n\n${fenced(excerpt(path, Math.max(1, line - 40), 60))}`,
  );
  const messages: BaseMessage[] = [
    new SystemMessage(
      `${describeRole(order)}\n\nMake the edits with the tools, several in one reply if you can. Then reply without a tool call.`,
    ),
    new HumanMessage(
      [describeTask(order), "## The files around the sites", ...new Set(excerpts)].join("\n\n"),
    ),
  ];
  const definitions = tools.map(({ name, description, schema }) => ({ name, description, schema }));

  for (let turn = 0; turn < mostTurns; turn += 1) {
    const reply = await conversation.send(messages, replyTokens, definitions);
    if (reply.invalid_tool_calls?.length)
      throw new BadReply("The model made a tool call that is not valid JSON.");
    if (!reply.tool_calls?.length) {
      const edits = Array.from(texts, ([path, after]) => ({
        file: path,
        before: files.read(path) ?? null,
        after,
      }));
      return turn === 0
        ? undefined
        : { edits: edits.filter(({ before, after }) => before !== after), dismissed };
    }
    messages.push(reply);
    for (const { name, args, id = "" } of reply.tool_calls) {
      const content =
        tools.find((each) => each.name === name)?.call(args) ?? `Error: there is no tool ${name}.`;
      messages.push(new ToolMessage({ content, tool_call_id: id }));
    }
  }
  throw new BadReply(`The model had not finished after ${mostTurns} turns.`);
}
