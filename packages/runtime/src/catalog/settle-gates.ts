import type { Gate } from "@baton-orchestrator/sdk";
import { type Offer, settleNames } from "./settle-names.ts";

/** Loaded only on demand, since most commands ask no gate. */
export const builtInGates = async (): Promise<Gate[]> => (await import("@baton-orchestrator/gates")).gates;

/** The plugins' gates by name, none of which takes a built-in one's name without leave. */
export async function settleGates(offers: readonly Offer<Gate>[]): Promise<Map<string, Gate>> {
  if (offers.length === 0) return new Map();
  const contested = (await builtInGates()).filter(({ name }) => offers.some((offer) => offer.name === name));
  return settleNames("gate", [...contested.map((value) => ({ name: value.name, value })), ...offers]);
}
