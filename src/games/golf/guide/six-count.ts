// The arithmetic of six-card Golf's strategy card. A bad card counts for less while there is time to be rid of it.
import { NEVER, Row, watched } from "../../../ai/guide/row.js";
import { type Card, HIDDEN, JACK, QUEEN, rankOf } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import { points } from "../../../core/wording.js";
import { DROP, slotOf } from "../../duel/rules/moves.js";
import { COLUMNS_OF_SIX } from "../rules/switches.js";
import type { GolfView } from "../rules/view.js";
import { faceDownIn, GolfCount, layoutText, takeRow } from "./turn.js";

/** The *time* is the fewest face-down cards that an opponent has. */
const TIMES = [1, 2, 3, 4];

function byTime(name: string, about: string, trend: -1 | 1, step: number): Row {
  return new Row(name, { about: `${about}, by the time`, from: TIMES, step, trend, least: 1, most: 4 });
}

export const FACE_DOWN = byTime("down", "what a face-down card counts", 1, 0.7);
export const CAP = byTime("cap", "the most that a face-up card counts", -1, 0.8);
export const COURT_CAP = byTime("court", "the same for a queen or a jack", -1, 1.1);
export const GOING_OUT = byTime("out", "added for going out", 1, 1.3);
export const TAKE_AT = takeRow([0, 5, 7, 9]);

function partnerOf(slot: number): number {
  return slot < COLUMNS_OF_SIX ? slot + COLUMNS_OF_SIX : slot - COLUMNS_OF_SIX;
}

function isCourt(card: Card): boolean {
  return rankOf(card) === JACK || rankOf(card) === QUEEN;
}

export class SixCardCount extends GolfCount {
  private readonly faceDownAt = FACE_DOWN.lookup(this.numbers);
  private readonly capAt = CAP.lookup(this.numbers);
  private readonly courtCapAt = COURT_CAP.lookup(this.numbers);
  private readonly goingOutAt = GOING_OUT.lookup(this.numbers);
  private readonly singlesByTime = TIMES.map((time) =>
    this.points.map((_, card) => this.countOf(card, time)),
  );
  /** In this turn: the time, and what each card counts at it. */
  private time = 0;
  private singles = this.singlesByTime[0];
  private myFaceDown = 0;

  look(view: GolfView): void {
    const { mine, others } = view;
    this.view = view;
    this.layout = mine;
    this.time = TIMES.length;
    for (let index = 0; index < others.length; index++)
      this.time = Math.max(1, Math.min(this.time, faceDownIn(others[index])));
    this.singles = this.singlesByTime[this.time - 1];
    this.myFaceDown = faceDownIn(mine);
    this.count = 0;
    for (let top = 0; top < COLUMNS_OF_SIX; top++) this.count += this.column(mine[top], mine[partnerOf(top)]);
  }

  show(move: Move): string[] | undefined {
    const { mine, theirs, phase, took, drawn } = this.view;
    if (phase !== "place" || took || this.myFaceDown !== 2 || !mine.some(isCourt)) return undefined;
    const totals = mine.map((_, slot) => points(this.totalWith(slot, drawn)));
    return [
      `Your layout is ${layoutText(mine)}, and ${watched(this.rules)}'s is ${layoutText(theirs)}. The time is ${this.time}.`,
      `A face-down card counts ${points(this.singles[HIDDEN])}, the cap is ${points(this.capAt(this.time))}, and that of a queen or a jack is ${points(this.courtCapAt(this.time))}. Your count is ${points(this.count)}.`,
      `You draw ${formatCard(drawn)}. In slots 1 to 6 it would leave ${totals.join(", ")}, and dropping it leaves ${points(this.totalDropping(drawn))}.`,
      move === DROP ? "So drop it." : `So put it in slot ${slotOf(move) + 1}.`,
    ];
  }

  worst(): number {
    const { layout } = this;
    let worst = -NEVER;
    for (let slot = 0; slot < layout.length; slot++)
      worst = Math.max(worst, this.isPaired(layout, slot) ? 0 : this.singles[layout[slot]]);
    return worst;
  }

  protected totalWith(slot: number, card: Card): number {
    const { layout, scorer } = this;
    const replaced = layout[slot];
    if (replaced === HIDDEN && this.myFaceDown === 1)
      return (
        (scorer.worth(layout) - scorer.gain(layout, slot, card)) / scorer.scale + this.goingOutAt(this.time)
      );
    const partner = layout[partnerOf(slot)];
    const count = this.count - this.column(replaced, partner) + this.column(card, partner);
    return replaced === HIDDEN ? count : count + this.costOfThrowing(replaced);
  }

  protected totalDropping(card: Card): number {
    return this.count + this.costOfThrowing(card);
  }

  protected override rank(slot: number): number {
    return this.layout[slot] === HIDDEN ? -NEVER : this.points[this.layout[slot]];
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

  private costOfThrowing(card: Card): number {
    const { theirs } = this.view;
    for (let slot = 0; slot < theirs.length; slot++) {
      if (this.scorer.alike(card, theirs[slot]) && !this.isPaired(theirs, slot))
        return Math.max(0, Math.min(this.numbers.feed, this.points[card]));
    }
    return 0;
  }
}
