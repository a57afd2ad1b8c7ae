// When to knock in four-card Golf and Scat, and when to take the discard in six-card Golf.
import {
  type GolfPosition,
  GolfScorer,
  golf4,
  golf6,
  golfPoints,
  HIDDEN,
  handValue,
  rankOf,
  rulesOf,
  type ScatPosition,
} from "../../../src/bot.js";
import { type Axis, isMostlyBest, type Question, type Shares, shareText } from "../decisions.js";

const GAMES = 5000;
const ROUND = "a turn in the first round";

/** Kinds of position by a number, each with the highest that it holds. */
function bands<Position>(
  title: string,
  measure: (position: Position) => number,
  limits: readonly (readonly [kind: string, most: number])[],
): Axis<Position> {
  const kinds = limits.map(([kind, most]) => [kind, (position: Position) => measure(position) <= most]);
  return { title, kinds: Object.fromEntries(kinds) };
}

function ownTurn({ turn }: { readonly turn: number }): number {
  return Math.floor(turn / 2) + 1;
}

/** A line for each column, on the last row in which the move is mostly best. */
function thresholds<Position>(
  shares: Shares,
  rows: Axis<Position>,
  columns: Axis<Position>,
  say: (column: string, row: string) => string,
): string {
  const lines = Object.keys(columns.kinds).flatMap((column) => {
    const row = Object.keys(rows.kinds).findLast((row) => isMostlyBest(shares(row, column)));
    return row === undefined
      ? []
      : [`\n  - ${say(column, row)} (best in ${shareText(shares(row, column))} such positions).`];
  });
  return lines.join("");
}

const HIGHEST_SCORE = 13;
const scorer = new GolfScorer(golf4.slots, rulesOf(golf4));
const LAYOUTS = bands<GolfPosition>("your score", ({ mine }) => scorer.score(mine), [
  ["0 or less", 0],
  ["1 to 3", 3],
  ["4 to 6", 6],
  ["7 to 9", 9],
  ["10 to 13", HIGHEST_SCORE],
]);
const GOLF_TURNS = bands<GolfPosition>("your turn", ownTurn, [
  ["3", 3],
  ["4 or 5", 5],
  ["6+", Infinity],
]);

export const GOLF_KNOCK: Question<GolfPosition> = {
  game: "golf4",
  move: "knock",
  doing: "knocking",
  about: `${ROUND} when the player could knock, and knew four cards that score ${HIGHEST_SCORE} or less`,
  applies: ({ mayKnock, mine }) => mayKnock && !mine.includes(HIDDEN) && scorer.score(mine) <= HIGHEST_SCORE,
  games: GAMES,
  rows: LAYOUTS,
  columns: GOLF_TURNS,
  lessons: (shares) => [
    `**When to knock.** These are the highest scores on which it is usually best.${thresholds(shares, LAYOUTS, GOLF_TURNS, (turn, score) => `On your turn ${turn}, knock on ${score}`)}`,
  ],
};

const HANDS = bands<ScatPosition>("your hand", ({ hand }) => -handValue(hand), [
  ["29 or 30", -29],
  ["27 or 28", -27],
  ["25 or 26", -25],
  ["23 or 24", -23],
  ["21 or 22", -21],
  ["19 or 20", -19],
  ["18 or less", 0],
]);
const SCAT_TURNS = bands<ScatPosition>("your turn", ownTurn, [
  ["1", 1],
  ["2", 2],
  ["3 or 4", 4],
  ["5+", Infinity],
]);

export const SCAT_KNOCK: Question<ScatPosition> = {
  game: "scat",
  move: "knock",
  doing: "knocking",
  about: `${ROUND} when the player could knock`,
  applies: ({ mayKnock }) => mayKnock,
  games: GAMES,
  rows: HANDS,
  columns: SCAT_TURNS,
  lessons: (shares) => [
    `**When to knock.** These are the lowest hands on which it is usually best.${thresholds(shares, HANDS, SCAT_TURNS, (turn, hand) => `On your turn ${turn}, knock on ${hand}`)}`,
  ],
};

const SIX_CARD_RULES = rulesOf(golf6);
const COLUMNS = golf6.slots / 2;
const DISCARDS = bands<GolfPosition>(
  "the discard's points",
  ({ topDiscard }) => golfPoints(topDiscard, SIX_CARD_RULES),
  [
    ["1 or less", 1],
    ["2 or 3", 3],
    ["4 or 5", 5],
    ["6 or 7", 7],
    ["8 to 10", 10],
    ["over 10", Infinity],
  ],
);

/** Whether a face-up card of the discard's rank still lacks its pair. */
function makesPair({ mine, topDiscard }: GolfPosition): boolean {
  const matches = (card: number): boolean => card !== HIDDEN && rankOf(card) === rankOf(topDiscard);
  return mine.some((card, slot) => matches(card) && !matches(mine[(slot + COLUMNS) % golf6.slots]));
}

const PAIRING = { title: "it makes", kinds: { "a pair": makesPair, "no pair": () => true } };

export const GOLF_TAKE: Question<GolfPosition> = {
  game: "golf6",
  move: "take",
  doing: "taking the discard",
  about: `the start of ${ROUND}`,
  applies: ({ phase }) => phase === "draw",
  games: GAMES,
  rows: DISCARDS,
  columns: PAIRING,
  lessons: (shares) => [
    `**Which discards to take.** These are the most points at which it is usually best.${thresholds(shares, DISCARDS, PAIRING, (pair, points) => `If it makes ${pair}, take a card worth ${points}`)}`,
  ],
};
