// Keeps a page in step with its seat, through dropped connections and restarts of the server.
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../core/errors.js";
import type { SeatState } from "../protocol.js";
import { UNKNOWN_TOKEN } from "../refusal.js";
import { call, RETRY_MS, Refused, Unreachable } from "./api.js";

export type Act = (action: string, details?: object) => Promise<void>;

interface Connection {
  readonly state: SeatState | null;
  readonly offline: boolean;
  /** Why the seat cannot be reached any more. */
  readonly lost: string | null;
  /** Why the last action was refused. It clears when the table next changes. */
  readonly problem: string | null;
  readonly act: Act;
}

export function useSeat(token: string): Connection {
  const [state, setState] = useState<SeatState | null>(null);
  const [offline, setOffline] = useState(false);
  const [lost, setLost] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<{ message: string; version?: number } | null>(null);
  const sending = useRef(new Set<string>());
  const waiting = useRef<AbortController | undefined>(undefined);
  // An action's reply and the waiting request both bring news, in either order.
  const receive = (next: SeatState): void =>
    setState((now) => (now && now.version > next.version ? now : next));

  useEffect(() => {
    let left = false;
    async function follow(): Promise<void> {
      let after = "";
      while (!left) {
        waiting.current = new AbortController();
        try {
          const next = await call<SeatState>(`seat?after=${after}`, {
            token,
            signal: waiting.current.signal,
          });
          // After a break the server's word stands, even if it has lost its last change.
          (after === "" ? setState : receive)(next);
          after = String(next.version);
          setOffline(false);
          if (next.stage === "stopped") return;
        } catch (error) {
          if (error instanceof Refused && error.status === UNKNOWN_TOKEN) return setLost(error.message);
          setOffline(true);
          after = "";
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    }
    const doubt = (): void => waiting.current?.abort();
    addEventListener("offline", doubt);
    void follow();
    return () => {
      left = true;
      removeEventListener("offline", doubt);
      doubt();
    };
  }, [token]);

  const act: Act = async (action, details) => {
    const attempt = `${action} ${state?.step}`;
    if (action !== "pace" && sending.current.has(attempt)) return;
    sending.current.add(attempt);
    try {
      setRefusal(null);
      receive(await call<SeatState>(action, { token, body: { step: state?.step, ...details } }));
    } catch (error) {
      // The waiting request may be dead too. The one that replaces it clears the message when it gets through.
      if (error instanceof Unreachable) waiting.current?.abort();
      else setRefusal({ message: messageOf(error), version: state?.version });
    } finally {
      sending.current.delete(attempt);
    }
  };

  const problem = refusal !== null && refusal.version === state?.version ? refusal.message : null;
  return { state, offline, lost, problem, act };
}
