// What a review counts for each player. It is all whole numbers and choices, so chunks can be cut anywhere.
import type { PricedMistake, ReviewedChoice } from "../../ai/review/pricing.js";
import type { GameReview, Reviewer } from "../../ai/review/reviewer.js";
import type { Seat } from "../../core/game.js";
import { formatCards } from "../../core/notation.js";
import type { PositionFields } from "../../core/position.js";
import { shortestFields } from "../../core/position-text.js";
import type { Play } from "../../core/transcript.js";
import { RESULT_NAMES } from "../../run/jobs/result-names.js";
import type { KeptGame } from "../../run/store/run-file.js";
import { mergeResults, noResults, type ResultsTally, tallyResults } from "./win-rates.js";

/** Chances are counted in whole numbers of this part of a win. */
export const PARTS = 100_000;
/** Squares are taken of coarser parts, so that their sums stay exact. */
export const COARSE_PARTS = 10_000;
const EXAMPLES = 3;

/** Where a game is to be found. */
export interface Origin {
  /** Its number in the run or in its file, from 1. */
  readonly game: number;
  /** The switches that differed from the defaults, as `--rules` takes them. */
  readonly rules: string;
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
  /** Of a game that was played to its end. */
  readonly replay?: Omit<KeptGame, "bot" | "kind">;
}

export interface Count {
  readonly name: string;
  times: number;
  lost: number;
}

/** A sum over samples, with the sum of their squares. */
export interface Sum {
  total: number;
  squares: number;
}

export interface KindTally {
  readonly name: string;
  times: number;
  readonly lost: Sum;
  /** What mending these mistakes gained in a stand-in's playouts. */
  readonly gained: Sum;
  readonly habits: Count[];
  readonly situations: Count[];
  examples: Example[];
}

export interface PlayerTally {
  readonly results: ResultsTally;
  choices: number;
  readonly kinds: KindTally[];
  /** Of every choice, right or wrong. */
  readonly situations: Count[];
}

export interface ReviewedGame extends GameReview {
  readonly play: Play;
  readonly seat: Seat;
  readonly origin: Origin;
  /** What the player would gain by mending one mistake, if a stand-in can tell. */
  gainOf?(choice: ReviewedChoice, mistake: PricedMistake): number;
}

export function noPlayer(): PlayerTally {
  return { results: noResults(), choices: 0, kinds: [], situations: [] };
}

function named<Entry extends { readonly name: string }>(list: Entry[], blank: Entry): Entry {
  return list.find(({ name }) => name === blank.name) ?? list[list.push(blank) - 1];
}

function addCounts(into: Count[], counts: readonly Count[]): void {
  for (const { name, times, lost } of counts) {
    const count = named(into, { name, times: 0, lost: 0 });
    count.times += times;
    count.lost += lost;
  }
}

function addKind(into: KindTally[], other: KindTally): void {
  const [lost, gained] = [0, 1].map(() => ({ total: 0, squares: 0 }));
  const kind = named(into, { ...other, times: 0, lost, gained, habits: [], situations: [], examples: [] });
  kind.times += other.times;
  for (const key of ["lost", "gained"] as const) {
    kind[key].total += other[key].total;
    kind[key].squares += other[key].squares;
  }
  addCounts(kind.habits, other.habits);
  addCounts(kind.situations, other.situations);
  // The sort is stable, so of equal examples the earliest stays.
  const examples = [...kind.examples, ...other.examples].sort((a, b) => b.lostToLeak - a.lostToLeak);
  kind.examples = examples.slice(0, EXAMPLES);
}

export function mergePlayers(into: PlayerTally, other: PlayerTally): PlayerTally {
  mergeResults(into.results, other.results);
  into.choices += other.choices;
  for (const kind of other.kinds) addKind(into.kinds, kind);
  addCounts(into.situations, other.situations);
  return into;
}

function replayOf({ cursor }: Reviewer, { play, seat, origin, result }: ReviewedGame): Example["replay"] {
  if (result?.score === undefined) return undefined;
  const ending = { game: origin.game, seat, result: RESULT_NAMES[result.outcome], score: result.score };
  if (play.logged !== undefined) return { ...ending, seed: 0, moves: [] };
  const moves = play.moves.map((move) => cursor.game.formatMove(move));
  return { ...ending, seed: play.seed, deal: play.deal && formatCards(play.deal), moves };
}

function addGame(player: PlayerTally, reviewer: Reviewer, reviewed: ReviewedGame): void {
  const { positions, game } = reviewer.cursor;
  const replay = replayOf(reviewer, reviewed);
  for (const choice of reviewed.choices) {
    const { best, played, position } = choice;
    const situations = reviewer.kinds.situations?.(position) ?? [];
    const inSituations = (lost: number): Count[] => situations.map((name) => ({ name, times: 1, lost }));
    player.choices++;
    addCounts(player.situations, inSituations(0));
    for (const mistake of choice.mistakes) {
      const lost = Math.round(mistake.lost * PARTS);
      if (lost === 0) continue;
      const example: Example = {
        ...reviewed.origin,
        move: choice.index + 1,
        position: positions.write(position),
        view: choice.view,
        played: game.formatMove(played.move),
        better: game.formatMove(best.move),
        about: mistake.about,
        playedChance: played.chance,
        betterChance: best.chance,
        lost: best.chance - played.chance,
        lostToLeak: mistake.lost,
        replay,
      };
      addKind(player.kinds, {
        name: mistake.kind,
        times: 1,
        lost: { total: lost, squares: 0 },
        gained: { total: Math.round((reviewed.gainOf?.(choice, mistake) ?? 0) * PARTS), squares: 0 },
        habits: [{ name: mistake.about, times: 1, lost }],
        situations: inSituations(lost),
        examples: [example],
      });
    }
  }
}

/** The tally of one sample, whose number is `place`. */
export function tallySample(place: number, reviewer: Reviewer, games: readonly ReviewedGame[]): PlayerTally {
  const player = { ...noPlayer(), results: tallyResults(place, games) };
  for (const game of games) addGame(player, reviewer, game);
  for (const sum of player.kinds.flatMap(({ lost, gained }) => [lost, gained]))
    sum.squares = Math.round((sum.total * COARSE_PARTS) / PARTS) ** 2;
  return player;
}

/** Drops the fields that go without saying. It is slow, so it is done only to the examples that a chunk keeps. */
export async function shortenExamples(
  { kinds }: PlayerTally,
  reviewerUnder: (rules: string) => Promise<Reviewer>,
): Promise<void> {
  for (const { examples } of kinds) {
    for (const [place, example] of examples.entries()) {
      const { positions } = (await reviewerUnder(example.rules)).cursor;
      examples[place] = { ...example, position: shortestFields(positions, positions.read(example.position)) };
    }
  }
}
