// What both forms of `review` return and keep.
import type { Effort } from "../../ai/review/reviewer.js";
import { formatFigure } from "../../report/figure.js";
import { logTexts } from "../../run/logs/files.js";
import type { Run } from "../../run/run.js";
import type { LeftOut } from "../people/played-game.js";
import type { RunSummary } from "../simulation/analysis.js";
import type { Opposition } from "../simulation/opponents.js";
import type { PlayerReview } from "./findings.js";
import type { Correction, LevelReview } from "./levels.js";
import type { Example, PlayerTally } from "./tally.js";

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

export type Member = { readonly review: PlayerReview; readonly tally: PlayerTally };

/** "KS in place of flee took the chance from 99% to 0%". */
export function describeExample({ played, better, playedChance, betterChance }: Example): string {
  const [from, to] = [betterChance, playedChance].map((chance) => formatFigure("rate", chance));
  return `${played} in place of ${better} took the chance from ${from} to ${to}`;
}

/** A tally holds only where its examples' logs are, since they are large. */
function fetchLogs({ replays }: Run): void {
  for (const file of new Set(replays.flatMap(({ log }) => log?.file ?? []))) {
    const wanted = replays.filter(({ log }) => log?.file === file);
    const last = Math.max(...wanted.map(({ game }) => game));
    for (const { number, text } of logTexts(file)) {
      for (const replay of wanted) if (replay.game === number) replay.log = { file, text };
      if (number === last) break;
    }
  }
}

/** Keeps the games with the worst examples of each leak, to be opened at that move. A run's are all of its `main` group. */
export function keepExamples(run: Run, members: readonly Member[], main: number): void {
  for (const { review, tally } of run.hasFolder ? members : []) {
    const inOrder = review.leaks.flatMap(({ kind }) => tally.examples.filter((kept) => kept.kind === kind));
    for (const { kind, group, example, replay } of inOrder) {
      if (replay === undefined || group !== main || run.replays.length === MOST_REPLAYS) continue;
      const moment = { move: example.move - 1, about: `${describeExample(example)}.` };
      const log = example.fromLog && { file: example.source ?? "", text: "" };
      run.replays.push({ ...replay, log, bot: review.name, kind, moment });
    }
  }
  fetchLogs(run);
}
