// Follows a match of Golf or Scat from one seat's events.
import { type Card, HIDDEN, NO_CARD, suitOf } from "../../core/cards.js";
import { type GameEvent, NO_SLOT } from "../../core/events.js";
import { otherSeat, type Seat } from "../../core/game.js";
import { filled } from "../../core/lists.js";
import { cardOrNull, formatCard } from "../../core/notation.js";
import type { DuelView } from "../../games/duel/rules/view.js";
import { type Deed, type DuelScene, handPlace, type Place, type Scene, type Witness } from "./types.js";
import { shortName } from "./words.js";

export interface DuelSetup {
  readonly kind: DuelScene["kind"];
  readonly handSize: number;
  readonly deckSize: number;
  /** What a hand with no hidden card is worth. */
  worth(hand: readonly Card[]): number;
}

function named(card: Card): string {
  return `the ${shortName(formatCard(card))}`;
}

/** A Scat hand is easiest to add up with its suits together. */
function bySuit(a: Card, b: Card): number {
  return suitOf(a) - suitOf(b) || b - a;
}

export class DuelWitness implements Witness {
  readonly stills: Scene[] = [];
  private step = 0;
  private round = 0;
  private hands: Card[][] = [];
  private stock = 0;
  private discards: Card[] = [];
  private drawn = NO_CARD;
  private knocker: Seat | null = null;
  private deed: Deed | null = null;
  private flights: [Place, Place][] = [];
  private readonly sheet: number[][] = [];
  private readonly roundPoints = [0, 0];
  private scoresHeard = 0;
  /** The cards of each Scat hand that have been laid down at the showdown. */
  private laidDown: Card[][] = [];
  private peeked = new Map<number, Card>();

  constructor(
    private readonly setup: DuelSetup,
    private readonly seat: Seat,
  ) {}

  expect(): void {
    this.flights = [];
  }

  observe(event: GameEvent): void {
    const actor = event.mine ? this.seat : otherSeat(this.seat);
    const { card, slot } = event;
    this.step++;
    switch (event.kind) {
      case "round":
        this.deal();
        break;
      case "upcard":
        this.discards.push(card);
        break;
      case "peek":
        if (event.mine) this.peek(card, slot);
        break;
      case "flip":
        this.hands[actor][slot] = card;
        this.tell(actor, `turned up ${named(card)}`);
        break;
      case "refill":
        this.stock = this.discards.splice(0, this.discards.length - 1).length;
        break;
      case "stock":
        this.stock--;
        this.pickUp(actor, card, "stock");
        this.tell(actor, "drew from the stock");
        break;
      case "take":
        this.discards.pop();
        this.pickUp(actor, card, "discard");
        this.tell(actor, `took ${named(card)}`);
        break;
      case "put":
        this.put(actor, event);
        break;
      case "discard":
        this.discard(actor, card);
        break;
      case "knock":
        this.knocker = actor;
        this.tell(actor, "knocked");
        break;
      case "stand":
        this.tell(actor, "stood");
        break;
      case "reveal":
        this.reveal(actor, card, slot);
        break;
      case "score":
        this.score(actor, event.points);
        break;
    }
  }

  scene(view: DuelView, toMove: Seat | null): DuelScene {
    if (toMove === null) return this.picture("showdown");
    return { ...this.picture("play"), toMove, lastTurn: view.lastTurn };
  }

  private picture(moment: DuelScene["moment"], hands = this.hands): DuelScene {
    return {
      kind: this.setup.kind,
      step: this.step,
      seat: this.seat,
      moment,
      toMove: null,
      round: this.round,
      hands: hands.map((hand) => hand.map(formatCard)),
      worth: hands.map((hand) => (hand.includes(HIDDEN) ? null : this.setup.worth(hand))),
      stock: this.stock,
      discard: cardOrNull(this.discards.at(-1) ?? NO_CARD),
      drawn: cardOrNull(this.drawn),
      knocker: this.knocker,
      lastTurn: false,
      sheet: [...this.sheet],
      deed: this.deed,
      flights: this.flights,
    };
  }

  private deal(): void {
    const { handSize, deckSize } = this.setup;
    this.round++;
    this.hands = [filled(handSize, HIDDEN), filled(handSize, HIDDEN)];
    this.laidDown = [[], []];
    this.peeked = new Map();
    this.stock = deckSize - 2 * handSize - 1;
    this.discards = [];
    this.knocker = this.deed = null;
    this.flights = [];
  }

  private peek(card: Card, slot: number): void {
    const hand = this.hands[this.seat];
    if (slot === NO_SLOT) {
      hand[hand.indexOf(HIDDEN)] = card;
      if (!hand.includes(HIDDEN)) hand.sort(bySuit);
      return;
    }
    this.peeked.set(slot, card);
    if (this.peeked.size < hand.length / 2) return;
    const lifted = hand.map((face, place) => this.peeked.get(place) ?? face);
    this.stills.push(this.picture("peek", this.hands.with(this.seat, lifted)));
  }

  private pickUp(actor: Seat, card: Card, from: Place): void {
    if (this.setup.kind === "golf") {
      this.drawn = card;
      this.flights.push([from, "drawn"]);
      return;
    }
    // The card that the opponent took goes out of sight in their hand, as it would at a real table.
    const size = this.hands[actor].push(actor === this.seat ? card : HIDDEN);
    this.flights.push([from, handPlace(actor, size - 1)]);
  }

  private put(actor: Seat, { card, slot, replaced }: GameEvent): void {
    const place = handPlace(actor, slot);
    const liesFaceUp = this.peeked.size === 0;
    this.hands[actor][slot] = liesFaceUp ? card : HIDDEN;
    this.discards.push(replaced);
    this.drawn = NO_CARD;
    this.flights.push(["drawn", place], [place, "discard"]);
    this.tell(actor, `${this.deed?.text} and put it in slot ${slot + 1}, discarding ${named(replaced)}`);
  }

  private discard(actor: Seat, card: Card): void {
    this.discards.push(card);
    this.tell(actor, `${this.deed?.text} and discarded ${named(card)}`);
    if (this.setup.kind === "golf") {
      this.drawn = NO_CARD;
      this.flights.push(["drawn", "discard"]);
      return;
    }
    const before = this.hands[actor];
    const slot = actor === this.seat ? before.indexOf(card) : 1;
    const after = before.toSpliced(slot, 1).sort(bySuit);
    this.hands[actor] = after;
    this.flights.push([handPlace(actor, slot), "discard"]);
    if (actor !== this.seat) return;
    for (const [place, kept] of after.entries()) {
      this.flights.push([handPlace(actor, before.indexOf(kept)), handPlace(actor, place)]);
    }
  }

  private reveal(actor: Seat, card: Card, slot: number): void {
    if (slot !== NO_SLOT) this.hands[actor][slot] = card;
    else if (this.laidDown[actor].push(card) === this.setup.handSize) {
      this.hands[actor] = this.laidDown[actor].sort(bySuit);
    }
  }

  private score(actor: Seat, points: number): void {
    this.roundPoints[actor] = points;
    if (++this.scoresHeard % this.roundPoints.length !== 0) return;
    this.sheet.push([...this.roundPoints]);
    this.stills.push(this.picture("showdown"));
  }

  private tell(seat: Seat, text: string): void {
    this.deed = { seat, text };
  }
}
