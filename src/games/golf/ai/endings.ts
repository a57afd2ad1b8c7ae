// The exact chance of a move that ends a match of Golf, over every way that the face-down cards can lie.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import { NO_SLOT, NOBODY } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import { bestExact, UNKNOWN } from "../../duel/ai/evaluator.js";
import { lastPutBy } from "../../duel/rules/history.js";
import { DROP, KNOCK, STOCK, slotOf, TAKE } from "../../duel/rules/moves.js";
import { placeOfSeat } from "../../duel/rules/view.js";
import { addKnockPenalty } from "../rules/showdown.js";
import { FIRST_NEAR_SLOT, type GolfRules, type Slots } from "../rules/switches.js";
import { type GolfPosition, isHidden } from "../rules/view.js";
import { GolfOdds } from "./odds.js";

/** Showdowns scored for one position, at most and with the least effort. The most are a tenth of a second's work. */
const BUDGET = 1_000_000;
const LEAST_BUDGET = 1000;

export class GolfEndings {
  private readonly odds: GolfOdds;
  private position!: GolfPosition;
  /** These are by player, from this seat on in the order of play. */
  private layouts: Card[][] = [];
  private totals: number[] = [];
  private readonly points: number[] = [];
  private knocker = NOBODY;
  private budget = 0;
  /** Whether every unseen card is as likely in every hidden place. If not, only a certain result is exact. */
  private even = true;

  constructor(
    private readonly slots: Slots,
    private readonly rules: GolfRules,
    private readonly effort = 1,
  ) {
    this.odds = new GolfOdds(slots, rules);
  }

  /** `UNKNOWN` for a move that need not end the match, or whose chance depends on how an opponent chose their cards. */
  chances(position: GolfPosition, legal: readonly Move[]): number[] {
    if (position.round < this.rules.rounds) return legal.map(() => UNKNOWN);
    const { seat, opponents, others, totals, turns, refilled } = position;
    const hasChosen = (layout: readonly Card[], index: number): boolean =>
      layout.some(
        (card, slot) =>
          card === HIDDEN && (slot >= FIRST_NEAR_SLOT || lastPutBy(turns, opponents[index], slot) >= 0),
      );
    this.position = position;
    this.totals = [seat, ...opponents].map((player) => totals[player]);
    this.even = refilled.length === 0 && !(this.slots === 4 && others.some(hasChosen));
    this.budget = Math.max(LEAST_BUDGET, BUDGET * this.effort);
    // Counted as if the stock had a card, since with none `count` supposes that the discards may come again.
    this.odds.count(position, 1);
    // A draw is the dearest, and the first, so it gets what the others leave of the budget.
    return legal
      .toReversed()
      .map((move) => this.afterMove(move))
      .reverse();
  }

  private get endsAnyway(): boolean {
    const { lastTurn, knocker, opponents, turn } = this.position;
    return (lastTurn && opponents[0] === knocker) || turn + 1 === this.rules.turnLimit;
  }

  private afterMove(move: Move): number {
    const { phase, drawn, topDiscard, stockSize, dropped, lastTurn, knocker } = this.position;
    this.knocker = lastTurn ? placeOfSeat(this.position, knocker) : move === KNOCK ? 0 : NOBODY;
    if (move === TAKE) return this.afterHolding(topDiscard, this.rules.returnDiscard === true);
    if (move === STOCK) {
      if (!this.endsAnyway || stockSize === 0) return UNKNOWN;
      return this.meanOverUnseen((card) => this.afterHolding(card, true));
    }
    if (phase === "flip" && !dropped) return UNKNOWN;
    const keepsLayout = phase === "flip" || move === DROP || move === KNOCK;
    return keepsLayout ? this.afterPlacing(NO_SLOT, NO_CARD) : this.afterPlacing(slotOf(move), drawn);
  }

  private afterHolding(card: Card, mayDrop: boolean): number {
    const chances = mayDrop ? [this.afterPlacing(NO_SLOT, NO_CARD)] : [];
    for (let slot = 0; slot < this.slots && !chances.includes(1); slot++)
      chances.push(this.afterPlacing(slot, card));
    return bestExact(chances);
  }

  private afterPlacing(slot: number, card: Card): number {
    const { position, rules } = this;
    const mine = slot === NO_SLOT ? [...position.mine] : position.mine.with(slot, card);
    const faceDown = mine.filter(isHidden).length - +(slot === NO_SLOT && rules.flipOnDrop === true);
    const goesOut = this.slots === 6 && faceDown === 0 && !rules.lastTurn;
    if (!goesOut && !this.endsAnyway) return UNKNOWN;
    this.layouts = [mine, ...position.others.map((layout) => [...layout])];
    const { length } = this.odds.kinds;
    const showdowns = this.layouts.flat().reduce((ways, held) => (held === HIDDEN ? ways * length : ways), 1);
    return showdowns > this.budget ? UNKNOWN : this.turnUp(0);
  }

  /** Turns up the hidden cards one by one, in every way, from the layout of `player` on. */
  private turnUp(player: number): number {
    if (player === this.layouts.length) return this.shareOfWin();
    const layout = this.layouts[player];
    const slot = layout.indexOf(HIDDEN);
    if (slot < 0) return this.turnUp(player + 1);
    const chance = this.meanOverUnseen((card) => {
      layout[slot] = card;
      return this.turnUp(player);
    });
    layout[slot] = HIDDEN;
    return chance;
  }

  private meanOverUnseen(chanceWith: (card: Card) => number): number {
    const { odds } = this;
    let sum = 0;
    let count = 0;
    for (const card of odds.kinds) {
      const copies = odds.copies(card);
      if (copies === 0) continue;
      odds.suppose(card, -1);
      sum += copies * chanceWith(card);
      odds.suppose(card, 1);
      count += copies;
      if (Number.isNaN(sum) || !(this.even || sum === 0 || sum === count)) return UNKNOWN;
    }
    return sum / count;
  }

  private shareOfWin(): number {
    const { layouts, points, totals } = this;
    this.budget--;
    for (let player = 0; player < layouts.length; player++)
      points[player] = this.odds.scorer.score(layouts[player]);
    addKnockPenalty(points, this.knocker, this.rules);
    let sharers = 1;
    for (let player = 1; player < layouts.length; player++) {
      const lead = totals[player] + points[player] - totals[0] - points[0];
      if (lead < 0) return 0;
      sharers += +(lead === 0);
    }
    return 1 / sharers;
  }
}
