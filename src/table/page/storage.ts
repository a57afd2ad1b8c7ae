// What this browser keeps: its seats, so that a reload returns to the same one, and what was last typed.
import { useState } from "preact/hooks";
import { TOKEN_BYTES } from "../limits.js";
import type { Ticket } from "../protocol.js";

const SEATS_KEY = "cardlab.seats";
const NAME_KEY = "cardlab.name";
const CLAIM_KEY = "cardlab.claim";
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

/** Stands in where the browser forbids storage. A reload then loses the seat. */
const unsaved = new Map<string, string>();

function load(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? unsaved.get(key);
  } catch {
    return unsaved.get(key);
  }
}

function store(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    unsaved.set(key, value);
  }
}

export function keptSeats(): KeptSeat[] {
  return JSON.parse(load(SEATS_KEY) ?? "[]");
}

/** Adds to what is kept of the seat. */
export function keepSeat(seat: Partial<KeptSeat> & Pick<KeptSeat, "id">): void {
  const seats = keptSeats();
  const merged = { opened: Date.now(), ...seats.find(({ id }) => id === seat.id), ...seat };
  store(
    SEATS_KEY,
    JSON.stringify([merged, ...seats.filter(({ id }) => id !== seat.id)].slice(0, MOST_SEATS_KEPT)),
  );
}

export function keptName(): string {
  return load(NAME_KEY) ?? "";
}

export function keepName(name: string): void {
  store(NAME_KEY, name);
}

export function seatAddress({ id }: Pick<Ticket, "id">): string {
  return `#seat=${id}`;
}

/** The token that this browser offers for a seat by that link. It is kept first, since the reply may be lost. */
export function tokenFor(invitation: string): string {
  const kept: Record<string, string> = JSON.parse(load(CLAIM_KEY) ?? "{}");
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const drawn = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const token = Object.hasOwn(kept, invitation) ? kept[invitation] : drawn;
  store(CLAIM_KEY, JSON.stringify({ [invitation]: token }));
  return token;
}

/** Like `useState`, and the value is still there when the page comes back to it, or is loaded again. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const key = `cardlab.${name}`;
  const [value, setValue] = useState<Value>(() => JSON.parse(load(key) ?? "null") ?? initial);
  const keep = (next: Value): void => {
    store(key, JSON.stringify(next));
    setValue(next);
  };
  return [value, keep];
}
