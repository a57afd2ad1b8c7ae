// What the strategy cards of both kinds of Golf share: count the layout, and make the swap that leaves it lowest.
import { Row } from "../../../ai/guide/row.js";
import { CARD_CODES, type Card, HIDDEN, JOKER } from "../../../core/cards.js";
import { NO_SLOT } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { GuideLine, GuideNumbers } from "../../../core/kit/guide.js";
import { formatCards } from "../../../core/notation.js";
import { DROP, put, TAKE } from "../../duel/rules/moves.js";
import { type GolfScorer, golfPoints } from "../rules/scorer.js";
import type { GolfRules } from "../rules/switches.js";
import type { GolfView } from "../rules/view.js";

/** A plain player takes the discard for this gain. */
const PLAIN_TAKE = 3;

/** The least gain for which the discard is taken, by the layout's worst card. */
export function takeRow(from: readonly number[]): Row {
  return new Row("take", {
    about: "least gain to take, by the worst card",
    from,
    step: 0.6,
    min: 1,
    trend: 1,
  });
}

/** A layout as two rows, such as "?? 5C / KH 2D". */
export function layoutText(layout: readonly Card[]): string {
  const half = layout.length / 2;
  return `${formatCards(layout.slice(0, half))} / ${formatCards(layout.slice(half))}`;
}

export function faceDownIn(layout: readonly Card[]): number {
  let faceDown = 0;
  for (let slot = 0; slot < layout.length; slot++) faceDown += +(layout[slot] === HIDDEN);
  return faceDown;
}

export abstract class GolfCount {
  /** By card. A hidden one has the deck's mean, rounded. */
  protected readonly points: Int32Array;
  readonly takeAt: (worst: number) => number;
  // Of the choice last looked at.
  view!: GolfView;
  layout: readonly Card[] = [];
  protected count = 0;
  /** The slot of the swap that `bestSwap` last found. */
  private slot = NO_SLOT;

  constructor(
    readonly scorer: GolfScorer,
    protected readonly rules: GolfRules,
    readonly numbers: GuideNumbers,
    takes: Row,
    protected readonly without?: string,
  ) {
    const mean = Math.round(scorer.score(new Array(scorer.slots).fill(HIDDEN)) / scorer.slots);
    this.points = Int32Array.from({ length: CARD_CODES }, (_, card) =>
      card <= JOKER ? golfPoints(card, rules) : mean,
    );
    this.takeAt = takes.lookup(numbers);
  }

  /** The most that one card of the layout counts. */
  abstract worst(): number;
  /** What the layout comes to with `card` in `slot`, and as it is with `card` dropped. */
  protected abstract totalWith(slot: number, card: Card): number;
  protected abstract totalDropping(card: Card): number;

  /** How much the top discard would lower the count. */
  gain(): number {
    return this.count - this.bestSwap(this.view.topDiscard);
  }

  place(): Move {
    const { drawn, took } = this.view;
    const best = this.bestSwap(drawn);
    return took || best < this.totalDropping(drawn) ? put(this.slot) : DROP;
  }

  /** Of two slots with equal totals, the one with the greater rank is filled, and then the first. */
  protected rank(_slot: number): number {
    return 0;
  }

  /** The lowest total with `card` in any slot. */
  private bestSwap(card: Card): number {
    let best = Number.POSITIVE_INFINITY;
    for (let slot = 0; slot < this.layout.length; slot++) {
      const total = this.totalWith(slot, card);
      if (
        total > best ||
        (total === best && this.without !== "ties" && this.rank(slot) <= this.rank(this.slot))
      )
        continue;
      best = total;
      this.slot = slot;
    }
    return best;
  }
}

type Decision = Pick<GuideLine<GolfRules, GolfCount>, "name" | "decide" | "instead" | "plainly">;

export const PLACING: Decision = {
  name: "place",
  decide: (count) => (count.view.phase === "place" ? count.place() : undefined),
  instead: "put it where it lowers the true score most",
  plainly({ view: { phase, drawn, took }, layout, scorer }) {
    if (phase !== "place") return undefined;
    return took || scorer.bestGain(layout, drawn) > 0 ? put(scorer.bestSlot(layout, drawn)) : DROP;
  },
};

export const TAKING: Decision = {
  name: "take",
  decide: (count) => (count.gain() >= count.takeAt(count.worst()) ? TAKE : undefined),
  instead: `take the discard if it lowers the true score by ${PLAIN_TAKE} or more`,
  plainly: ({ view, layout, scorer }) =>
    scorer.bestGain(layout, view.topDiscard) >= PLAIN_TAKE * scorer.scale ? TAKE : undefined,
};
