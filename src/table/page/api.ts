// Talks to the server. No request waits for ever.
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../core/errors.js";

const PATIENCE_MS = 8000;
export const RETRY_MS = 1500;
/** For what waits on the evaluator. The server gives up first, and says why. */
export const ANALYSIS_MS = 180_000;

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export class Unreachable extends Error {
  override message =
    "The server cannot be reached. Check the network, and that cardlab play is still running.";
}

interface Call {
  readonly body?: object;
  readonly token?: string;
  readonly signal?: AbortSignal;
  readonly patienceMs?: number;
}

export async function call<Reply>(
  path: string,
  { body, token, signal, patienceMs = PATIENCE_MS }: Call = {},
): Promise<Reply> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), patienceMs);
  signal?.addEventListener("abort", () => request.abort());
  try {
    const response = await fetch(`/api/${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
      signal: request.signal,
    });
    // A proxy that has lost the server answers with a page of its own, which is no JSON.
    const reply = await response.json();
    if (response.ok) return reply;
    throw new Refused(response.status, reply.error);
  } catch (error) {
    throw error instanceof Refused ? error : new Unreachable();
  } finally {
    clearTimeout(timer);
  }
}

export interface Asked<Reply> {
  /** The last that came, which may be to an earlier question. */
  readonly answer?: Reply;
  readonly problem: string | null;
}

/** Asks whenever `body` changes, and again for as long as the server cannot be reached. Without a body it asks nothing. */
export function useAnswer<Reply>(path: string, body: object | undefined, options: Call = {}): Asked<Reply> {
  const [asked, setAsked] = useState<Asked<Reply>>({ problem: null });
  useEffect(() => {
    const request = new AbortController();
    const { signal } = request;
    const ask = async (): Promise<void> => {
      if (body === undefined || signal.aborted) return;
      try {
        const answer = await call<Reply>(path, { ...options, body, signal });
        if (!signal.aborted) setAsked({ answer, problem: null });
      } catch (error) {
        if (!signal.aborted) setAsked((last) => ({ ...last, problem: messageOf(error) }));
        if (error instanceof Unreachable) setTimeout(ask, RETRY_MS);
      }
    };
    void ask();
    return () => request.abort();
  }, [JSON.stringify(body)]);
  return asked;
}

export interface Task {
  readonly busy: boolean;
  readonly problem: string | null;
  /** Does nothing while the last work is still going, so that a double click sends one request. */
  run(work: () => Promise<void>): Promise<void>;
}

export function useTask(): Task {
  const running = useRef(false);
  const [status, setStatus] = useState<Omit<Task, "run">>({ busy: false, problem: null });
  const run: Task["run"] = async (work) => {
    if (running.current) return;
    running.current = true;
    setStatus({ busy: true, problem: null });
    const problem = await work().then(() => null, messageOf);
    running.current = false;
    setStatus({ busy: false, problem });
  };
  return { ...status, run };
}
