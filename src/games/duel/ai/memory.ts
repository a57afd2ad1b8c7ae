// A seat's memory in Golf and Scat. It is fed by events alone, so it can hold nothing that the seat never saw.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Random } from "../../../core/random.js";
import type { Observer } from "../../../core/strategy.js";
import { type Belief, Whereabouts } from "./belief.js";
import { BURIED, Forgetting, type MemoryLimits, MINE, NO_LIMITS, THEIRS } from "./forgetting.js";

export interface Memory extends Belief, Observer {}

/** The part of a bot's context that a memory needs. A game without `slots` is Scat. */
export interface MemoryContext {
  readonly game: { readonly name: string; readonly slots?: number };
  readonly rules: object;
  readonly random: Random;
}

const SCAT_HAND = 3;
const OPEN_LAYOUT = 6;

/** A memory for one game, to return as the bot's `memory`. Without limits it has perfect recall. */
export function remember(context: MemoryContext, limits: MemoryLimits = NO_LIMITS): Memory {
  return new CardMemory(context, limits);
}

/** What a bot believes, if it keeps a memory of this kind. */
export function beliefOf(bot: { readonly memory?: Observer }): Belief | undefined {
  return bot.memory instanceof Whereabouts ? bot.memory : undefined;
}

export class CardMemory extends Whereabouts implements Memory {
  /** Whether the cards that the seat knows of each hand stay in its sight, and so cannot be forgotten. */
  readonly mineInSight: boolean;
  readonly theirsInSight: boolean;
  private readonly hasSlots: boolean;
  private readonly forgetting: Forgetting | undefined;

  constructor({ game, rules, random }: MemoryContext, limits: MemoryLimits) {
    super(game.slots ?? SCAT_HAND, (rules as { jokers?: number }).jokers ?? 0);
    this.hasSlots = game.slots !== undefined;
    this.theirsInSight = game.slots === OPEN_LAYOUT;
    this.mineInSight = this.theirsInSight || !this.hasSlots;
    const limited = limits.capacity !== "all" || limits.decay > 0 || limits.confusion > 0;
    this.forgetting = limited
      ? new Forgetting([this.discards, this.theirs, this.mine], limits, random)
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
        if (!this.hasSlots && card !== this.drawn) this.exchange(mine, card);
        this.endTurn(mine, card);
        break;
      case "peek":
        if (mine) this.place(mine, this.hasSlots ? slot : this.mine.indexOf(HIDDEN), card);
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
    const staysInSight = mine ? this.mineInSight : this.theirsInSight;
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
