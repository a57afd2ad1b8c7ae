// What a review counts for each player. It is all whole numbers and choices, so chunks can be cut anywhere.
import type { GameReview, ReviewedChoice, Reviewer, Script } from "../../ai/review/reviewer.js";
import { type Seat, WIN } from "../../core/game.js";
import { formatCards } from "../../core/notation.js";
import type { PositionFields } from "../../core/position.js";
import { shortestFields } from "../../core/position-text.js";
import type { Film } from "../../run/jobs/film.job.js";
import { RESULT_NAMES } from "../../run/jobs/play-rows.js";
import { addSample, type FoldedMoments, mergeMoments } from "../../stats/control-variates.js";
import { addCount, entriesOf, type Histogram } from "../../stats/tally.js";

/** Chances are counted in whole numbers of this part of a win. */
export const PARTS = 100_000;
/** Squares are taken of coarser parts, so that their sums stay exact. */
export const COARSE_PARTS = 10_000;
const EXAMPLES = 3;

export interface Share {
  readonly name: string;
  times: number;
  lost: number;
}

export interface Example {
  /** From 1, like `move`. */
  readonly game: number;
  readonly move: number;
  readonly position: PositionFields;
  readonly played: string;
  readonly better: string;
  readonly about: string;
  readonly lost: number;
  /** The file that the game came from, if it was recorded. */
  readonly source?: string;
  /** Set if that file holds logs. `game` is then the place in it. */
  readonly fromLog?: true;
  /** Of a game that was played to its end. */
  readonly replay?: Film;
}

export interface KindTally extends Share {
  /** Of the loss in each sample. */
  squares: number;
  readonly habits: Share[];
  readonly situations: Share[];
  examples: Example[];
}

export interface PlayerTally {
  readonly name: string;
  games: number;
  /** A sample is a game, or a pair with the seats swapped. */
  samples: number;
  choices: number;
  /** Finished samples by their half wins. */
  readonly points: Histogram;
  readonly moments: FoldedMoments;
  readonly kinds: KindTally[];
  /** Every choice, right or wrong. */
  readonly situations: Share[];
}

export type ReviewedGame = GameReview &
  Pick<Example, "source" | "fromLog" | "replay"> & { readonly game: number };

/** `game` is its number, from 0. */
export function reviewGame(reviewer: Reviewer, script: Script, seat: Seat, game: number): ReviewedGame {
  const review = reviewer.review(script, seat);
  const { referee } = reviewer.follower;
  if (review.outcome === undefined) return { ...review, game };
  const result = RESULT_NAMES[review.outcome];
  const score = script.logged?.result?.scores[seat];
  if (score !== undefined)
    return { ...review, game, replay: { game: game + 1, seat, seed: 0, moves: [], result, score } };
  const replay: Film = {
    game: game + 1,
    seat,
    seed: script.seed,
    deal: script.deal && formatCards(script.deal),
    moves: script.moves.map((move) => referee.game.formatMove(move)),
    result,
    score: referee.state.score(seat),
  };
  return { ...review, game, replay };
}

function named<Entry extends { readonly name: string }>(list: Entry[], blank: Entry): Entry {
  return list.find(({ name }) => name === blank.name) ?? list[list.push(blank) - 1];
}

function addShares(into: Share[], shares: readonly Share[]): void {
  for (const { name, times, lost } of shares) {
    const share = named(into, { name, times: 0, lost: 0 });
    share.times += times;
    share.lost += lost;
  }
}

function addKind(into: KindTally[], other: KindTally): void {
  const blank = { name: other.name, times: 0, lost: 0, squares: 0, habits: [], situations: [], examples: [] };
  const kind = named(into, blank);
  kind.times += other.times;
  kind.lost += other.lost;
  kind.squares += other.squares;
  addShares(kind.habits, other.habits);
  addShares(kind.situations, other.situations);
  // The sort is stable, so of equal examples the earliest stays.
  kind.examples = [...kind.examples, ...other.examples].sort((a, b) => b.lost - a.lost).slice(0, EXAMPLES);
}

function blankPlayer(name: string): PlayerTally {
  return { name, games: 0, samples: 0, choices: 0, points: {}, moments: [], kinds: [], situations: [] };
}

export function mergePlayers(into: PlayerTally[], others: readonly PlayerTally[]): PlayerTally[] {
  for (const other of others) {
    const player = named(into, blankPlayer(other.name));
    player.games += other.games;
    player.samples += other.samples;
    player.choices += other.choices;
    for (const [points, count] of entriesOf(other.points)) addCount(player.points, points, count);
    mergeMoments(player.moments, other.moments);
    for (const kind of other.kinds) addKind(player.kinds, kind);
    addShares(player.situations, other.situations);
  }
  return into;
}

function addChoice(
  player: PlayerTally,
  reviewer: Reviewer,
  { game, source, fromLog, replay }: ReviewedGame,
  choice: ReviewedChoice,
): void {
  const { positions, referee } = reviewer.follower;
  const situations = reviewer.kinds.situations?.(choice.position) ?? [];
  const inSituations = (lost: number): Share[] => situations.map((name) => ({ name, times: 1, lost }));
  player.choices++;
  addShares(player.situations, inSituations(0));
  for (const { kind, about, better, ...mistake } of choice.mistakes) {
    const lost = Math.round(mistake.lost * PARTS);
    if (lost === 0) continue;
    const example: Example = {
      game: game + 1,
      move: choice.index + 1,
      position: positions.write(choice.position),
      played: referee.game.formatMove(choice.played.move),
      better: referee.game.formatMove(better),
      about,
      lost,
      source,
      fromLog,
      replay,
    };
    const counts = { times: 1, lost, squares: 0 };
    const habits = [{ name: about, times: 1, lost }];
    addKind(player.kinds, {
      name: kind,
      ...counts,
      habits,
      situations: inSituations(lost),
      examples: [example],
    });
  }
}

/** The tally of one sample, whose number is `place`. */
export function tallySample(
  name: string,
  place: number,
  reviewer: Reviewer,
  games: readonly ReviewedGame[],
): PlayerTally {
  const player = { ...blankPlayer(name), games: games.length, samples: 1 };
  for (const game of games) for (const choice of game.choices) addChoice(player, reviewer, game, choice);
  for (const kind of player.kinds) {
    const coarse = Math.round((kind.lost * COARSE_PARTS) / PARTS);
    kind.squares = coarse * coarse;
  }
  if (games.some(({ outcome }) => outcome === undefined)) return player;
  const mean = (of: (game: GameReview) => number): number =>
    games.reduce((total, game) => total + of(game), 0) / games.length;
  const points = mean(({ outcome }) => outcome as number);
  const luck = games[0].luck.map((_, measure) => mean((game) => game.luck[measure]));
  addCount(player.points, points * games.length);
  addSample(player.moments, place, points / WIN, luck);
  return player;
}

/** Drops the fields that go without saying. It is slow, so it is done only to the examples that a chunk keeps. */
export function shortenExamples(
  players: readonly PlayerTally[],
  { follower: { positions } }: Reviewer,
): void {
  for (const kind of players.flatMap(({ kinds }) => kinds)) {
    kind.examples = kind.examples.map((example) => ({
      ...example,
      position: shortestFields(positions, positions.read(example.position)),
    }));
  }
}
