// What Baton's own runtime needs to run a subagent. Subagents do not import this, and it may change.
export { verdictSchema } from "./define-gate.ts";
export { actingAs, subagentSchema } from "./define-subagent.ts";
export { createTask, type Scene, surveyOf } from "./host/create-task.ts";
export { FactFinder } from "./host/facts.ts";
export { type KnowledgeFile, readKnowledge } from "./host/knowledge.ts";
export { overlay } from "./host/overlay.ts";
export { readYaml } from "./host/read-yaml.ts";
export { rateLimitWaitMs, sendPatiently } from "./host/send-patiently.ts";
export { siteRulesOf } from "./host/site-rules.ts";
export { isSample, isTest, StageMap } from "./host/stage-map.ts";
export { didYouMean, UsageError } from "./host/usage-error.ts";
