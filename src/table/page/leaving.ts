// Leaving a table. The way out does not wait for a server that may be gone, but a friend must be told in the end.
import { call, RETRY_MS, Unreachable } from "./api.js";
import { type KeptSeat, keepSeat } from "./storage.js";

export async function leaveSeat(seat: KeptSeat): Promise<void> {
  const { id, token } = seat;
  keepSeat({ id, label: undefined, leaving: true });
  const failure = await call("leave", { token, body: {} }).catch((error) => error);
  if (failure instanceof Unreachable) setTimeout(() => leaveSeat(seat), RETRY_MS);
  else keepSeat({ id, leaving: undefined });
}
