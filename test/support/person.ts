import { handed, type Result, replaceIn, type Workspace } from "./workspace.ts";

export const derivedRequest = "Add domain (string) to orders, derived from email";
export const rightLogic = 'row.email?.split("@")[1].toLowerCase() ?? null';

/** Runs until population is handed over, since only a person can write a derived field's logic. */
export const pauseAtPopulation = (workspace: Workspace, ...flags: string[]): Promise<Result> =>
  workspace.baton("run", derivedRequest, ...flags);

export function fill(paused: Result, field = "domain", logic = rightLogic): void {
  const last = "    currency: row.currency,\n";
  replaceIn(handed(paused, "app/src/orders.js"), last, `${last}    ${field}: ${logic},\n`);
}

export function declare(paused: Result, field: string): void {
  const last = '"currency": { "type": ["string", "null"] }';
  const path = handed(paused, "app/schemas/orders.schema.json");
  replaceIn(path, last, `${last},\n    ${last.replace("currency", field)}`);
}
