// Follows six-card Golf's strategy card. All that it needs lies face up.
import {
  type Card,
  CLUBS,
  HIDDEN,
  JACK,
  JOKER,
  QUEEN,
  rankOf,
  standardDeck,
  suitOf,
} from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { GuideNotes, GuidePart, GuideReader } from "../../../core/kit/guide.js";
import { points } from "../../../core/wording.js";
import { TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { GolfScorer } from "../rules/scorer.js";
import { COLUMNS_OF_SIX } from "../rules/switches.js";
import type { GolfView } from "../rules/view.js";
import { CAP, COURT_CAP, FACE_DOWN, GOING_OUT, LINES, TAKE_AT, TIMES } from "./six-lines.js";
import { GolfReader, layoutText, NEVER } from "./turn.js";

const ONE_OF_EACH_RANK = [...standardDeck().filter((card) => suitOf(card) === CLUBS), JOKER];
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
  private readonly singlesByTime = TIMES.map((time) =>
    this.points.map((_, card) => this.countOf(card, time)),
  );
  /** By card, a bit for each rank that pairs with it. */
  private readonly ranksAlike = this.points.map((_, card) =>
    ONE_OF_EACH_RANK.reduce((bits, other) => bits | (+this.scorer.alike(card, other) << rankOf(other)), 0),
  );
  /** In this turn: the figures for the time, and the layout's count. */
  private time = 0;
  private singles = this.singlesByTime[0];
  /** A bit for each rank that the opponent could pair. */
  private wanted = 0;
  private myFaceDown = 0;
  private count = 0;

  choose(view: GolfView, legal: readonly Move[]): Move | undefined {
    if (view.phase === "flip") return this.without === "flip" ? undefined : legal[0];
    this.look(view);
    if (view.phase === "place") return this.place(view.mine, view);
    const gain = this.count - this.bestSwap(view.mine, view.topDiscard);
    return gain >= this.takeAt(this.worst(view.mine)) ? TAKE : legal[0];
  }

  show(view: GolfView): string[] | undefined {
    if (view.phase !== "place" || view.took) return undefined;
    this.look(view);
    if (this.myFaceDown !== 2 || !view.mine.some(isCourt)) return undefined;
    return [
      `Your layout is ${layoutText(view.mine)}, and the opponent's is ${layoutText(view.theirs)}. So the time is ${this.time}.`,
      `A face-down card counts ${points(this.singles[HIDDEN])}, the cap is ${points(this.capAt(this.time))}, and that of a queen or a jack is ${points(this.courtCapAt(this.time))}. Your count is ${points(this.count)}.`,
      ...this.showPlace(view.mine, view),
    ];
  }

  protected totalWith(layout: readonly Card[], slot: number, card: Card): number {
    const replaced = layout[slot];
    if (replaced === HIDDEN && this.myFaceDown === 1) return this.totalGoingOut(layout, slot, card);
    const partner = layout[partnerOf(slot)];
    const count = this.count - this.column(replaced, partner) + this.column(card, partner);
    return replaced === HIDDEN ? count : count + this.costOfThrowing(replaced);
  }

  protected totalDropping(_: readonly Card[], card: Card): number {
    return this.count + this.costOfThrowing(card);
  }

  protected override rank(layout: readonly Card[], slot: number): number {
    return layout[slot] === HIDDEN ? -NEVER : this.points[layout[slot]];
  }

  private look({ mine, theirs }: GolfView): void {
    this.time = Math.max(1, faceDownIn(theirs));
    this.singles = this.singlesByTime[this.time - 1];
    this.wanted = 0;
    for (let slot = 0; slot < theirs.length; slot++)
      if (!this.isPaired(theirs, slot)) this.wanted |= this.ranksAlike[theirs[slot]];
    this.myFaceDown = faceDownIn(mine);
    this.count = 0;
    for (let top = 0; top < COLUMNS_OF_SIX; top++) this.count += this.column(mine[top], mine[partnerOf(top)]);
  }

  /** What a card counts at some time, when it is not in a pair. */
  private countOf(card: Card, time: number): number {
    if (card === HIDDEN) return this.without === "down" ? this.points[HIDDEN] : this.faceDownAt(time);
    return Math.min(this.points[card], isCourt(card) ? this.courtCapAt(time) : this.capAt(time));
  }

  private column(one: Card, other: Card): number {
    const { lowCard, settled } = this.numbers;
    const sum = this.singles[one] + this.singles[other];
    if (one === HIDDEN || other === HIDDEN) return sum;
    if (this.scorer.alike(one, other)) return settled;
    return Math.max(this.points[one], this.points[other]) <= lowCard ? sum + settled : sum;
  }

  private isPaired(layout: readonly Card[], slot: number): boolean {
    return this.scorer.alike(layout[slot], layout[partnerOf(slot)]);
  }

  private worst(layout: readonly Card[]): number {
    let worst = -NEVER;
    for (let slot = 0; slot < layout.length; slot++)
      worst = Math.max(worst, this.isPaired(layout, slot) ? 0 : this.singles[layout[slot]]);
    return worst;
  }

  private costOfThrowing(card: Card): number {
    if ((this.wanted & (1 << rankOf(card))) === 0) return 0;
    return Math.max(0, Math.min(this.numbers.feed, this.points[card]));
  }

  private totalGoingOut(layout: readonly Card[], slot: number, card: Card): number {
    const { scorer } = this;
    return (
      (scorer.worth(layout) - scorer.gain(layout, slot, card)) / scorer.scale + this.goingOutAt(this.time)
    );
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
