// What both forms of `review` return and keep.
import type { Effort } from "../../ai/review/reviewer.js";
import { formatFigure } from "../../report/figure.js";
import type { Run } from "../../run/run.js";
import type { LeftOut } from "../people/played-game.js";
import type { RunSummary } from "../simulation/analysis.js";
import type { Opposition } from "../simulation/opponents.js";
import type { PlayerReview } from "./findings.js";
import type { Correction, LevelReview } from "./levels.js";
import type { Example, PlayerTally } from "./player-tally.js";

export const LEAKS_FILE = "leaks.csv";
export const PLAYERS_FILE = "players.csv";
export const EXAMPLES_FILE = "examples.csv";
export const SITUATIONS_FILE = "situations.csv";
export const LEVELS_FILE = "levels.csv";
export const LEFT_OUT_FILE = "left-out.csv";
export const REVIEW_FILES = [PLAYERS_FILE, LEAKS_FILE, SITUATIONS_FILE, EXAMPLES_FILE];

const MOST_REPLAYS = 30;

export interface ReviewFindings extends Opposition {
  /** Whose play the prices assume. */
  readonly assumes: string;
  readonly players: readonly PlayerReview[];
  /** The rest is of records and logs. */
  readonly effort?: Effort;
  /** All players together, for each game that has several. */
  readonly everyone?: readonly PlayerReview[];
  /** For each `level` that the logs name. */
  readonly levels?: readonly LevelReview[];
  /** With `--levels`. */
  readonly correction?: Correction;
  /** The first 1,000 logs that could not be used, and how many there were. */
  readonly leftOut?: readonly LeftOut[];
  readonly leftOutGames?: number;
}

export type ReviewResult = ReviewFindings & RunSummary;

/** "KS in place of flee took the chance from 99% to 0%". */
export function describeExample({ played, better, playedChance, betterChance }: Example): string {
  const [from, to] = [betterChance, playedChance].map((chance) => formatFigure("rate", chance));
  return `${played} in place of ${better} took the chance from ${from} to ${to}`;
}

/** Keeps the games with the worst examples of each leak, to be opened at that move. Only those under `rules` can be. */
export function keepExamples(
  run: Run,
  { name, leaks }: PlayerReview,
  tally: PlayerTally,
  rules: string,
): void {
  for (const { kind } of leaks) {
    for (const example of tally.kinds.find((each) => each.name === kind)?.examples ?? []) {
      const { replay, move, source = "", fromLog } = example;
      if (replay === undefined || example.rules !== rules || run.replays.length === MOST_REPLAYS) continue;
      const moment = { move: move - 1, about: `${describeExample(example)}.` };
      run.replays.push({ ...replay, log: fromLog && { file: source, text: "" }, bot: name, kind, moment });
    }
  }
}
