// Talks to the server, and keeps this browser's seats so that a reload returns to the same one.
import type { Ticket } from "../protocol.js";

const SEATS_KEY = "cardlab.seats";
const NAME_KEY = "cardlab.name";
const MOST_SEATS_KEPT = 20;

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

interface Call {
  readonly body?: object;
  readonly token?: string;
  readonly signal?: AbortSignal;
}

export async function call<Reply>(path: string, { body, token, signal }: Call = {}): Promise<Reply> {
  const response = await fetch(`/api/${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new Error("The server cannot be reached. Is cardlab play still running?");
  });
  const reply = await response.json();
  if (!response.ok) throw new Refused(response.status, reply.error);
  return reply;
}

export interface KeptSeat extends Ticket {
  /** Names the seat in the lobby, for as long as its game is unfinished. */
  readonly label?: string;
  /** The invitation that led here, so that following the link again returns to the seat. */
  readonly invitation?: string;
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

export function keepSeat(seat: KeptSeat): void {
  const others = keptSeats().filter(({ id }) => id !== seat.id);
  store(SEATS_KEY, JSON.stringify([seat, ...others].slice(0, MOST_SEATS_KEPT)));
}

export function keptName(): string {
  return load(NAME_KEY) ?? "";
}

export function keepName(name: string): void {
  store(NAME_KEY, name);
}

export function seatAddress({ id }: Ticket): string {
  return `#seat=${id}`;
}
