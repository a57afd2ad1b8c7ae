import type { Card } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { Move, Seat } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import { elsewhere, needed, type Shadow, type Sighting } from "../../../export/runtime/shadow.js";
import { DROP, flip, put, STOCK, slotOf, TAKE } from "../../duel/rules/moves.js";
import { GolfState } from "../rules/state.js";
import type { GolfRules, Slots } from "../rules/switches.js";

interface Place {
  readonly name: string;
  readonly card: Card;
  set(card: Card): void;
}

function placeIn(name: string, cards: Uint8Array, index: number): Place {
  return {
    name: `${name} ${index}`,
    card: cards[index],
    set(card) {
      cards[index] = card;
    },
  };
}

export class GolfShadow extends GolfState implements Shadow {
  readonly handSize: number;
  readonly seenAtDeal: number;
  /** Hidden places whose true cards are already there, for the move that is about to show them. */
  private readonly settled = new Set<string>();
  private nextDraw: Card | undefined;

  constructor(
    slots: Slots,
    rules: GolfRules,
    private readonly botSeat: Seat,
  ) {
    super(slots, rules);
    this.handSize = slots;
    this.seenAtDeal = slots === 4 ? 2 : 0;
  }

  get decided(): boolean {
    return this.over && this.isDecided();
  }

  override startFrom(deal: readonly Card[], seed: number): void {
    if (this.rounds === 0) super.startFrom(deal, seed);
    else this.continueFrom(deal);
  }

  override play(move: Move): void {
    super.play(move);
    this.settled.clear();
  }

  prepare(move: Move, { card, replaced }: Sighting): void {
    const isBot = this.seat === this.botSeat;
    const slot = slotOf(move);
    if (move === STOCK) this.nextDraw = isBot ? needed(card, "card") : undefined;
    else if (move === TAKE) this.learn({ name: "discard", card: this.topDiscard }, card, "card");
    else if (move === DROP) this.learn(this.inHand(), card, "card");
    else if (move === flip(slot)) this.learn(this.slotPlace(this.seat, slot), card, "card");
    else if (move === put(slot)) {
      this.learn(this.slotPlace(this.seat, slot), replaced, "replaced");
      if (this.slots === 6 || isBot || this.took) this.learn(this.inHand(), card, "card");
    }
  }

  prepareEnd(move: Move, seat: Seat, cards: readonly Card[]): void {
    for (const [slot, card] of cards.entries()) {
      const isBeingPut = seat === this.seat && move === put(slot);
      this.learn(isBeingPut ? this.inHand() : this.slotPlace(seat, slot), card, "card");
    }
  }

  /** A draw may refill the stock first, so its card is settled only here. */
  protected override drawFromStock(): void {
    this.stock.settle();
    if (this.nextDraw !== undefined)
      this.learn(placeIn("stock", this.stock.cards, this.stock.top), this.nextDraw, "card");
    super.drawFromStock();
  }

  private slotPlace(seat: Seat, slot: number): Place {
    return placeIn(`seat ${seat}`, this.layouts[seat].cards, slot);
  }

  private inHand(): Place {
    const set = (card: Card): void => {
      this.drawn = card;
    };
    return { name: "hand", card: this.drawn, set };
  }

  private standIns(): Place[] {
    const { stock, botSeat } = this;
    stock.settle();
    const places = Array.from({ length: stock.size }, (_, depth) =>
      placeIn("stock", stock.cards, stock.top + depth),
    );
    for (const [seat, layout] of this.layouts.entries()) {
      for (let slot = 0; slot < this.slots; slot++) {
        if (layout.unseenFrom(botSeat, slot) !== undefined) places.push(this.slotPlace(seat, slot));
      }
    }
    if (this.holdsSecretFrom(botSeat)) places.push(this.inHand());
    return places.filter(({ name }) => !this.settled.has(name));
  }

  /** The bot is about to see `told` in a place. It need not be told what it already knows. */
  private learn({ name, card }: Omit<Place, "set">, told: Card | undefined, field: string): void {
    const standIns = this.standIns();
    const place = standIns.find((standIn) => standIn.name === name);
    if (place === undefined) {
      if (told === undefined || told === card) return;
      throw new InputError(`the bot has seen ${formatCard(card)} there, not ${formatCard(told)}.`);
    }
    const truth = needed(told, field);
    const source = standIns.find((standIn) => standIn.card === truth);
    if (source === undefined) throw elsewhere(truth);
    source.set(card);
    place.set(truth);
    this.settled.add(name);
  }
}
