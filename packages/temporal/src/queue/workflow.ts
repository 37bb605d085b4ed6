// Runs in Temporal's sandbox, so it is built as a file of its own.
import { proxyActivities } from "@temporalio/workflow";
import type { Turn } from "../store/writes.ts";

export interface Activities {
  takeTurn(turn: Turn): Promise<void>;
}

/** Offers a turn to one worker after another, until one has closed it. What a run does next is the core's affair. */
export function batonTurn(turn: Turn, takeoverSeconds: number): Promise<void> {
  return proxyActivities<Activities>({
    startToCloseTimeout: "7 days",
    heartbeatTimeout: takeoverSeconds * 1000,
    retry: { initialInterval: "1s", maximumInterval: "10s" },
  }).takeTurn(turn);
}
