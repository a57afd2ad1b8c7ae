// A sound player with a person's memory. Its own hand is in sight, so it can forget only the buried discards
// and what the others took.
import {
  type Card,
  defineStrategy,
  discard,
  HIDDEN,
  HUMAN_LIMITS,
  KNOCK,
  type Memory,
  type Move,
  memoryParams,
  remember,
  ScatOdds,
  type ScatView,
  STAND,
  STOCK,
  scat,
  scatPoints,
  suitOf,
  TAKE,
} from "cardlab/bot";

/** It knocks on this hand or better. The bar rises with each of its own turns, as the other hands improve. */
const KNOCK_AT = { first: 21, perTurn: 1.2, most: 28 };
/** What the bar rises by for each card that it recalls an opponent taking, on average. */
const PER_CARD_TAKEN = 1;
/** A hand's promise is its value and this many draws' mean gain. */
const DRAWS_AHEAD = 1.5;
/** It takes the discard only if that beats a draw's mean gain by this much, since a take shows its suit. */
const TAKE_MARGIN = 1;
/** What it counts against a discard in a suit that the next player collects, for each point and each card held. */
const FEEDING = 0.3;

class Player {
  /** The card that `bestSwap` last chose to give up. */
  private givenUp: Card = HIDDEN;

  constructor(
    readonly memory: Memory,
    private readonly odds: ScatOdds,
  ) {}

  choose(view: ScatView): Move {
    const { odds, memory } = this;
    const [a, b, c] = memory.mine;
    const value = odds.value(a, b, c);
    if (view.mayKnock && value >= this.knockAt(view)) return KNOCK;
    odds.count(memory);
    const present = this.promise(a, b, c, view);
    if (view.mustDiscard) {
      const swapped = this.bestSwap(view.drawn, view);
      const keeps = view.took || swapped > present - this.costOfDiscarding(view.drawn, view);
      return discard(keeps ? this.givenUp : view.drawn);
    }
    const meanGain = odds.prospects(a, b, c, value);
    if (this.bestSwap(view.topDiscard, view) >= present + meanGain + TAKE_MARGIN) return TAKE;
    return view.stockSize > 0 ? STOCK : view.lastTurn ? STAND : KNOCK;
  }

  private knockAt({ turn, opponents }: ScatView): number {
    let bar = KNOCK_AT.first + (KNOCK_AT.perTurn * turn) / (opponents.length + 1);
    for (const hand of this.memory.others)
      for (const card of hand) if (card !== HIDDEN) bar += PER_CARD_TAKEN / opponents.length;
    return Math.min(KNOCK_AT.most, bar);
  }

  /** The most promise that a hand with `card` in it has, less the cost of the discard. */
  private bestSwap(card: Card, view: ScatView): number {
    const { mine } = this.memory;
    let best = Number.NEGATIVE_INFINITY;
    for (let place = 0; place < mine.length; place++) {
      const promise = this.promise(card, mine[place === 0 ? 1 : 0], mine[place === 2 ? 1 : 2], view);
      const worth = promise - this.costOfDiscarding(mine[place], view);
      if (worth > best) {
        best = worth;
        this.givenUp = mine[place];
      }
    }
    return best;
  }

  private promise(a: Card, b: Card, c: Card, view: ScatView): number {
    const value = this.odds.value(a, b, c);
    return view.lastTurn ? value : value + DRAWS_AHEAD * this.odds.prospects(a, b, c, value);
  }

  private costOfDiscarding(card: Card, view: ScatView): number {
    let held = 0;
    for (const theirs of this.memory.theirs) held += +(theirs !== HIDDEN && suitOf(theirs) === suitOf(card));
    return view.knocker === view.opponents[0] ? 0 : FEEDING * held * scatPoints(card);
  }
}

export default /* @__PURE__ */ defineStrategy(scat, {
  name: "memory",
  about: "Counts cards as a sound player does, with a memory that is small and fades.",
  params: /* @__PURE__ */ memoryParams(HUMAN_LIMITS),
  prepare: (_, { rules }) => new ScatOdds(rules),
  create: (limits, context) => new Player(remember(context, limits), context.prepared),
});
