// What a review counts for each player. It is all whole numbers and choices, so chunks can be cut anywhere.
import type { PricedMistake, ReviewedChoice } from "../../ai/review/pricing.js";
import type { GameReview, Reviewer } from "../../ai/review/reviewer.js";
import type { Seat } from "../../core/game.js";
import { formatCards } from "../../core/notation.js";
import type { PositionFields } from "../../core/position.js";
import { MOST_SEATS, wholeWin } from "../../core/seats.js";
import type { Play } from "../../core/transcript.js";
import { RESULT_NAMES } from "../../run/jobs/result-names.js";
import type { KeptGame } from "../../run/store/run-file.js";
import { addSample, type FoldedMoments } from "../../stats/control-variates.js";
import { addUp } from "../../stats/sums.js";
import type { Histogram } from "../../stats/tally.js";

/** Chances are counted in whole numbers of this part of a win. */
export const PARTS = 100_000;
/** Squares are taken of coarser parts, so that their sums stay exact. */
export const COARSE_PARTS = 10_000;
/** Any tie's share of a win is a whole number of these. */
export const SHARE_PARTS = wholeWin(MOST_SEATS);
const EXAMPLES = 3;

/** Where a game is to be found. */
export interface Origin {
  /** Its number in the run or in its file, from 1. */
  readonly game: number;
  /** The file that it came from, if it was recorded. */
  readonly source?: string;
  /** Set if that file holds logs. */
  readonly fromLog?: true;
}

export interface Example extends Origin {
  /** From 1. */
  readonly move: number;
  readonly position: PositionFields;
  /** In a game of your own: what the player saw. */
  readonly view?: string;
  readonly played: string;
  /** The best move. */
  readonly better: string;
  readonly about: string;
  /** The chance of winning after each of those, and the gap between them. */
  readonly playedChance: number;
  readonly betterChance: number;
  readonly lost: number;
  /** The part of `lost` that is this leak's. A move can be two mistakes. */
  readonly lostToLeak: number;
}

export interface KeptExample {
  readonly kind: string;
  /** The place of its game and rules among those that are reviewed. */
  readonly group: number;
  readonly example: Example;
  /** Of a game that was played to its end. */
  readonly replay?: Omit<KeptGame, "bot" | "kind">;
}

/** A sum over samples, with the sum of their squares. */
export interface Sum {
  readonly total: number;
  squares: number;
}

export interface LeakSums {
  readonly lost: Sum;
  /** By mending these mistakes. */
  readonly gained: Sum;
  readonly habits: Record<string, { readonly times: number; readonly lost: number }>;
  /** What was lost in each. */
  readonly situations: Record<string, number>;
}

/** Sums over samples. A sample is a game, or the games of one deal with the player in every seat. */
export interface Results {
  /** The games, by the place of their rules among those that are reviewed. */
  readonly groups: Histogram;
  readonly finished: number;
  /** Samples by their parts of a win. */
  readonly shares: Histogram;
  /** The same, if every unfinished game was lost. */
  readonly sureShares: Histogram;
  readonly moments: FoldedMoments;
}

export interface PlayerSums {
  readonly results: Results;
  readonly choices: number;
  /** How many of the choices, right or wrong, were made in each. */
  readonly situations: Record<string, number>;
  /** By kind. */
  readonly leaks: Record<string, LeakSums>;
}

export interface PlayerTally {
  readonly sums: PlayerSums;
  /** The costliest few of each kind, costliest first. */
  readonly examples: readonly KeptExample[];
}

export interface ReviewedGame extends GameReview {
  readonly play: Play;
  readonly seat: Seat;
  readonly group: number;
  readonly origin: Origin;
  /** What mending a mistake gains the player, as a share of a win. */
  gainOf?(choice: ReviewedChoice, mistake: PricedMistake): number;
}

