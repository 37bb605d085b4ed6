import type { Problem } from "@baton-orchestrator/core";
import { useEffect, useState } from "preact/hooks";
import { ApiError, call } from "./api.ts";

export interface Resource<Value> {
  /** The last answer, which stays while the next is on its way. */
  value?: Value | undefined;
  total?: number;
  error?: ApiError | undefined;
  isLoading: boolean;
  reload(): void;
}

interface Options<Value> {
  /** Makes it a POST. */
  body?: object;
  delayMs?: number;
  /** A new one has it asked again. */
  version?: string | number;
  /** When to ask again. */
  everyMs?(value: Value): number;
}

const retryMs = 2000;
const willPass = ({ status }: ApiError) => status === 0 || status === 429;

/** Keeps the answer to a call, and asks again by itself while the server is away or busy. */
export function useResource<Value>(path: string | undefined, options: Options<Value> = {}): Resource<Value> {
  const { body, delayMs = 0, version, everyMs } = options;
  const [round, setRound] = useState(0);
  const key = JSON.stringify([path, body, version, round]);
  const [state, setState] = useState<Pick<Resource<Value>, "value" | "total" | "error"> & { key?: string }>(
    {},
  );

  useEffect(() => {
    if (path === undefined) return setState({ key });
    const stop = new AbortController();
    const ask = async (isRepeat = true) => {
      let waitMs: number | undefined = retryMs;
      try {
        if (!(isRepeat && document.hidden)) {
          const answer = await call<Value>(path, {
            signal: stop.signal,
            ...(body && { method: "POST", body }),
          });
          setState({ key, ...answer });
          waitMs = everyMs?.(answer.value);
        }
      } catch (error) {
        if (!(error instanceof ApiError)) return;
        setState((before) => ({ ...(willPass(error) && before), key, error }));
        if (!willPass(error)) return;
      }
      if (waitMs) timer = setTimeout(ask, waitMs);
    };
    let timer = setTimeout(() => ask(false), delayMs);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [key]);

  return { ...state, isLoading: state.key !== key, reload: () => setRound((last) => last + 1) };
}

export interface Action {
  isBusy: boolean;
  problem: Problem | undefined;
  perform(work: () => Promise<unknown>): Promise<void>;
}

/** Something that a button does: one at a time, with what went wrong kept to be shown. */
export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const perform = async (work: () => Promise<unknown>) => {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setProblem(error.problem);
    } finally {
      setBusy(false);
    }
  };
  return { isBusy, problem, perform };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Baton`;
  }, [title]);
}
