// What a seat recalls of any game: the last kind of event in which it saw each card, and what each seat did last.
import { type Card, JOKER } from "../../core/cards.js";
import { type GameEvent, NOBODY } from "../../core/events.js";
import { scrambled } from "./vocabulary.js";

export const FACES = JOKER + 1;
/** Whose an event is: nobody's, this seat's, the next seat's, or another's. */
export const ROLES = 4;
/** A card's fate is 0 until it is seen, and then stands for a kind of event and a role. */
export const UNSEEN = 0;
const MOST_FATES = 256;
/** Of cards that the deck has several of, only this many of the latest sightings are kept. */
const MOST_REPEATS = 24;
const REPLACED = "replaced";

/** Numbers the kinds of event in the order in which they are first met. */
export class EventKinds {
  private readonly numbers: Map<string, number>;

  /** Once `isFixed`, a new kind is passed over. */
  constructor(
    readonly names: string[],
    private readonly isFixed: boolean,
  ) {
    this.numbers = new Map(names.map((name, number) => [name, number]));
  }

  fateOf(kind: string, role: number): number {
    let number = this.numbers.get(kind);
    if (number === undefined) {
      if (this.isFixed || (this.names.length + 1) * ROLES >= MOST_FATES) return UNSEEN;
      number = this.names.push(kind) - 1;
      this.numbers.set(kind, number);
    }
    return 1 + number * ROLES + role;
  }
}

export class Sightings {
  /** By card, for those that the deck has one of. */
  readonly fates = new Uint8Array(FACES);
  /** By role, the fate of its last event. */
  readonly latest = new Uint8Array(ROLES);
  /** Copies cannot be told apart, so each sighting of one is listed, as `fate * FACES + card`. */
  repeats: readonly number[] = [];
  /** The same for the same fates, however they came about. */
  digest = 0;

  /** `copies` counts each card in the deck. */
  constructor(
    private readonly kinds: EventKinds,
    private readonly copies: Uint8Array,
    private readonly seats: number,
  ) {}

  clear(): void {
    this.fates.fill(UNSEEN);
    this.latest.fill(UNSEEN);
    this.repeats = [];
    this.digest = 0;
  }

  copyFrom(other: Sightings): void {
    this.fates.set(other.fates);
    this.latest.set(other.latest);
    this.repeats = other.repeats;
    this.digest = other.digest;
  }

  /** A score ends a round, after which the cards are dealt again. */
  observe({ kind, actor, viewer, card, replaced }: GameEvent): void {
    if (kind === "score") {
      this.clear();
      return;
    }
    const role = actor === NOBODY ? 0 : Math.min(ROLES - 1, 1 + ((actor - viewer + this.seats) % this.seats));
    const fate = this.kinds.fateOf(kind, role);
    this.latest[role] = fate;
    if (isFace(card)) this.see(card, fate);
    if (isFace(replaced)) this.see(replaced, this.kinds.fateOf(REPLACED, role));
  }

  private see(card: Card, fate: number): void {
    this.digest =
      (this.digest + scrambled(~(fate * FACES + card)) - scrambled(~(this.fates[card] * FACES + card))) | 0;
    if (this.copies[card] < 2) this.fates[card] = fate;
    else this.repeats = [...this.repeats.slice(1 - MOST_REPEATS), fate * FACES + card];
  }
}

/** Neither `NO_CARD` nor `HIDDEN`. */
export function isFace(card: Card): boolean {
  return card >= 0 && card < FACES;
}
