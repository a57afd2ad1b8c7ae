// Follows six-card Golf's strategy card. All that it needs lies face up.
import { type Card, HIDDEN, JACK, QUEEN, rankOf } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { GuideNotes, GuidePart, GuideReader } from "../../../core/kit/guide.js";
import { points } from "../../../core/wording.js";
import { TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { GolfScorer } from "../rules/scorer.js";
import { COLUMNS_OF_SIX } from "../rules/switches.js";
import type { GolfView } from "../rules/view.js";
import { CAP, COURT_CAP, FACE_DOWN, GOING_OUT, LINES, TAKE_AT } from "./six-lines.js";
import { GolfReader, layoutText, NEVER } from "./turn.js";

const NO_NOTES: GuideNotes = { heeds: [], observe() {} };

function partnerOf(slot: number): number {
  return slot < COLUMNS_OF_SIX ? slot + COLUMNS_OF_SIX : slot - COLUMNS_OF_SIX;
}

function isCourt(card: Card): boolean {
  return rankOf(card) === JACK || rankOf(card) === QUEEN;
}

function faceDownIn(layout: readonly Card[]): number {
  let faceDown = 0;
  for (const card of layout) if (card === HIDDEN) faceDown++;
  return faceDown;
}

class Reader extends GolfReader implements GuideReader<GolfView> {
  private readonly faceDownAt = FACE_DOWN.lookup(this.numbers);
  private readonly capAt = CAP.lookup(this.numbers);
  private readonly courtCapAt = COURT_CAP.lookup(this.numbers);
  private readonly goingOutAt = GOING_OUT.lookup(this.numbers);
  private readonly takeAt = TAKE_AT.lookup(this.numbers);
  /** In this turn: the table, the figures for the time, and the sum of the layout's columns. */
  private view!: GolfView;
  private time = 0;
  private faceDown = 0;
  private cap = 0;
  private courtCap = 0;
  private myFaceDown = 0;
  private columns = 0;

  choose(view: GolfView, legal: readonly Move[]): Move | undefined {
    if (view.phase === "flip") return this.without === "flip" ? undefined : legal[0];
    this.look(view);
    if (view.phase === "place") return this.place(view.mine, view);
    const gain = this.count() - this.bestSwap(view.mine, view.topDiscard);
    return gain >= this.takeAt(this.worst(view.mine)) ? TAKE : legal[0];
  }

  show(view: GolfView): string[] | undefined {
    if (view.phase !== "place" || view.took) return undefined;
    this.look(view);
    if (this.myFaceDown !== 2 || !view.mine.some(isCourt)) return undefined;
    return [
      `Your layout is ${layoutText(view.mine)}, and the opponent's is ${layoutText(view.theirs)}. So the time is ${this.time}.`,
      `A face-down card counts ${points(this.faceDown)}, the cap is ${points(this.cap)}, and that of a queen or a jack is ${points(this.courtCap)}. Your count is ${points(this.count())}.`,
      ...this.showPlace(view.mine, view),
    ];
  }

  protected totalWith(layout: readonly Card[], slot: number, card: Card): number {
    const replaced = layout[slot];
    if (replaced === HIDDEN && this.myFaceDown === 1) return this.totalGoingOut(layout, slot, card);
    const partner = layout[partnerOf(slot)];
    const columns = this.columns - this.column(replaced, partner) + this.column(card, partner);
    if (replaced === HIDDEN) return columns + (this.myFaceDown === 2 ? this.numbers.oneDown : 0);
    return columns + (this.myFaceDown === 1 ? this.numbers.oneDown : 0) + this.costOfThrowing(replaced);
  }

  protected totalDropping(_: readonly Card[], card: Card): number {
    return this.count() + this.costOfThrowing(card);
  }

  protected rank(layout: readonly Card[], slot: number): number {
    return layout[slot] === HIDDEN ? -NEVER : this.points[layout[slot]];
  }

  private look(view: GolfView): void {
    const { mine } = view;
    this.view = view;
    this.time = Math.max(1, faceDownIn(view.theirs));
    this.faceDown = this.without === "down" ? this.points[HIDDEN] : this.faceDownAt(this.time);
    this.cap = this.capAt(this.time);
    this.courtCap = this.courtCapAt(this.time);
    this.myFaceDown = faceDownIn(mine);
    this.columns = 0;
    for (let top = 0; top < COLUMNS_OF_SIX; top++)
      this.columns += this.column(mine[top], mine[partnerOf(top)]);
  }

  private count(): number {
    return this.columns + (this.myFaceDown === 1 ? this.numbers.oneDown : 0);
  }

  /** What a card counts when it is not in a pair. */
  private single(card: Card): number {
    if (card === HIDDEN) return this.faceDown;
    return Math.min(this.points[card], isCourt(card) ? this.courtCap : this.cap);
  }

  private column(one: Card, other: Card): number {
    if (this.scorer.alike(one, other)) return 0;
    const blind = one === HIDDEN && other === HIDDEN ? this.numbers.blindColumn : 0;
    return this.single(one) + this.single(other) + blind;
  }

  private isPaired(layout: readonly Card[], slot: number): boolean {
    return this.scorer.alike(layout[slot], layout[partnerOf(slot)]);
  }

  private worst(layout: readonly Card[]): number {
    let worst = -NEVER;
    for (let slot = 0; slot < layout.length; slot++)
      worst = Math.max(worst, this.isPaired(layout, slot) ? 0 : this.single(layout[slot]));
    return worst;
  }

  private costOfThrowing(card: Card): number {
    const { theirs } = this.view;
    const { feed, lowCard, gift } = this.numbers;
    const cost = this.points[card] <= lowCard ? gift : 0;
    for (let slot = 0; slot < theirs.length; slot++) {
      if (this.scorer.alike(card, theirs[slot]) && !this.isPaired(theirs, slot))
        return cost + Math.max(0, Math.min(feed, this.points[card]));
    }
    return cost;
  }

  private totalGoingOut(layout: readonly Card[], slot: number, card: Card): number {
    const { numbers, scorer } = this;
    const { theirs, round, myTotal, theirTotal } = this.view;
    const score = (scorer.worth(layout) - scorer.gain(layout, slot, card)) / scorer.scale;
    let total = score + this.goingOutAt(this.time);
    let theirScore = 0;
    for (let place = 0; place < theirs.length; place++) {
      const their = theirs[place];
      if (their === HIDDEN) theirScore += numbers.theirDown;
      if (their === HIDDEN || this.isPaired(theirs, place)) continue;
      theirScore += this.points[their];
      if (isCourt(their)) total += numbers.theirCourt;
      else if (this.points[their] >= numbers.highCard) total += numbers.theirHigh;
    }
    if (round !== this.rules.rounds) return total;
    return myTotal + score < theirTotal + theirScore ? total - numbers.decisive : total + numbers.decisive;
  }
}

export const golf6Guide: GuidePart<GolfGame> = {
  version: 1,
  remember: "nothing: all that the card needs lies face up",
  lines: LINES,
  notes: () => NO_NOTES,
  readers({ game, rules }) {
    const scorer = new GolfScorer(game.slots, rules);
    return (numbers, without) => new Reader(scorer, rules, numbers, without);
  },
};
