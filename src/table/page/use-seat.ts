// Keeps a page in step with its seat, through dropped connections.
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../core/errors.js";
import type { SeatState } from "../protocol.js";
import { UNKNOWN_TOKEN } from "../refusal.js";
import { call, Refused } from "./api.js";

const RETRY_MS = 1500;
/** The server answers within 25 seconds, so a longer silence is a connection that died unnoticed. */
const SILENCE_MS = 35_000;

export type Act = (action: string, details?: object) => Promise<void>;

export interface Connection {
  readonly state: SeatState | null;
  readonly offline: boolean;
  /** Why the seat cannot be reached any more. */
  readonly lost: string | null;
  /** Why the last action was refused. */
  readonly problem: string | null;
  readonly act: Act;
}

export function useSeat(token: string): Connection {
  const [state, setState] = useState<SeatState | null>(null);
  const [offline, setOffline] = useState(false);
  const [lost, setLost] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const sending = useRef(new Set<string>());
  // An action's reply and the waiting request both bring news, in either order.
  const receive = (next: SeatState): void =>
    setState((now) => (now && now.version >= next.version ? now : next));

  useEffect(() => {
    let left = false;
    let request: AbortController | undefined;
    async function follow(): Promise<void> {
      let after = "";
      while (!left) {
        request = new AbortController();
        const timer = setTimeout(() => request?.abort(), SILENCE_MS);
        try {
          const next = await call<SeatState>(`seat?after=${after}`, { token, signal: request.signal });
          after = String(next.version);
          receive(next);
          setOffline(false);
          if (next.stage === "stopped") return;
        } catch (error) {
          if (error instanceof Refused && error.status === UNKNOWN_TOKEN) return setLost(error.message);
          setOffline(true);
          after = "";
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        } finally {
          clearTimeout(timer);
        }
      }
    }
    void follow();
    return () => {
      left = true;
      request?.abort();
    };
  }, [token]);

  const act: Act = async (action, details) => {
    const attempt = `${action} ${state?.step}`;
    if (action !== "pace" && sending.current.has(attempt)) return;
    sending.current.add(attempt);
    try {
      setProblem(null);
      receive(await call<SeatState>(action, { token, body: { step: state?.step, ...details } }));
    } catch (error) {
      setProblem(messageOf(error));
    } finally {
      sending.current.delete(attempt);
    }
  };

  return { state, offline, lost, problem, act };
}
