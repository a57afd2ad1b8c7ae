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
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { GameEvent } from "../../../core/events.js";
import type { Random } from "../../../core/random.js";
import type { Observer } from "../../../core/strategy.js";
import { type Belief, CardPlaces } from "./belief.js";

export interface Memory extends Belief, Observer {}

/** How a game's players hold their cards. */
export interface Hands {
  readonly size: number;
  /** Whether each card lies in a slot of its own, and not loose in the hand. */
  readonly slotted: boolean;
  /** Whether the cards that a seat knows of each hand stay in its sight, and so cannot be forgotten. */
  readonly mineInSight: boolean;
  readonly theirsInSight: boolean;
  readonly neighbours: Neighbours;
}

/** The part of a bot's context that a memory needs. */
export interface MemoryContext {
  readonly game: { readonly name: string; readonly hands?: Hands };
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

export class CardMemory extends CardPlaces implements Memory {
  readonly hands: Hands;
  private readonly forgetting: Forgetting | undefined;

  constructor({ game, rules, random }: MemoryContext, limits: MemoryLimits) {
    const hands = handsOf(game);
    super(hands.size, (rules as { jokers?: number }).jokers ?? 0);
    this.hands = hands;
    const limited = limits.capacity !== "all" || limits.decay > 0 || limits.confusion > 0;
    this.forgetting = limited
      ? new Forgetting([this.discards, this.theirs, this.mine], hands.neighbours, limits, random)
      : undefined;
  }

  observe({ kind, mine, card, slot, replaced }: GameEvent): void {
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
        this.place(mine, slot, card, replaced);
        this.endTurn(mine, replaced);
        break;
      case "discard":
        if (!this.hands.slotted && card !== this.drawn) this.exchange(mine, card);
        this.endTurn(mine, card);
        break;
      case "peek":
        if (mine) this.place(mine, this.hands.slotted ? slot : this.mine.indexOf(HIDDEN), card);
        break;
      case "flip":
        this.place(mine, slot, card);
        break;
      case "upcard":
        this.discards.push(card);
        break;
      case "refill":
        this.unbury();
        break;
      case "round":
        this.clear();
    }
  }

  private clear(): void {
    for (let slot = 0; slot < this.mine.length; slot++) this.mine[slot] = this.theirs[slot] = HIDDEN;
    while (this.discards.length > 0) this.discards.pop();
    this.drawn = NO_CARD;
    this.forgetting?.clear();
  }

  private place(mine: boolean, slot: number, card: Card, replaced = NO_CARD): void {
    const { forgetting } = this;
    if (replaced !== NO_CARD) forgetting?.correct(replaced);
    (mine ? this.mine : this.theirs)[slot] = card;
    const staysInSight = mine ? this.hands.mineInSight : this.hands.theirsInSight;
    if (!staysInSight) forgetting?.hold(mine ? MINE : THEIRS, slot);
  }

  /** Scat: the drawn card stays in the hand in place of `discarded`. */
  private exchange(mine: boolean, discarded: Card): void {
    const hand = mine ? this.mine : this.theirs;
    const known = hand.indexOf(discarded);
    const slot = known >= 0 ? known : hand.indexOf(HIDDEN);
    // If all three cards are known and stay, the discard was the unseen card just drawn.
    if (slot >= 0) this.place(mine, slot, this.drawn);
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
