// What both forms of `review` return and keep.
import type { Run } from "../../run/run.js";
import type { LeftOut } from "../people/played-game.js";
import type { RunSummary } from "../simulation/analysis.js";
import { formatPoints } from "./charts.js";
import type { PlayerReview } from "./findings.js";
import { PARTS, type PlayerTally } from "./player-tally.js";

export const LEAKS_FILE = "leaks.csv";
export const PLAYERS_FILE = "players.csv";
export const EXAMPLES_FILE = "examples.csv";
export const SITUATIONS_FILE = "situations.csv";
export const LEFT_OUT_FILE = "left-out.csv";
export const REVIEW_FILES = [PLAYERS_FILE, LEAKS_FILE, SITUATIONS_FILE, EXAMPLES_FILE];

const MOST_REPLAYS = 30;

export interface ReviewFindings {
  /** Whose play the costs assume. */
  readonly assumes: string;
  readonly opponent?: string;
  readonly players: readonly PlayerReview[];
  /** Of records and logs: all players together, for each game and set of rules that has several. */
  readonly everyone?: readonly PlayerReview[];
  /** The first 1,000 logs that could not be used, and how many there were. */
  readonly leftOut?: readonly LeftOut[];
  readonly leftOutGames?: number;
}

export type ReviewResult = ReviewFindings & RunSummary;

/** Keeps the games with the worst examples of each leak, to be opened at that move. */
export function keepExamples(run: Run, players: readonly PlayerTally[]): void {
  const replays = players.flatMap(({ name, kinds }) =>
    kinds
      .toSorted((a, b) => b.lost - a.lost)
      .flatMap((kind) =>
        kind.examples.flatMap(({ replay, move, played, better, lost, source = "", fromLog }) => {
          const log = fromLog && { file: source, text: "" };
          const about = `${played} in place of ${better} cost ${formatPoints(lost / PARTS)} points.`;
          return replay === undefined
            ? []
            : [{ ...replay, log, bot: name, kind: kind.name, moment: { move: move - 1, about } }];
        }),
      ),
  );
  run.replays.push(...replays.slice(0, MOST_REPLAYS));
}
