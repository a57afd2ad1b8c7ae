// What a seat recalls of any game: the last kind of event in which it saw each card, the order of those that went
// under the deck, and what each seat did last.
import { type Card, JOKER } from "../../core/cards.js";
import { blankEvent, type EventLog, type GameEvent, NOBODY, type Seat } from "../../core/events.js";

export const FACES = JOKER + 1;
/** Whose an event is: nobody's, this seat's, the next seat's, or another's. */
export const ROLES = 4;
/** A card's fate is 0 until it is seen, and then stands for a kind of event and a role. */
export const UNSEEN = 0;
const MOST_FATES = 256;
/** Of cards that the deck has several of, only this many of the latest sightings are kept. */
const MOST_REPEATS = 24;
const EVENT = /* @__PURE__ */ blankEvent();
const REPLACED = "replaced";

/** An event as one number: its fate, and then its card or `FACES` for none. */
export type Sighting = number;
const CARD_BITS = 6;
const NEW_ROUND: Sighting = -1;
export const fateIn = (sighting: Sighting): number => sighting >> CARD_BITS;
export const cardIn = (sighting: Sighting): Card => sighting & ((1 << CARD_BITS) - 1);

/** Neither `NO_CARD` nor `HIDDEN`. */
export function isFace(card: Card): boolean {
  return card >= 0 && card < FACES;
}

/** Numbers the kinds of event. In a survey it adds those that it meets to `names`, and otherwise passes them over. */
export class EventKinds {
  /** By fate. */
  readonly isQueued = new Uint8Array(MOST_FATES);

  /** `queues` are the kinds whose cards come back in the order in which they went. */
  constructor(
    readonly names: string[],
    queues: readonly string[],
    private readonly isSurveying = false,
  ) {
    for (const kind of queues) this.isQueued.fill(1, this.fateOf(kind, 0), this.fateOf(kind, ROLES));
  }

  /** Tells `watcher` what `event` shows, at a table of `seats`. A score ends a round. */
  tell(event: GameEvent, seats: number, watcher: { see(sighting: Sighting): void }): void {
    const { kind, actor, viewer, card, replaced } = event;
    const role = actor === NOBODY ? 0 : Math.min(ROLES - 1, 1 + ((actor - viewer + seats) % seats));
    if (isFace(replaced)) watcher.see((this.fateOf(REPLACED, role) << CARD_BITS) + replaced);
    if (kind === "score") watcher.see(NEW_ROUND);
    else watcher.see((this.fateOf(kind, role) << CARD_BITS) + (isFace(card) ? card : FACES));
  }

  private fateOf(kind: string, role: number): number {
    const { names } = this;
    let number = 0;
    while (number < names.length && names[number] !== kind) number++;
    if (number === names.length) {
      if (!this.isSurveying || (number + 1) * ROLES >= MOST_FATES) return UNSEEN;
      names.push(kind);
    }
    return 1 + number * ROLES + role;
  }
}

/** Its lists are replaced and never changed, so a copy may share them. */
export class Sightings {
  /** By card, for those that the deck has one of. Then by role, the fate of its last event. */
  readonly fates = new Uint8Array(FACES + ROLES);
  /** The cards that will come back, the first to do so first. */
  queue: readonly Card[] = [];
  /** Copies cannot be told apart, so each sighting of one is listed. */
  repeats: readonly Sighting[] = [];

  /** `copies` counts each card in the deck. */
  constructor(
    private readonly kinds: EventKinds,
    private readonly copies: Uint8Array,
    private readonly seats: number,
  ) {}

  /** Whether the cards that are still to come are all in the queue. A last unseen one is as good as seen. */
  get isAllQueued(): boolean {
    const isUnseen = (copies: number, card: Card): boolean => copies === 1 && this.fates[card] === UNSEEN;
    return this.queue.length > 0 && this.copies.findIndex(isUnseen) === this.copies.findLastIndex(isUnseen);
  }

  clear(): void {
    this.fates.fill(UNSEEN);
    this.queue = this.repeats = [];
  }

  copyFrom(other: Sightings): void {
    this.fates.set(other.fates);
    this.queue = other.queue;
    this.repeats = other.repeats;
  }

  observe(event: GameEvent): void {
    this.kinds.tell(event, this.seats, this);
  }

  observeAll(events: EventLog, seat: Seat): void {
    for (let index = 0; index < events.count; index++) this.observe(events.read(index, seat, EVENT));
  }

  see(sighting: Sighting): void {
    const { fates } = this;
    const { isQueued } = this.kinds;
    const fate = fateIn(sighting);
    const card = cardIn(sighting);
    if (sighting === NEW_ROUND) this.clear();
    if (fate <= UNSEEN) return;
    fates[FACES + ((fate - 1) % ROLES)] = fate;
    if (card === FACES) return;
    if (this.copies[card] > 1) this.repeats = [...this.repeats.slice(1 - MOST_REPEATS), sighting];
    else {
      if (isQueued[fates[card]]) this.queue = this.queue.filter((other) => other !== card);
      if (isQueued[fate]) this.queue = [...this.queue, card];
      fates[card] = fate;
    }
  }
}
