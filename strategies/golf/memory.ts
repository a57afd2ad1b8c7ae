// A sound player with a person's memory. It counts the cards that it recalls, and acts on what it believes.
import {
  type Card,
  DROP,
  defineStrategy,
  flip,
  type GameEvent,
  GolfOdds,
  type GolfView,
  golf4,
  golf6,
  HIDDEN,
  HUMAN_LIMITS,
  KNOCK,
  type Memory,
  type Move,
  memoryParams,
  NO_SLOT,
  put,
  remember,
  STOCK,
  TAKE,
} from "cardlab/bot";

/** Four cards: it knocks on this score or less. The bar drops with each of its own turns, as the other layouts improve. */
const KNOCK_AT = { first: 8, perTurn: 1, least: 2 };
/** Each point of `knockPenalty` lowers that bar, up to a limit. */
const PER_PENALTY = { each: 0.2, most: 3 };
/** After this many turns of its own it settles for less with each, so that cautious players finish. */
const PATIENCE = { turns: 10, perTurn: 2 };
/** Six cards: what it adds to a swap that ends the round ahead, and takes off one that ends it behind. */
const GOING_OUT = 1.5;
/** It gives up this many points to fill a slot that it does not know, since it can then improve on purpose. */
const KNOWING = 2;
/** A card that it once recalled leaves an impression, good or bad. It then expects about these points. */
const GOOD = { upTo: 4, points: 1.5 };
const BAD = { from: 7, points: 9 };
/** It cannot improve much on a good card that it has forgotten, so each lifts the bar for a knock by this. */
const PER_FORGOTTEN = 1.5;
/** What it counts against discarding a card that the next player could pair, for each of the card's points. */
const FEEDING = 0.8;
/** It takes the discard only if that beats a draw's mean gain by this much. */
const TAKE_MARGIN = 1;

type Impression = typeof GOOD | typeof BAD | undefined;

class Player {
  /** The slot that `bestSwap` last found. */
  private slot = 0;
  /** By slot, the impression that its card left. */
  private readonly impressions: Impression[];
  /** Among equal slots it goes round the layout, as a person who has forgotten them would. */
  private firstSlot = 0;
  private knockAt = 0;
  /** What each slot is worth replacing, apart from the card that goes in. */
  private readonly bonus = new Float64Array(6);
  private score = 0;
  /** Whether it has looked the table over in this turn. */
  private looked = false;
  /** Six cards: the slot that would end the round, and the least gain with which that is good. */
  private lastFaceDown = NO_SLOT;
  private gainToGoOut = 0;

  constructor(
    readonly memory: Memory,
    private readonly odds: GolfOdds,
    private readonly knockPenalty: number,
  ) {
    this.impressions = memory.mine.map(() => undefined);
  }

  observe({ kind, mine, slot }: GameEvent): void {
    if (kind === "round") this.impressions.fill(undefined);
    else if (kind === "put" && mine) this.impressions[slot] = undefined;
  }

  choose(view: GolfView): Move {
    if (view.phase === "flip") return flip(view.mine.indexOf(HIDDEN));
    if (view.phase === "place") return this.place(view);
    this.look(view);
    if (view.mayKnock && this.score <= this.knockAt) return KNOCK;
    this.looked = true;
    const gain = this.bestSwap(view.topDiscard) - TAKE_MARGIN;
    return gain > 0 && gain >= this.meanGainOfDraw() ? TAKE : STOCK;
  }

  private place(view: GolfView): Move {
    if (!this.looked) this.look(view);
    this.looked = false;
    const gain = this.bestSwap(view.drawn);
    if (!view.took && gain <= -this.costOfDiscarding(view.drawn, view)) return DROP;
    return put(this.slot);
  }

