// Talks to the server. No request waits for ever.
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../core/errors.js";
import { LONGEST_WAIT_MS } from "../limits.js";

export const RETRY_MS = 1500;
/** Longer than the server keeps a request for news, so a longer silence is a connection that died unnoticed. */
const PATIENCE_MS = LONGEST_WAIT_MS + 5000;
/** These may wait on the evaluator, or on the tuning of a level. */
const SLOW_ROUTES = ["hint", "review", "advise", "tables", "practice"];
const SLOW_MS = 180_000;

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
}

export async function call<Reply>(path: string, { body, token, signal }: Call = {}): Promise<Reply> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), SLOW_ROUTES.includes(path) ? SLOW_MS : PATIENCE_MS);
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

interface Asked<Reply> {
  /** The last that came, which may be to an earlier question. */
  readonly answer?: Reply;
  readonly problem: string | null;
}

/** Asks whenever `body` changes, and again for as long as the server cannot be reached. Without a body it asks nothing. */
export function useAnswer<Reply>(path: string, body: object | undefined, token?: string): Asked<Reply> {
  const [asked, setAsked] = useState<Asked<Reply>>({ problem: null });
  useEffect(() => {
    const request = new AbortController();
    const { signal } = request;
    const ask = async (): Promise<void> => {
      if (body === undefined || signal.aborted) return;
      try {
        const answer = await call<Reply>(path, { token, body, signal });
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

interface Task {
  readonly busy: boolean;
  readonly problem: string | null;
  /** Handles a click or a form. It does nothing while the work is going, so that a double click sends one request. */
  run(event?: Event): Promise<void>;
}

export function useTask(work: () => Promise<void>): Task {
  const running = useRef(false);
  const [status, setStatus] = useState<Omit<Task, "run">>({ busy: false, problem: null });
  const run: Task["run"] = async (event) => {
    event?.preventDefault();
    if (running.current) return;
    running.current = true;
    setStatus({ busy: true, problem: null });
    const problem = await work().then(() => null, messageOf);
    running.current = false;
    setStatus({ busy: false, problem });
  };
  return { ...status, run };
}
