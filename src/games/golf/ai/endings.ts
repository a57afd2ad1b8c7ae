// The exact chance of a move that ends a match of Golf, over every way that the face-down cards can lie.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import { NO_SLOT } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import { bestExact } from "../../duel/ai/evaluator.js";
import { lastPut } from "../../duel/rules/history.js";
import { DROP, KNOCK, STOCK, slotOf, TAKE } from "../../duel/rules/moves.js";
import { FIRST_NEAR_SLOT, type GolfRules, type Slots } from "../rules/switches.js";
import { type GolfPosition, isHidden } from "../rules/view.js";
import { GolfOdds } from "./odds.js";

/** Layouts scored for one position: well under a tenth of a second's work. */
const BUDGET = 1_500_000;
const UNKNOWN = Number.NaN;

export class GolfEndings {
  private readonly odds: GolfOdds;
  private position!: GolfPosition;
  private mine: Card[] = [];
  private theirs: Card[] = [];
  private knocks = false;
  private budget = 0;
  /** Whether every unseen card is as likely in every hidden place. If not, only a certain result is exact. */
  private even = true;

  constructor(
    private readonly slots: Slots,
    private readonly rules: GolfRules,
  ) {
    this.odds = new GolfOdds(slots, rules);
  }

  /** NaN for a move that need not end the match, or whose chance depends on how the opponent chose their cards. */
  chances(position: GolfPosition, legal: readonly Move[]): number[] {
    if (position.round < this.rules.rounds) return legal.map(() => UNKNOWN);
    const { theirs, turns, refilled } = position;
    const wasChosen = (card: Card, slot: number): boolean =>
      this.slots === 4 && card === HIDDEN && (slot >= FIRST_NEAR_SLOT || lastPut(turns, false, slot) >= 0);
    this.position = position;
    this.even = refilled.length === 0 && !theirs.some(wasChosen);
    this.budget = BUDGET;
    // Counted as if the stock had a card, since with none `count` supposes that any card may come.
    this.odds.count(position, 1);
    // A draw is the dearest, and the first, so it gets what the others leave of the budget.
    return legal
      .toReversed()
      .map((move) => this.afterMove(move))
      .reverse();
  }

  private get endsAnyway(): boolean {
    return this.position.lastTurn || this.position.turn + 1 === this.rules.turnLimit;
  }

  private afterMove(move: Move): number {
    const { phase, drawn, topDiscard, stockSize, dropped } = this.position;
    this.knocks = move === KNOCK;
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
    this.mine = slot === NO_SLOT ? [...position.mine] : position.mine.with(slot, card);
    this.theirs = [...position.theirs];
    const faceDown = this.mine.filter(isHidden).length - +(slot === NO_SLOT && rules.flipOnDrop === true);
    const goesOut = this.slots === 6 && faceDown === 0 && !rules.lastTurn;
    return goesOut || this.endsAnyway ? this.turnUp() : UNKNOWN;
  }

  /** Turns up the hidden cards one by one, in every way. */
  private turnUp(): number {
    const layout = this.mine.includes(HIDDEN) ? this.mine : this.theirs;
    const slot = layout.indexOf(HIDDEN);
    if (slot < 0) return this.result();
    const chance = this.meanOverUnseen((card) => {
      layout[slot] = card;
      return this.turnUp();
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

  private result(): number {
    if (this.budget-- <= 0) return UNKNOWN;
    const { scorer } = this.odds;
    const { myTotal, theirTotal, lastTurn } = this.position;
    const { knockPenalty = 0 } = this.rules;
    let margin = scorer.score(this.theirs) - scorer.score(this.mine);
    if (this.knocks && margin <= 0) margin -= knockPenalty;
    else if (lastTurn && margin >= 0) margin += knockPenalty;
    return (1 + Math.sign(theirTotal - myTotal + margin)) / 2;
  }
}
