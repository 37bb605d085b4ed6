import { resolve } from "node:path";
import { isMigration, keyOf, stemOf } from "@baton-orchestrator/precedent";
import { type Config, gitBytes, splitFile, textOf, tryGit } from "@baton-orchestrator/repos";
import { isSample, StageMap } from "@baton-orchestrator/sdk/host";
import type { Catalog } from "../catalog/catalog.ts";
import { fenced } from "../engines/brief.ts";
import { withoutSecrets } from "../engines/model/secrets.ts";
import type { StoredEvent } from "../runs/run-folder.ts";
import type { Case, Part } from "../stats/case.ts";
import { changesOf, type FoundEdit } from "../stats/find-edits.ts";
import { type Edit, stateOf } from "../stats/verdict.ts";
import { addDraft, draftIdOf, wasDrafted } from "./draft.ts";
import { findRetries, type Retry } from "./find-retries.ts";
import { quoteChange } from "./quote-change.ts";

/** A file before and after somebody put it right. Undefined is no file. */
interface Correction {
  file: string;
  before: string | undefined;
  after: string | undefined;
}

// Past this, the merge carried other work too.
const mostEdits = 50;

/** What one run can teach the workspace. It calls no model, and writes only drafts. */
export class Lessons {
  readonly #root: string;
  readonly #config: Config;
  readonly #catalog: Catalog;
  readonly #case: Case;
  readonly #events: StoredEvent[];
  readonly #stageMap: StageMap;

