// The strategy card of six-card Golf. All that it needs lies face up.
import { NEVER, shifting, watched } from "../../../ai/guide/row.js";
import { HIDDEN } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { GuideLine, GuideNotes, GuidePart } from "../../../core/kit/guide.js";
import { points } from "../../../core/wording.js";
import { flip } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { GolfScorer } from "../rules/scorer.js";
import type { GolfRules } from "../rules/switches.js";
import { CAP, COURT_CAP, FACE_DOWN, GOING_OUT, SixCardCount, TAKE_AT } from "./six-count.js";
import { PLACING, TAKING } from "./turn.js";

const NO_NOTES: GuideNotes = { heeds: [], observe() {} };

function turnUp({ view }: SixCardCount): Move | undefined {
  return view.phase === "flip" ? flip(view.mine.indexOf(HIDDEN)) : undefined;
}

const LINES: readonly GuideLine<GolfRules, SixCardCount>[] = [
  {
    name: "flip",
    write: (_, { flipOnDrop }) =>
      `Number the slots 1 2 3 over 4 5 6, and turn up slots 1 and 2 to open${flipOnDrop ? ", and the lowest-numbered face-down slot after a drop" : ""}.`,
    decide: turnUp,
    instead: "turn up slots in their order, which is the same",
    plainly: turnUp,
  },
  {
    name: "down",
    blanks: FACE_DOWN.blanks,
    write: (n, { lastTurn, players }) =>
      `The time is how many of the opponent's cards are face down${players > 2 ? ", for the opponent who has fewest" : ""}${lastTurn ? " (1 if none is)" : ""}, and your count is the sum of your six cards, where the cards of a pair count 0 and each face-down card counts a figure for the time (${FACE_DOWN.write(n)}).`,
    instead: "count a face-down card at the deck's mean",
  },
  {
    name: "cap",
    blanks: { ...CAP.blanks, ...COURT_CAP.blanks },
    write: (n) =>
      `Any other face-up card counts its points, but no more than a cap for the time (${CAP.write(n)}), except that a queen or a jack has its own cap (${COURT_CAP.write(n)}).`,
    instead: "count every such card at its points",
    dropped: { ...CAP.all(NEVER), ...COURT_CAP.all(NEVER) },
  },
  {
    name: "settled",
    blanks: {
      lowCard: { about: "a card of at most this many points is low", step: 0.8 },
      settled: { about: "added for each column of a pair or two low cards", step: 0.6 },
    },
    write: (n) =>
      `${shifting("your count", n.settled)} for each column that is a pair, or is two face-up cards that are each worth ${points(n.lowCard)} or less.`,
    instead: "leave the count as it is",
    dropped: { settled: 0 },
  },
  {
    ...TAKING,
    blanks: TAKE_AT.blanks,
    write: (n) =>
      `Your worst card is the most that any one of your six counts by lines 2 and 3, and you take the discard if its lowest total (line 6) is below your present count by at least the figure for your worst card (${TAKE_AT.write(n)}), and otherwise draw from the stock.`,
  },
  {
    ...PLACING,
    write: () =>
      "Try the card in each slot, try dropping it if it came from the stock, and choose the lowest total, which is the count that you are left with as changed by lines 7 and 8.",
  },
  {
    name: "feed",
    blanks: { feed: { about: "the most added for a discard that they can pair", step: 2, min: 0 } },
    write: (n, rules) =>
      `If the card that you would throw away (the one dropped, or a face-up one replaced) matches an unpaired face-up card of ${watched(rules)}'s, add its points, but no more than ${n.feed} and no less than 0.`,
    instead: "pay no heed to what they can pair",
    dropped: { feed: 0 },
  },
  {
    name: "out",
    blanks: GOING_OUT.blanks,
    write: (n) =>
      `A swap for your last face-down card is going out, so for it use your true score in place of the count, and add a figure for the time (${GOING_OUT.write(n)}).`,
    instead: "add nothing to the true score",
    dropped: GOING_OUT.all(0),
  },
  {
    name: "ties",
    write: () =>
      "Among equal totals, drop the card if you may, or else replace the face-up card worth most points (a face-down card comes after all of those), and then use the lowest-numbered slot.",
    instead: "fill the last such slot",
  },
];

export const golf6Guide: GuidePart<GolfGame, GuideNotes, SixCardCount> = {
  version: 1,
  remember: () => "nothing: all that the card needs lies face up",
  lines: LINES,
  asked: ["flip", "place", "take"],
  notes: () => NO_NOTES,
  counts({ game, rules }) {
    const scorer = new GolfScorer(game.slots, rules);
    return (numbers, without) => new SixCardCount(scorer, rules, numbers, TAKE_AT, without);
  },
};
