// What the `play` job counts for each bot. A *unit* is an independent sample: one game, the games of one deal with
// the bot in each seat, or all the tries of a listed deal. *Points* are parts of `wholeWin`.
import { asSamples, type Histogram, type Tally } from "../../stats/tally.js";

export const PLAY_SUMS = [
  "wins",
  "draws",
  "moves",
  "turns",
  "rounds",
  "cutRounds",
  "forfeits",
  "opponentForfeits",
] as const;
export type PlaySums = Record<(typeof PLAY_SUMS)[number], number>;

export interface PlayTally extends Readonly<PlaySums> {
  /** Games by score. A forfeited game has none. */
  readonly scores: Histogram;
  /** Units by the bot's points. */
  readonly points: Histogram;
  /** Units by the sum of the bot's scores, leaving out those with a forfeit. */
  readonly unitScores: Histogram;
  /** Units by the bot's points less those of the plan's first bot. */
  readonly lead: Histogram;
  /** Units by the points of whoever sat first. */
  readonly firstSeat: Histogram;
  /** In a one-player game, the won games by score. */
  readonly wonScores: Histogram;
  /** With more than two seats, units by twice the sum of the bot's places. */
  readonly places: Histogram;
  /** The number, from 0, of the first game with each score. */
  readonly gameWithScore: Record<number, number>;
  /** With more than two seats, as `firstSeat` for each seat after it. */
  readonly laterSeats: readonly Histogram[];
}

export function readPlayTally(tally: Tally, botIndex: number): PlayTally {
  const histogram = (name: string): Histogram => tally.histograms[`${botIndex}.${name}`] ?? {};
  const samples = (name: string): Histogram => asSamples(histogram(name), tally);
  const sums = PLAY_SUMS.map((name) => [name, tally.sums[`${botIndex}.${name}`] ?? 0]);
  const laterSeats: Histogram[] = [];
  for (let seat = 2; `${botIndex}.seat${seat}` in tally.histograms; seat++)
    laterSeats.push(samples(`seat${seat}`));
  return {
    ...(Object.fromEntries(sums) as PlaySums),
    scores: histogram("scores"),
    points: samples("points"),
    unitScores: samples("unitScores"),
    lead: samples("lead"),
    firstSeat: samples("firstSeat"),
    wonScores: histogram("wonScores"),
    places: samples("places"),
    laterSeats,
    gameWithScore: tally.least[`${botIndex}.gameWithScore`] ?? {},
  };
}
