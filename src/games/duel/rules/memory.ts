// A seat's memory in Golf and Scat. It is fed by events alone, so it can hold nothing that the seat never saw.

import {
  BURIED,
  Forgetting,
  type MemoryLimits,
  MINE,
  type Neighbours,
  NO_LIMITS,
  THEIRS,
} from "../../../ai/memory-limits.js";
import { type Card, HIDDEN, JOKER, NO_CARD, standardDeck } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { GameEvent } from "../../../core/events.js";
import type { Seat } from "../../../core/game.js";
import type { Random } from "../../../core/random.js";
import { everySeat } from "../../../core/seats.js";
import type { Observer } from "../../../core/strategy.js";
import { type Belief, CardPlaces } from "./belief.js";

export interface Memory extends Belief, Observer {}

/** How a game's players hold their cards. */
export interface Hands {
  readonly size: number;
  /** Whether each card lies in a slot of its own, and not loose in the hand. */
  readonly slotted: boolean;
  /** Before play, a seat sees its own cards from this one on. */
  readonly firstPeeked: number;
  /** Whether the cards that a seat knows of each hand stay in its sight, and so cannot be forgotten. */
  readonly mineInSight: boolean;
  readonly theirsInSight: boolean;
  readonly neighbours: Neighbours;
}

/** The part of a bot's context that a memory needs. */
export interface MemoryContext {
  readonly game: {
    readonly name: string;
    readonly hands?: Hands;
    readonly seats: number;
    seatsUnder?(rules: object): number;
    deck(rules: object): Card[];
  };
  readonly rules: object;
  readonly random: Random;
}

function handsOf({ name, hands }: MemoryContext["game"]): Hands {
  if (hands !== undefined) return hands;
  throw new InputError(
    `\`remember\` follows hands, a stock and discards, and ${name} does not describe its \`hands\`.`,
  );
}

/** A memory for one game, to return as the bot's `memory`. Without limits it has perfect recall. */
export function remember(context: MemoryContext, limits: MemoryLimits = NO_LIMITS): Memory {
  return new CardMemory(context, limits);
}

/** What a bot believes, if it keeps a memory of this kind. */
export function beliefOf(bot: { readonly memory?: Observer }): Belief | undefined {
  return bot.memory instanceof CardPlaces ? bot.memory : undefined;
}

const CARDS_IN_A_DECK = standardDeck().length;

export class CardMemory extends CardPlaces implements Memory {
  readonly hands: Hands;
  /** The players who are still in, in seat order. */
  private playing: Seat[];
  /** The arrays in which cards are kept, as `Forgetting` numbers them. */
  private readonly zones: Card[][];
  private readonly forgetting: Forgetting | undefined;

  constructor({ game, rules, random }: MemoryContext, limits: MemoryLimits) {
    const hands = handsOf(game);
    const deck = game.deck(rules);
    const jokers = deck.filter((card) => card === JOKER).length;
    const decks = Math.ceil((deck.length - jokers) / CARDS_IN_A_DECK);
    const players = game.seatsUnder?.(rules) ?? game.seats;
    super(hands.size, jokers / decks, decks, players);
    this.hands = hands;
    this.playing = everySeat(players);
    this.zones = [this.discards, this.mine, ...this.others];
    const limited = limits.capacity !== "all" || limits.decay > 0 || limits.confusion > 0;
    this.forgetting = limited ? new Forgetting(this.zones, hands.neighbours, limits, random) : undefined;
  }

  observe(event: GameEvent): void {
    const { kind, mine, card, slot, replaced } = event;
    switch (kind) {
      case "stock":
        this.drawn = card;
        break;
      case "take":
        this.drawn = card;
        this.discards.pop();
        if (this.discards.length > 0) this.forgetting?.release(BURIED, this.discards.length - 1);
        break;
      case "put":
        this.place(this.zoneOf(event), slot, card, replaced);
        this.endTurn(mine, replaced);
        break;
      case "discard":
        if (!this.hands.slotted && card !== this.drawn) this.exchange(this.zoneOf(event), card);
        this.endTurn(mine, card);
        break;
      case "peek":
        if (mine) this.place(MINE, this.hands.slotted ? slot : this.mine.indexOf(HIDDEN), card);
        break;
      case "flip":
        this.place(this.zoneOf(event), slot, card);
        break;
      case "upcard":
        this.discards.push(card);
        break;
      case "refill":
        this.unbury();
        break;
      case "out":
        this.dismiss(event);
        break;
      case "round":
        this.clear();
    }
  }

  /** Where the actor's cards are kept. */
  private zoneOf({ mine, actor, viewer }: GameEvent): number {
    if (mine) return MINE;
    if (this.others.length === 1) return THEIRS;
    const { playing } = this;
    const next = playing.findIndex((seat) => seat > viewer);
    return THEIRS + ((playing.indexOf(actor) - Math.max(0, next) + playing.length) % playing.length);
  }

  private dismiss({ mine, actor }: GameEvent): void {
    this.playing = this.playing.filter((seat) => seat !== actor);
    if (!mine) this.others = this.others.slice(0, -1);
  }

  private clear(): void {
    const { zones } = this;
    for (let zone = MINE; zone < zones.length; zone++)
      for (let slot = 0; slot < this.mine.length; slot++) zones[zone][slot] = HIDDEN;
    while (this.discards.length > 0) this.discards.pop();
    this.drawn = NO_CARD;
    this.forgetting?.clear();
  }

  private place(zone: number, slot: number, card: Card, replaced = NO_CARD): void {
    const { forgetting } = this;
    if (replaced !== NO_CARD && replaced !== JOKER && this.decks === 1) forgetting?.correct(replaced);
    this.zones[zone][slot] = card;
    const staysInSight = zone === MINE ? this.hands.mineInSight : this.hands.theirsInSight;
    if (!staysInSight) forgetting?.hold(zone, slot);
  }

  /** Scat: the drawn card stays in the hand in place of `discarded`. */
  private exchange(zone: number, discarded: Card): void {
    const hand = this.zones[zone];
    const known = hand.indexOf(discarded);
    const slot = known >= 0 ? known : hand.indexOf(HIDDEN);
    // If all three cards are known and stay, the discard was the unseen card just drawn.
    if (slot >= 0) this.place(zone, slot, this.drawn);
  }

  private endTurn(mine: boolean, discarded: Card): void {
    const { discards, forgetting } = this;
    this.drawn = NO_CARD;
    discards.push(discarded);
    if (discards.length > 1) forgetting?.hold(BURIED, discards.length - 2);
    if (mine) forgetting?.endTurn();
  }

  /** All discards but the top one are shuffled into the stock. */
  private unbury(): void {
    const buried = this.discards.length - 1;
    for (let depth = 0; depth < buried; depth++) this.forgetting?.release(BURIED, depth);
    this.discards.splice(0, buried);
  }
}
