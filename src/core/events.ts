// What a seat is told. A game writes what happened to a log, and says which cards are private. A seat reads
// its own copy, from which the other seats' private cards are gone.
import { type Card, HIDDEN, NO_CARD } from "./cards.js";

/** From 0, in the order of play. */
export type Seat = number;

export const NO_SLOT = -1;
/** The actor of an event that is nobody's doing, such as the first discard being turned up. */
export const NOBODY: Seat = -1;

/** One thing that a seat saw. The object is reused: copy what you keep. */
export interface GameEvent<Kind extends string = string> {
  readonly kind: Kind;
  /** Whether this seat did it, or owns the card. */
  readonly mine: boolean;
  /** The seat that did it, or owns the card, or else `NOBODY`. */
  readonly actor: Seat;
  /** The seat that is being told. */
  readonly viewer: Seat;
  /** `HIDDEN` if this seat could not see it, and `NO_CARD` if the event has none. */
  readonly card: Card;
  /** From 0, or `NO_SLOT`. */
  readonly slot: number;
  /** The card that a `put` sent to the discards, or `NO_CARD`. */
  readonly replaced: Card;
  /** What a `score` adds to its seat's total. */
  readonly points: number;
}

export interface Observer {
  /** Is told each thing that its seat sees, in order. */
  observe(event: GameEvent): void;
}

export type Mutable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

export function blankEvent(): Mutable<GameEvent> {
  return {
    kind: "",
    mine: false,
    actor: NOBODY,
    viewer: NOBODY,
    card: NO_CARD,
    slot: NO_SLOT,
    replaced: NO_CARD,
    points: 0,
  };
}

export const NO_KINDS: readonly string[] = [];
export const ALL_KINDS: readonly string[] = ["*"];

/** For each listener, the kinds of event that it needs. */
type Heeded = readonly (readonly string[])[];
const EVERYTHING: Heeded = [ALL_KINDS];
const NOTHING: Heeded = [];

type Entry = Mutable<GameEvent> & { secret: boolean };

/** The events since the log was last cleared. Its entries are reused. */
export class EventLog<Kind extends string = string> {
  count = 0;
  /** Which of the kinds given to the constructor anybody listens for. A game may skip the others. */
  readonly wanted: Record<Kind, boolean>;
  private listening = false;
  private heeded: Heeded = [];
  private readonly entries: Entry[] = [];

  constructor(private readonly kinds: readonly Kind[] = []) {
    this.wanted = Object.fromEntries(kinds.map((kind) => [kind, false])) as Record<Kind, boolean>;
  }

  /** Off unless somebody listens, so that a search or a game between deaf bots pays nothing. */
  get enabled(): boolean {
    return this.listening;
  }

  set enabled(enabled: boolean) {
    this.listenFor(enabled ? EVERYTHING : NOTHING);
  }

  listenFor(heeded: Heeded): void {
    let isSame = heeded.length === this.heeded.length;
    for (let seat = 0; isSame && seat < heeded.length; seat++) isSame = heeded[seat] === this.heeded[seat];
    if (!isSame) this.findWanted(heeded);
  }

  /** Every seat sees all of this. */
  show(kind: Kind, actor: Seat, card = NO_CARD, slot = NO_SLOT, replaced = NO_CARD): void {
    if (this.listening) this.add(kind, actor, false, card, slot, replaced);
  }

  /** Every seat sees this happen, but only the actor sees `card`. */
  showOnly(kind: Kind, actor: Seat, card: Card, slot = NO_SLOT, replaced = NO_CARD): void {
    if (this.listening) this.add(kind, actor, true, card, slot, replaced);
  }

  /** A `score` event. */
  showScore(seat: Seat, points: number): void {
    if (this.listening) this.add("score", seat, false, NO_CARD, NO_SLOT, NO_CARD).points = points;
  }

  actorOf(index: number): Seat {
    return this.entries[index].actor;
  }

  /** Fills `event` with entry `index`, as `seat` saw it. */
  read(index: number, seat: Seat, event: Mutable<GameEvent>): GameEvent {
    const entry = this.entries[index];
    const mine = entry.actor === seat;
    event.kind = entry.kind;
    event.mine = mine;
    event.actor = entry.actor;
    event.viewer = seat;
    event.card = entry.secret && !mine ? HIDDEN : entry.card;
    event.slot = entry.slot;
    event.replaced = entry.replaced;
    event.points = entry.points;
    return event;
  }

  /** Every entry as `seat` saw it, in objects that may be kept. */
  seenBy(seat: Seat): GameEvent[] {
    return Array.from({ length: this.count }, (_, index) => this.read(index, seat, blankEvent()));
  }

  clear(): void {
    this.count = 0;
  }

  private findWanted(heeded: Heeded): void {
    this.heeded = [...heeded];
    this.listening = heeded.some((kinds) => kinds.length > 0);
    for (const kind of this.kinds)
      this.wanted[kind] = heeded.some((kinds) => kinds === ALL_KINDS || kinds.includes(kind));
  }

  private add(kind: string, actor: Seat, secret: boolean, card: Card, slot: number, replaced: Card): Entry {
    if (this.count === this.entries.length) this.entries.push({ ...blankEvent(), secret: false });
    const entry = this.entries[this.count++];
    entry.kind = kind;
    entry.actor = actor;
    entry.secret = secret;
    entry.card = card;
    entry.slot = slot;
    entry.replaced = replaced;
    entry.points = 0;
    return entry;
  }
}