function costliest(examples: readonly KeptExample[]): KeptExample[] {
  const ranks = new Map<string, number>();
  // The sort is stable, so of equal examples the earliest stays.
  return examples
    .toSorted((a, b) => b.example.lostToLeak - a.example.lostToLeak)
    .filter(({ kind }) => {
      const rank = ranks.get(kind) ?? 0;
      ranks.set(kind, rank + 1);
      return rank < EXAMPLES;
    });
}

export function mergePlayers(earlier: PlayerTally | undefined, later: PlayerTally): PlayerTally {
  const examples = costliest([...(earlier?.examples ?? []), ...later.examples]);
  return { sums: addUp(earlier?.sums, later.sums), examples };
}

function replayOf({ cursor }: Reviewer, { play, seat, origin, result }: ReviewedGame): KeptExample["replay"] {
  if (result?.score === undefined) return undefined;
  const ending = { game: origin.game, seat, result: RESULT_NAMES[result.outcome], score: result.score };
  if (play.logged !== undefined) return { ...ending, seed: 0, moves: [] };
  const moves = play.moves.map((move) => cursor.game.formatMove(move));
  return { ...ending, seed: play.seed, deal: play.deal && formatCards(play.deal), moves };
}

/** Of one sample, whose number is `place`. */
export function resultsOf(place: number, group: number, games: readonly GameReview[]): Results {
  const finished = games.filter(({ result }) => result !== undefined);
  const partsOf = (some: readonly GameReview[]): number =>
    some.reduce((total, { share }) => total + Math.round(share * SHARE_PARTS), 0);
  const luck = games[0].luck.map(
    (_, measure) => games.reduce((total, game) => total + game.luck[measure], 0) / games.length,
  );
  return {
    groups: { [group]: games.length },
    finished: finished.length,
    shares: { [partsOf(games)]: 1 },
    sureShares: { [partsOf(finished)]: 1 },
    moments: addSample([], place, partsOf(games) / SHARE_PARTS / games.length, luck),
  };
}

/** The tally of one sample, whose number is `place`. */
export function tallySample(place: number, reviewer: Reviewer, games: readonly ReviewedGame[]): PlayerTally {
  const { positions, game } = reviewer.cursor;
  const [situations, leaks]: [PlayerSums["situations"], PlayerSums["leaks"]] = [{}, {}];
  const examples: KeptExample[] = [];
  for (const reviewed of games) {
    const replay = replayOf(reviewer, reviewed);
    for (const choice of reviewed.choices) {
      const { best, played, position } = choice;
      const holding = reviewer.kinds.situations?.(position) ?? [];
      const inEach = (count: number) => Object.fromEntries(holding.map((situation) => [situation, count]));
      addUp(situations, inEach(1));
      for (const mistake of choice.mistakes) {
        const { kind, about } = mistake;
        const lost = Math.round(mistake.lost * PARTS);
        if (lost === 0) continue;
        addUp(leaks, {
          [kind]: {
            lost: { total: lost, squares: 0 },
            gained: { total: Math.round((reviewed.gainOf?.(choice, mistake) ?? 0) * PARTS), squares: 0 },
            habits: { [about]: { times: 1, lost } },
            situations: inEach(lost),
          },
        });
        const example = {
          ...reviewed.origin,
          move: choice.index + 1,
          position: positions.write(position),
          view: choice.view,
          played: game.formatMove(played.move),
          // Of the moves that tie for the best, the one by which the mistakes were named.
          better: game.formatMove(choice.mistakes[0].better),
          about,
          playedChance: played.chance,
          betterChance: best.chance,
          lost: best.chance - played.chance,
          lostToLeak: mistake.lost,
        };
        examples.push({ kind, group: reviewed.group, example, replay });
      }
    }
  }
  for (const sum of Object.values(leaks).flatMap(({ lost, gained }) => [lost, gained]))
    sum.squares = Math.round((sum.total * COARSE_PARTS) / PARTS) ** 2;
  const choices = games.reduce((total, reviewed) => total + reviewed.choices.length, 0);
  const results = resultsOf(place, games[0].group, games);
  return { sums: { results, choices, situations, leaks }, examples };
}
