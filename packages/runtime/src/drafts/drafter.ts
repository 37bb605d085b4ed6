import { resolve } from "node:path";
import { isMigration, keyOf, stemOf } from "@baton-orchestrator/precedent";
import { type Config, gitBytes, textOf } from "@baton-orchestrator/repos";
import { isSample, StageMap } from "@baton-orchestrator/sdk/host";
import type { Catalog } from "../catalog/catalog.ts";
import { fenced } from "../engines/brief.ts";
import { withoutSecrets } from "../engines/model/secrets.ts";
import type { StoredEvent } from "../runs/run-folder.ts";
import type { Case } from "../stats/case.ts";
import type { FoundEdit } from "../stats/find-edits.ts";
import { addDraft, draftIdOf } from "./draft.ts";
import { quoteChange } from "./quote-change.ts";

/** A file before and after somebody put it right. Undefined is no file. */
export interface Correction {
  file: string;
  before: string | undefined;
  after: string | undefined;
}

/** Writes drafts about one run. It calls no model. */
export class Drafter {
  readonly root: string;
  readonly config: Config;
  readonly #catalog: Catalog;
  readonly case: Case;
  readonly events: StoredEvent[];
  readonly stageMap: StageMap;

  constructor(root: string, config: Config, catalog: Catalog, opened: Case) {
    this.root = root;
    this.config = config;
    this.#catalog = catalog;
    this.case = opened;
    this.events = opened.folder.readEvents();
    this.stageMap = new StageMap(
      config.stages.map((stage) => ({ ...stage, roles: stage.role })),
      config.probe?.inputs,
    );
  }

  /** Undefined for what teaches nothing: data, binary files, and what a generator writes. */
  correctionOf(repo: string, edit: Omit<FoundEdit, "kind">): Correction | undefined {
    const file = `${repo}/${edit.path}`;
    if (isSample(file) || this.stageMap.isInput(file) || this.stageMap.placeOf(file)?.role === "generated")
      return undefined;
    const [before, after] = [edit.before, edit.after].map((entry) =>
      entry?.mode.startsWith("100")
        ? (textOf(gitBytes(this.folderOf(repo), ["cat-file", "blob", entry.id])) ?? null)
        : undefined,
    );
    return before === null || after === null ? undefined : { file, before, after };
  }

  draftRule(verb: "pin" | "exclude", file: string, evidence: string): void {
    // With several entities, the file does not say whose it is unless its name does.
    const entities = this.#inputs("entity");
    const entity =
      entities.length === 1 ? entities[0] : entities.find((each) => stemOf(file).includes(stemOf(each)));
    const stem = entity && stemOf(entity);
    const isKnown = this.config.sites.some(
      (rule) => rule[verb].includes(file) && (!rule.entity || stemOf(rule.entity) === stem),
    );
    if (!entity || isKnown) return;
    const summary = `${verb === "pin" ? "Pin" : "Exclude"} ${file} for ${entity}`;
    addDraft(this.root, draftIdOf(verb, file, stem), {
      summary,
      evidence: [evidence],
      site: { [verb]: file, entity },
    });
  }

  draftNote(
    id: string,
    subagent: string | undefined,
    summary: string,
    corrections: Correction[],
    evidence: string,
  ): void {
    const writers = this.case.verdict.phases
      .map((phase) => phase.subagent)
      .filter((name) => this.#subagent(name)?.writes.length);
    const domain = this.#subagent(subagent ?? writers[0] ?? "")?.knowledge[0];
    if (!domain) return;
    const names = ["entity", "field", "like", "from", "type"].flatMap((input) => this.#inputs(input));
    const quotes = corrections.slice(0, 5).flatMap(({ file, before = "", after = "" }) => {
      const diff = quoteChange(file, before, after, names);
      return diff
        ? [`In \`${file}\`, with values left out:`, fenced(diff)]
        : [`The edit of \`${file}\` is not shown, since it may hold values or is only in comments.`];
    });
    const text = `${withoutSecrets([`# ${summary}`, evidence, ...quotes].join("\n\n"))}\n`;
    addDraft(this.root, id, {
      summary,
      evidence: [evidence],
      knowledge: { file: `knowledge/${domain}/learned-${id}.md`, text },
    });
  }

  /** Whether the edit changes how often the file names what was asked for. Reviewers also tidy other things. */
  concernsRequest({ before = "", after = "" }: Correction): boolean {
    const fields = this.#inputs("field");
    const flat = (text: string) => text.toLowerCase().replaceAll(/[-_ ]/g, "");
    return (fields.length > 0 ? fields : this.#inputs("entity"))
      .map((name) => flat(keyOf(name)))
      .some((name) => flat(before).split(name).length !== flat(after).split(name).length);
  }

  canPin({ file, before, after }: Correction): boolean {
    return (
      before !== undefined &&
      after !== undefined &&
      !isMigration(file) &&
      this.stageMap.writersOf(file).length > 0
    );
  }

  /** The subagent that last wrote a file, or else the workflow's first that may. */
  ownerOf(file: string): string | undefined {
    const wrote = this.events.flatMap((event) =>
      event.type === "subagent.finished" && event.files.includes(file) ? event.result : [],
    );
    const [role] = this.stageMap.writersOf(file);
    return (
      wrote.at(-1) ??
      this.case.report.phases.find(({ subagent }) => role && this.#subagent(subagent)?.writes.includes(role))
    )?.subagent;
  }

  /** The request's own words are not used, since they may hold a value. */
  subject(): string {
    return [
      this.case.verdict.workflow,
      [this.#inputs("entity"), this.#inputs("field")].filter((names) => names.length > 0).join("."),
    ]
      .join(" ")
      .trim();
  }

  #inputs = (name: string) => [
    ...new Set([this.case.report.inputs[name] ?? []].flat().flatMap((value) => value ?? [])),
  ];
  #subagent = (name: string) => this.#catalog.subagents.get(name)?.definition;
  folderOf = (repo: string) => resolve(this.root, this.config.repos[repo]?.path ?? "");
}
