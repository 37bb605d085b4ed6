export { lineOf } from "../drafts/add-site-rule.ts";
export { decideDraft } from "../drafts/decide.ts";
export { type Draft, listDrafts, readDraft } from "../drafts/draft.ts";
export type { ChangeOutcome, Tally } from "./figures.ts";
export { readStats, type Stats, type StatsOptions } from "./read-stats.ts";
