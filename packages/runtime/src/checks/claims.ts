import type { Job } from "@baton-orchestrator/core";
import { indexOfKey, keyOf, type Place, prefixOf, stemOf } from "@baton-orchestrator/precedent";
import type { Kind, Claim as ProofClaim, TableShape } from "@baton-orchestrator/proof";
import type { Item } from "@baton-orchestrator/sdk";
import { createTask, surveyOf } from "@baton-orchestrator/sdk/host";
import type { Context } from "../context.ts";
import { readEarlierWork } from "../publish/earlier-work.ts";
import { findSource, isSampled } from "./find-source.ts";
import { bare, Flows } from "./flows.ts";
import { hintsOf } from "./hints.ts";
import { tablesOf } from "./tables-of.ts";

/** One difference that the proof must see. */
export interface Claim extends ProofClaim {
  /** No sample file anywhere has the field's name at its source, or the value that new rows should have. */
  lacksSample?: boolean;
  /** Its values come from a model or a migration, and not from the service. */
  isMadeInSql?: boolean;
}

const isAboutField = (kind: Kind) => /^(column|nulls)-/.test(kind);

/** The claims of a run, and where each table stands in the pipeline. */
export async function claimsOf(context: Context, job: Job, headFolder: string) {
  const scene = context.sceneOf({ ...job, work: [] });
  const task = createTask(scene, []);
  const files = context.filesWith(job.work);
  const hints = hintsOf(job.work);
  const isPartlyMerged = Boolean(readEarlierWork(context.folder)?.merged.length);
  const kinds = job.workflow.expect;
  const items = (scene.items.length > 0 ? scene.items : [{} as Item]).map(
    (item): Item => ({ ...item, entity: item.entity ?? item.table ?? "" }),
  );

  // A new field is expected along its precedent's path, and an old one along its own.
  const surveyFor = (kind: Kind, item: Item) =>
    kind === "column-added" || !item.field
      ? surveyOf(scene, item)
      : surveyOf({ ...scene, existing: true }, { ...item, like: item.field });
  const carriers = new Map(
    items.flatMap((item) => kinds.flatMap((kind) => [...(surveyFor(kind, item)?.carriers ?? [])])),
  );
  let known: Flows | undefined;
  const flows = () => {
    known ??= new Flows([scene.files, files], context.stageMap);
    return known;
  };
  const order = context.stages.findIndex(({ roles }) => roles.includes("population"));
  const stage = context.stages[order];
  /** A table that no SQL defines is taken to be the service's output. */
  const placeOf = (table: string): Place | undefined => {
    const isFile = /\.(csv|jsonl|ndjson|parquet)$/.test(table);
    const file = isFile ? undefined : (carriers.get(bare(table)) ?? flows().fileOf(bare(table)));
    return file ? context.stageMap.placeOf(file) : stage && { stage: stage.name, role: "population", order };
  };
  const names = [...carriers.keys()];
  const orderOf = (table: string) => {
    const depth = flows().upstreamOf(bare(table)).size;
    return (placeOf(table)?.order ?? 0) * 1e8 + depth * 1e4 + names.indexOf(bare(table));
  };

  const claimFor = async (kind: Kind, item: Item): Promise<Claim> => {
    const survey = surveyFor(kind, item);
    const named = hints.tables.length > 0 ? hints.tables : item.table ? [item.table] : [];
    const claim: Claim = {
      kind,
      entity: item.entity,
      isPartlyMerged,
      ...tablesOf(kind, item, survey, named, { flows, placeOf }),
      readers: ({ name }: TableShape) =>
        hints.columns.filter(({ table }) => bare(table) === bare(name)).map(({ column }) => column),
    };
    if (!item.field || kind.startsWith("table-")) return claim;

    const key = keyOf(item.field);
    // A stage may give the column a prefix, as it does the precedent.
    const twins = kind === "column-added" ? task.twins({ roles: ["storage", "transform"] }).sites : [];
    const spellings = twins.flatMap(({ suggestion }) => /\w+(?=["`\]]?$)/.exec(suggestion ?? "") ?? []);
    const isRead =
      !item.expression &&
      (kind === "column-added"
        ? !task.entityOf(item)?.needsLogic
        : kind === "column-changed" &&
          Boolean(item.from) &&
          !/^(derived|lookup|model)$/.test(item.source ?? ""));
    return {
      ...claim,
      field: item.field,
      aliases: [
        ...(survey?.relations.map((table) => prefixOf(table) + key) ?? []),
        `${survey?.entity ?? stemOf(item.entity)}_${key}`,
        ...spellings.filter((word) => indexOfKey(keyOf(word), key) >= 0),
      ],
      precedent: kind === "column-added" ? survey?.precedent.key : undefined,
      type: item.type,
      to: kind === "column-renamed" ? item.to : undefined,
      value: item.value,
      method: item.method === "hash" ? "hash" : "placeholder",
      zone: item.zone,
      isMadeInSql:
        Boolean(item.expression) || /^(column-masked|column-retyped|column-renamed|nulls-filled)$/.test(kind),
      planted: hints.planted[item.field],
      ...(kind === "rows-added" && item.value && { lacksSample: !isSampled(context, files, item.value) }),
      ...(isRead && (await findSource(context, { task, item, survey }, files, headFolder))),
    };
  };

  const wanted = items.flatMap((item) => kinds.map((kind) => ({ kind, item })));
  // Of several kinds, those about a field apply only to a request that names one.
  const applicable = wanted.filter(({ kind, item }) => item.field || !isAboutField(kind));
  const claims = await Promise.all(
    (applicable.length > 0 ? applicable : wanted).map(({ kind, item }) => claimFor(kind, item)),
  );
  const plantings = (hints.plantedRows ? items : []).map((item): Claim => {
    const tables = tablesOf("rows-added", item, surveyOf(scene, item), [], { flows, placeOf });
    return { kind: "rows-added", optional: true, ...tables };
  });
  const tieOf = (table: string, source: string) => flows().tieOf(bare(table), bare(source));
  return { claims: [...claims, ...plantings], named: hints.tables, placeOf, orderOf, tieOf };
}
