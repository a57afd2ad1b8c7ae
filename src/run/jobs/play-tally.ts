// What the `play` job counts for each bot. A *unit* is an independent sample: one game, a pair, or all the
// tries of one deal. *Points* are half wins.
import { asSamples, type Histogram, type Tally } from "../../stats/tally.js";

const PLAY_SUMS = [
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

interface PlayHistograms {
  /** Games by score. A forfeited game has none. */
  readonly scores: Histogram;
  /** Units by the bot's points. */
  readonly points: Histogram;
  /** Units by the sum of the bot's scores, leaving out those with a forfeit. */
  readonly unitScores: Histogram;
  /** Units by the bot's points less those of the plan's first bot. */
  readonly lead: Histogram;
  /** Pairs by the points of whoever sat first. */
  readonly firstSeat: Histogram;
}

export interface PlayTally extends Readonly<PlaySums>, PlayHistograms {
  /** The number, from 0, of the first game with each score. */
  readonly gameWithScore: Record<number, number>;
}

export function writePlayTally(
  tally: Tally,
  botIndex: number,
  sums: PlaySums,
  histograms: PlayHistograms,
  gameWithScore: Record<number, number>,
): void {
  for (const name of PLAY_SUMS) tally.sums[`${botIndex}.${name}`] = sums[name];
  for (const [name, histogram] of Object.entries(histograms))
    tally.histograms[`${botIndex}.${name}`] = histogram;
  tally.least[`${botIndex}.gameWithScore`] = gameWithScore;
}

export function readPlayTally(tally: Tally, botIndex: number): PlayTally {
  const histogram = (name: keyof PlayHistograms): Histogram => tally.histograms[`${botIndex}.${name}`] ?? {};
  const samples = (name: keyof PlayHistograms): Histogram => asSamples(histogram(name), tally);
  const sums = PLAY_SUMS.map((name) => [name, tally.sums[`${botIndex}.${name}`] ?? 0]);
  return {
    ...(Object.fromEntries(sums) as PlaySums),
    scores: histogram("scores"),
    points: samples("points"),
    unitScores: samples("unitScores"),
    lead: samples("lead"),
    firstSeat: samples("firstSeat"),
    gameWithScore: tally.least[`${botIndex}.gameWithScore`] ?? {},
  };
}
