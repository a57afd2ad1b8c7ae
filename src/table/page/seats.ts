// The seats that this browser has taken. It keeps them, so that a reload returns to the same one.
import { TOKEN_BYTES } from "../limits.js";
import type { Ticket } from "../protocol.js";
import { call, RETRY_MS, Unreachable } from "./api.js";
import { load, store } from "./storage.js";

const MOST_SEATS_KEPT = 20;

export interface KeptSeat extends Ticket {
  /** Names the seat in the lobby, for as long as its table is open. */
  readonly label?: string;
  /** When it was taken, in milliseconds. */
  readonly opened?: number;
  /** For a position that is played again: the seat whose review it came from. */
  readonly parent?: string;
  /** Whether the player has left, and the server has yet to hear of it. */
  readonly leaving?: boolean;
  /** The invitation that led here, so that following the link again returns to the seat. */
  readonly invitation?: string;
  /** The invitation that this seat made for a friend. */
  readonly hosting?: string;
}

export function keptSeats(): KeptSeat[] {
  return load("seats", []);
}

/** Adds to what is kept of the seat. */
export function keepSeat(seat: Partial<KeptSeat> & Pick<KeptSeat, "id">): void {
  const seats = keptSeats();
  const merged = { opened: Date.now(), ...seats.find(({ id }) => id === seat.id), ...seat };
  store("seats", [merged, ...seats.filter(({ id }) => id !== seat.id)].slice(0, MOST_SEATS_KEPT));
}

export function seatAddress({ id }: Ticket): string {
  return `#seat=${id}`;
}

export function goToSeat(seat: KeptSeat, how: "assign" | "replace" = "assign"): void {
  keepSeat(seat);
  location[how](seatAddress(seat));
}

/** The token that this browser offers for a seat by that link. It is kept first, since the reply may be lost. */
export function tokenFor(invitation: string): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const drawn = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const [link, offered] = load<string[]>("offered", []);
  const token = link === invitation ? offered : drawn;
  store("offered", [invitation, token]);
  return token;
}

/** The way out does not wait for a server that may be gone, but a friend must be told in the end. */
export async function leaveSeat(seat: KeptSeat): Promise<void> {
  const { id, token } = seat;
  keepSeat({ id, label: undefined, leaving: true });
  const failure = await call("leave", { token, body: {} }).catch((error) => error);
  if (failure instanceof Unreachable) setTimeout(() => leaveSeat(seat), RETRY_MS);
  else keepSeat({ id, leaving: undefined });
}