  constructor(root: string, config: Config, catalog: Catalog, opened: Case) {
    this.#root = root;
    this.#config = config;
    this.#catalog = catalog;
    this.#case = opened;
    this.#events = opened.folder.readEvents();
    this.#stageMap = new StageMap(
      config.stages.map((stage) => ({ ...stage, roles: stage.role })),
      config.probe?.inputs,
    );
  }

  static mayHaveRetries({ report, verdict }: Case): boolean {
    const hasWorked = report.status === "done" && stateOf(verdict) !== "closed";
    return hasWorked && report.phases.some(({ attempts, engine }) => attempts > 1 && engine !== "precedent");
  }

  /** Drafts from a reviewer's edits, and returns them with the subagent that each falls to. */
  fromReview({ repo, run, fate }: Part, found: readonly FoundEdit[]): Edit[] {
    const where = `${run} (${this.#subject()}), ${fate.url ?? "merged by hand"}`;
    for (const edit of found.length <= mostEdits ? found : []) {
      const correction = this.#correctionOf(repo, edit);
      if (!correction || edit.kind === "conflict") continue;
      const { file, before, after } = correction;
      const note = (lesson: string, what: string) =>
        this.#draftNote(
          draftIdOf(run, file),
          this.#ownerOf(file),
          lesson,
          [correction],
          `A reviewer ${what} in ${where}.`,
        );
      if (edit.kind === "changed")
        note(`Write ${file} as its reviewer did`, `corrected Baton's edit of ${file}`);
      else if (edit.kind === "reverted" && before !== undefined && after !== undefined)
        this.#draftRule("exclude", file, `A reviewer undid Baton's edit of ${file} in ${where}.`);
      // A migration that a person only renumbered is one file dropped and another added.
      else if (
        isMigration(file) &&
        found.some((other) => other !== edit && isMigration(`${repo}/${other.path}`))
      )
        continue;
      else if (edit.kind === "reverted")
        note(`Do not ${after === undefined ? "create" : "delete"} ${file}`, `undid Baton's ${file}`);
      else if (!this.#concernsRequest(correction)) continue;
      else if (this.#canPin(correction))
        this.#draftRule("pin", file, `A reviewer had to edit ${file} in ${where}.`);
      else
        note(
          `Remember ${file}`,
          `had to write ${file}${this.#stageMap.placeOf(file) ? "" : ", which is in no stage,"}`,
        );
    }
    return found.map(({ path, kind }) => ({ path, kind, subagent: this.#ownerOf(`${repo}/${path}`) }));
  }

  fromRetries(): void {
    const { run, sites } = this.#case.report;
    const listed = new Set(
      sites.filter(({ action }) => action !== "review").map(({ repo, path }) => `${repo}/${path}`),
    );
    for (const retry of findRetries(this.#events)) {
      const { subagent, failure, engine } = retry;
      const id = draftIdOf(run, subagent);
      if (wasDrafted(this.#root, id)) continue;
      const corrections = this.#writtenBy(retry);
      const evidence = `In ${run} (${this.#subject()}), an attempt by ${subagent} ${failure}, and the ${engine} engine then put it right.`;
      for (const each of corrections)
        if (!listed.has(each.file) && this.#concernsRequest(each) && this.#canPin(each))
          this.#draftRule("pin", each.file, evidence);
      if (corrections.length > 0)
        this.#draftNote(id, subagent, `What worked for ${subagent} on a retry`, corrections, evidence);
    }
  }

  /** The files of a retry's commits, but for those that a reviewer went on to edit. */
  #writtenBy({ subagent, engine, files }: Retry): Correction[] {
    return this.#case.parts.flatMap(({ repo, base, head, fate }) => {
      if (!this.#config.repos[repo] || !files.some((file) => splitFile(file).repo === repo)) return [];
      const marks = [`--grep=: ${subagent}$`, `--grep=^Baton-Engine: ${engine}$`];
      const commit = tryGit(this.#folderOf(repo), [
        "rev-list",
        "-1",
        "--all-match",
        ...marks,
        `${base}..${head}`,
      ]);
      if (!commit) return [];
      return [...changesOf(this.#folderOf(repo), { base: `${commit}^`, head: commit })]
        .filter(([path]) => !fate.edits.some((edit) => edit.path === path))
        .flatMap(([path, ids]) => this.#correctionOf(repo, { path, ...ids }) ?? []);
    });
  }

  /** Undefined for what teaches nothing: data, binary files, and what a generator writes. */
  #correctionOf(repo: string, edit: Omit<FoundEdit, "kind">): Correction | undefined {
    const file = `${repo}/${edit.path}`;
    if (isSample(file) || this.#stageMap.isInput(file) || this.#stageMap.placeOf(file)?.role === "generated")
      return undefined;
    const [before, after] = [edit.before, edit.after].map((entry) =>
      entry?.mode.startsWith("100")
        ? (textOf(gitBytes(this.#folderOf(repo), ["cat-file", "blob", entry.id])) ?? null)
        : undefined,
    );
    return before === null || after === null ? undefined : { file, before, after };
  }

  #draftRule(verb: "pin" | "exclude", file: string, evidence: string): void {
    // With several entities, the file does not say whose it is unless its name does.
    const entities = this.#inputs("entity");
    const entity =
      entities.length === 1 ? entities[0] : entities.find((each) => stemOf(file).includes(stemOf(each)));
    const stem = entity && stemOf(entity);
    const isKnown = this.#config.sites.some(
      (rule) => rule[verb].includes(file) && (!rule.entity || stemOf(rule.entity) === stem),
    );
    if (!entity || isKnown) return;
    const summary = `${verb === "pin" ? "Pin" : "Exclude"} ${file} for ${entity}`;
    addDraft(this.#root, draftIdOf(verb, file, stem), {
      summary,
      evidence: [evidence],
      site: { [verb]: file, entity },
    });
  }

  #draftNote(
    id: string,
    subagent: string | undefined,
    summary: string,
    corrections: Correction[],
    evidence: string,
  ): void {
    const writers = this.#case.verdict.phases
      .map((phase) => phase.subagent)
      .filter((name) => this.#subagent(name)?.writes.length);
    const domain = this.#subagent(subagent ?? writers[0] ?? "")?.knowledge[0];
    if (!domain) return;
    const names = ["entity", "field", "like", "from", "type"].flatMap((input) => this.#inputs(input));
    const quotes = corrections.slice(0, 5).flatMap(({ file, before = "", after = "" }) => {
      const diff = quoteChange(file, before, after, names);
      return diff
        ? [`In \`${file}\`, with values left out:`, fenced(diff)]
        : [`The edit of \`${file}\` is not shown, since it may hold values.`];
    });
    const text = `${withoutSecrets([`# ${summary}`, evidence, ...quotes].join("\n\n"))}\n`;
    addDraft(this.#root, id, {
      summary,
      evidence: [evidence],
      knowledge: { file: `knowledge/${domain}/learned-${id}.md`, text },
    });
  }

  /** Whether the edit changes how often the file names what was asked for. Reviewers also tidy other things. */
  #concernsRequest({ before = "", after = "" }: Correction): boolean {
    const fields = this.#inputs("field");
    const flat = (text: string) => text.toLowerCase().replaceAll(/[-_ ]/g, "");
    return (fields.length > 0 ? fields : this.#inputs("entity"))
      .map((name) => flat(keyOf(name)))
      .some((name) => flat(before).split(name).length !== flat(after).split(name).length);
  }

  #canPin({ file, before, after }: Correction): boolean {
    return (
      before !== undefined &&
      after !== undefined &&
      !isMigration(file) &&
      this.#stageMap.writersOf(file).length > 0
    );
  }

  /** The subagent that last wrote a file, or else the workflow's first that may. */
  #ownerOf(file: string): string | undefined {
    const wrote = this.#events.flatMap((event) =>
      event.type === "subagent.finished" && event.files.includes(file) ? event.result : [],
    );
    const [role] = this.#stageMap.writersOf(file);
    return (
      wrote.at(-1) ??
      this.#case.report.phases.find(({ subagent }) => role && this.#subagent(subagent)?.writes.includes(role))
    )?.subagent;
  }

  /** The request's own words are not used, since they may hold a value. */
  #subject(): string {
    return [
      this.#case.verdict.workflow,
      [this.#inputs("entity"), this.#inputs("field")].filter((names) => names.length > 0).join("."),
    ]
      .join(" ")
      .trim();
  }

  #inputs = (name: string) => [
    ...new Set([this.#case.report.inputs[name] ?? []].flat().flatMap((value) => value ?? [])),
  ];
  #subagent = (name: string) => this.#catalog.subagents.get(name)?.definition;
  #folderOf = (repo: string) => resolve(this.#root, this.#config.repos[repo]?.path ?? "");
}