  private look(view: GolfView): void {
    const { odds, memory } = this;
    const { mine } = memory;
    odds.count(memory, view.stockSize);
    let faceDown = 0;
    let felt = 0;
    const turns = view.turn / (view.opponents.length + 1);
    this.knockAt = barToKnock(turns) - Math.min(PER_PENALTY.most, PER_PENALTY.each * this.knockPenalty);
    this.firstSlot = Math.floor(turns) % mine.length;
    for (let slot = 0; slot < mine.length; slot++) {
      const card = mine[slot];
      const impression = this.impressions[slot];
      if (card !== HIDDEN) {
        this.bonus[slot] = -this.costOfDiscarding(card, view);
        if (view.mine[slot] === HIDDEN) this.impressions[slot] = this.impressionOf(slot);
      } else if (impression !== undefined) {
        this.bonus[slot] = impression.points - odds.points(HIDDEN);
        felt += this.bonus[slot];
        if (impression === GOOD) this.knockAt += PER_FORGOTTEN;
      } else {
        this.bonus[slot] = view.lastTurn ? 0 : KNOWING;
        faceDown++;
      }
    }
    const mayGoOut = mine.length === 6 && faceDown === 1 && !view.lastTurn;
    const goOutAt = mayGoOut ? this.lowestOfOthers() + impatience(turns) : 0;
    this.score = odds.study(mine) + felt;
    this.lastFaceDown = mayGoOut ? mine.indexOf(HIDDEN) : NO_SLOT;
    this.gainToGoOut = this.score - goOutAt;
  }

  private lowestOfOthers(): number {
    let lowest = Number.POSITIVE_INFINITY;
    for (const layout of this.memory.others) lowest = Math.min(lowest, this.odds.study(layout));
    return lowest;
  }

  /** Four cards: slots whose numbers differ in one bit are neighbours. */
  private impressionOf(slot: number): Impression {
    const { mine } = this.memory;
    const { odds } = this;
    const paired =
      odds.scorer.alike(mine[slot], mine[slot ^ 1]) || odds.scorer.alike(mine[slot], mine[slot ^ 2]);
    const points = paired ? 0 : odds.points(mine[slot]);
    return points <= GOOD.upTo ? GOOD : points >= BAD.from ? BAD : undefined;
  }

  /** The most that `card` gains in any slot. */
  private bestSwap(card: Card): number {
    const slots = this.memory.mine.length;
    let best = Number.NEGATIVE_INFINITY;
    for (let tried = 0, slot = this.firstSlot; tried < slots; tried++) {
      let gain = this.odds.gain(slot, card);
      if (slot === this.lastFaceDown) gain += gain >= this.gainToGoOut ? GOING_OUT : -GOING_OUT;
      gain += this.bonus[slot];
      if (gain > best) {
        best = gain;
        this.slot = slot;
      }
      slot = slot + 1 < slots ? slot + 1 : 0;
    }
    return best;
  }

  private meanGainOfDraw(): number {
    const { odds } = this;
    const { scorer } = odds;
    let worth = 0;
    for (const card of odds.kinds)
      worth += odds.copies(card) * Math.max(0, scorer.bestGain(this.memory.mine, card));
    return worth / scorer.scale / odds.total;
  }

  private costOfDiscarding(card: Card, view: GolfView): number {
    const { theirs } = this.memory;
    let alike = 0;
    for (let slot = 0; slot < theirs.length; slot++) alike += +this.odds.scorer.alike(card, theirs[slot]);
    return alike === 1 && view.knocker !== view.opponents[0] ? FEEDING * this.odds.points(card) : 0;
  }
}

function impatience(turns: number): number {
  return PATIENCE.perTurn * Math.max(0, turns - PATIENCE.turns);
}

function barToKnock(turns: number): number {
  return Math.max(KNOCK_AT.least, KNOCK_AT.first - KNOCK_AT.perTurn * turns) + impatience(turns);
}

export default /* @__PURE__ */ defineStrategy([golf4, golf6], {
  name: "memory",
  about: "Counts cards as a sound player does, with a memory that is small, fades and mixes up slots.",
  params: /* @__PURE__ */ memoryParams(HUMAN_LIMITS),
  prepare: (_, { game, rules }) => new GolfOdds(game.slots, rules),
  create: (limits, context) =>
    new Player(remember(context, limits), context.prepared, context.rules.knockPenalty ?? 0),
});
