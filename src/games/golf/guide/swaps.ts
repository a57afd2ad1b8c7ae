// What the strategy cards of both kinds of Golf share: count the layout, and make the swap that leaves it lowest.
import { decision, takesLastOfTies } from "../../../ai/guide/lines.js";
import { CARD_CODES, type Card, HIDDEN, JOKER } from "../../../core/cards.js";
import { NO_SLOT } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { Choice, GuideNotes } from "../../../core/kit/guide.js";
import { formatCards } from "../../../core/notation.js";
import type { Setup } from "../../../core/strategy.js";
import { DROP, put, TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { GolfScorer, golfPoints } from "../rules/scorer.js";

/** A plain player takes the discard for this gain. */
const PLAIN_TAKE = 3;

interface Tools {
  readonly scorer: GolfScorer;
  /** By card. A hidden one has the deck's mean, rounded. */
  readonly pointsOf: Int32Array;
  /** The player's own cards as they know them, and what those count. */
  layout: readonly Card[];
  count: number;
}

export type GolfTurn<Notes = GuideNotes> = Choice<GolfGame, Notes> & Tools;

export function golfTools({ game, rules }: Setup<GolfGame>): Tools {
  const scorer = new GolfScorer(game.slots, rules);
  const mean = Math.round(scorer.score(new Array(game.slots).fill(HIDDEN)) / game.slots);
  const pointsOf = Int32Array.from({ length: CARD_CODES }, (_, card) =>
    card <= JOKER ? golfPoints(card, rules) : mean,
  );
  return { scorer, pointsOf, layout: [], count: 0 };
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

interface Swaps<Turn> {
  saysTake(table: string): string;
  readonly saysPlace: string;
  /** What the layout comes to with `card` in `slot`, and as it is with `card` dropped. */
  totalWith(turn: Turn, slot: number, card: Card): number;
  totalDropping(turn: Turn, card: Card): number;
  /** The most that one card of the layout counts, and the bands of that in the table for taking the discard. */
  worst(turn: Turn): number;
  readonly from: readonly number[];
  /** Of two slots with equal totals, whether the later is filled. */
  fillsLater(turn: Turn, later: number, earlier: number): boolean;
}

/** The lines `take` and `place`. `gain` is how much the top discard would lower the count. */
export function swapLines<Turn extends GolfTurn>(swaps: Swaps<Turn>) {
  const { totalWith, totalDropping, worst, from, fillsLater } = swaps;

  function gain(turn: Turn): number {
    let lowest = Number.POSITIVE_INFINITY;
    for (let slot = 0; slot < turn.layout.length; slot++)
      lowest = Math.min(lowest, totalWith(turn, slot, turn.view.topDiscard));
    return turn.count - lowest;
  }

  function placing(turn: Turn): Move {
    const { drawn, took } = turn.view;
    let lowest = Number.POSITIVE_INFINITY;
    let best = NO_SLOT;
    for (let slot = 0; slot < turn.layout.length; slot++) {
      const total = totalWith(turn, slot, drawn);
      if (total > lowest || (total === lowest && !takesLastOfTies(turn) && !fillsLater(turn, slot, best)))
        continue;
      lowest = total;
      best = slot;
    }
    return took || lowest < totalDropping(turn, drawn) ? put(best) : DROP;
  }

  const take = decision<Turn>("take", {
    blanks: {
      take: { about: "least gain to take, by the worst card", step: 0.6, min: 1, bands: { from, trend: 1 } },
    },
    says: ({ table }) => swaps.saysTake(String(table.take)),
    when: (turn) => gain(turn) >= turn.table.take.at(worst(turn)),
    move: () => TAKE,
    instead: `take the discard if it lowers the true score by ${PLAIN_TAKE} or more`,
    plainly: {
      when: ({ view, layout, scorer }) =>
        scorer.bestGain(layout, view.topDiscard) >= PLAIN_TAKE * scorer.scale,
    },
  });

  const place = decision<Turn>("place", {
    says: () => swaps.saysPlace,
    when: ({ view }) => view.phase === "place",
    move: placing,
    instead: "put it where it lowers the true score most",
    plainly: {
      move: ({ view: { drawn, took }, layout, scorer }) =>
        took || scorer.bestGain(layout, drawn) > 0 ? put(scorer.bestSlot(layout, drawn)) : DROP,
    },
  });

  return { gain, take, place };
}
