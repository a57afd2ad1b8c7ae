// What both forms of `review` return and keep.
import type { Run } from "../../run/run.js";
import type { RunSummary } from "../shared/analysis.js";
import type { PlayerReview } from "./findings.js";
import { PARTS, type PlayerTally } from "./player-tally.js";

export const LEAKS_FILE = "leaks.csv";
export const PLAYERS_FILE = "players.csv";
export const EXAMPLES_FILE = "examples.csv";
export const SITUATIONS_FILE = "situations.csv";
export const REVIEW_FILES = [PLAYERS_FILE, LEAKS_FILE, SITUATIONS_FILE, EXAMPLES_FILE];

const MOST_REPLAYS = 30;

export interface ReviewFindings {
  /** Whose play the costs assume. */
  readonly assumes: string;
  readonly opponent?: string;
  readonly players: readonly PlayerReview[];
}

export type ReviewResult = ReviewFindings & RunSummary;

/** Keeps the games with the worst examples of each leak, to be opened at that move. */
export function keepExamples(run: Run, players: readonly PlayerTally[]): void {
  const replays = players.flatMap(({ name, kinds }) =>
    kinds
      .toSorted((a, b) => b.lost - a.lost)
      .flatMap((kind) =>
        kind.examples.flatMap(({ replay, move, played, better, lost }) => {
          const about = `${played} cost ${((100 * lost) / PARTS).toFixed(0)} points, against ${better}.`;
          return replay === undefined
            ? []
            : [{ ...replay, bot: name, kind: kind.name, moment: { move: move - 1, about } }];
        }),
      ),
  );
  run.replays.push(...replays.slice(0, MOST_REPLAYS));
}
