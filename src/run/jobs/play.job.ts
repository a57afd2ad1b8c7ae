// Plays each of the plan's bots on the same games, and counts what happened.
import { DRAW, type Outcome, WIN } from "../../core/game.js";
import { addCount, emptyTally, type Histogram, type Tally } from "../../stats/tally.js";
import { RunError } from "../fault.js";
import type { Chunk } from "../plan.js";
import { GameRunner } from "./game-runner.js";
import { defineJob, type JobResult } from "./job.js";
import { type PlayOptions, PlayRows, playColumns } from "./play-rows.js";
import { PLAY_SUMS, type PlaySums } from "./play-tally.js";

const REACH = 1024;

/** Builds a histogram quickly: values near 0 are counted in an array, and the rest by key. */
class Counter {
  private readonly near = new Int32Array(2 * REACH);
  private readonly far: Histogram = {};

  /** Returns whether this is the first time that `value` is counted. */
  add(value: number): boolean {
    if (value >= -REACH && value < REACH) return this.near[value + REACH]++ === 0;
    addCount(this.far, value);
    return this.far[value] === 1;
  }

  histogram(): Histogram {
    const histogram = { ...this.far };
    for (let index = 0; index < this.near.length; index++) {
      if (this.near[index] > 0) histogram[index - REACH] = this.near[index];
    }
    return histogram;
  }
}

/** Counts units by a sum over their games. */
class UnitCounter extends Counter {
  sum = 0;

  close(): void {
    this.add(this.sum);
    this.sum = 0;
  }
}

class BotCounts implements PlaySums {
  wins = 0;
  draws = 0;
  moves = 0;
  turns = 0;
  rounds = 0;
  cutRounds = 0;
  forfeits = 0;
  opponentForfeits = 0;
  readonly points = new UnitCounter();
  private hasForfeit = false;
  private readonly scores = new Counter();
  private readonly wonScores = new Counter();
  private readonly unitScores = new UnitCounter();
  private readonly lead = new Counter();
  private readonly firstSeat = new UnitCounter();
  private readonly places = new UnitCounter();
  private readonly laterSeats: UnitCounter[];
  private readonly gameWithScore: Record<number, number> = {};

  constructor(private readonly seats: number) {
    this.laterSeats = Array.from({ length: seats > 2 ? seats - 1 : 0 }, () => new UnitCounter());
  }

  addGame(runner: GameRunner, game: number, outcome: Outcome): void {
    const seat = runner.seatIn(game);
    if (this.seats <= 2) {
      this.points.sum += outcome;
      this.firstSeat.sum += seat === 0 ? outcome : WIN - outcome;
    } else {
      this.points.sum += runner.shareAt(seat);
      this.firstSeat.sum += runner.shareAt(0);
      for (let later = 1; later < this.seats; later++)
        this.laterSeats[later - 1].sum += runner.shareAt(later);
      // A shared place ends in a half.
      this.places.sum += 2 * runner.placeAt(seat);
    }
    if (outcome === WIN) this.wins++;
    else if (outcome === DRAW) this.draws++;

    if (runner.forfeit !== undefined) {
      this.hasForfeit = true;
      if (runner.forfeit.culprit === "bot") this.forfeits++;
      else this.opponentForfeits++;
      return;
    }
    const { state } = runner.referee;
    const score = state.score(seat);
    if (!Number.isInteger(score))
      throw new RunError(`game ${game + 1} scored ${score}, and a score must be a whole number.`);
    if (this.scores.add(score)) this.gameWithScore[score] = game;
    if (outcome === WIN) this.wonScores.add(score);
    this.unitScores.sum += score;
    this.moves += runner.moves;
    this.turns += state.turns;
    this.rounds += state.rounds;
    this.cutRounds += state.cutRounds;
  }

  closeUnit(firstBotsPoints: number): void {
    this.lead.add(this.points.sum - firstBotsPoints);
    this.points.close();
    this.firstSeat.close();
    if (this.seats > 2) for (const counter of [this.places, ...this.laterSeats]) counter.close();
    if (this.hasForfeit) this.unitScores.sum = 0;
    else this.unitScores.close();
    this.hasForfeit = false;
  }

  writeTo(tally: Tally, botIndex: number): void {
    const { scores, points, unitScores, lead, firstSeat, wonScores, places, seats } = this;
    const counters: Record<string, Counter> = { scores, points, unitScores, lead, firstSeat };
    if (seats === 1) counters.wonScores = wonScores;
    if (seats > 2) counters.places = places;
    for (const [index, counter] of this.laterSeats.entries()) counters[`seat${index + 2}`] = counter;
    for (const [name, counter] of Object.entries(counters))
      tally.histograms[`${botIndex}.${name}`] = counter.histogram();
    for (const name of PLAY_SUMS) tally.sums[`${botIndex}.${name}`] = this[name];
    tally.least[`${botIndex}.gameWithScore`] = this.gameWithScore;
  }
}

function playUnit(
  runner: GameRunner,
  counts: readonly BotCounts[],
  from: number,
  to: number,
  rows?: PlayRows,
): void {
  for (let game = from; game < to; game++) {
    for (let botIndex = 0; botIndex < counts.length; botIndex++) {
      const outcome = runner.play(botIndex, game);
      counts[botIndex].addGame(runner, game, outcome);
      rows?.add(botIndex, game, outcome);
    }
  }
  const firstBotsPoints = counts[0].points.sum;
  for (let botIndex = 0; botIndex < counts.length; botIndex++) counts[botIndex].closeUnit(firstBotsPoints);
}

async function run(chunk: Chunk<PlayOptions>): Promise<JobResult> {
  const { plan, from, to } = chunk;
  const { unit } = plan.options;
  const runner = await GameRunner.open(chunk);
  const counts = plan.bots.map(() => new BotCounts(runner.seats));
  const rows = plan.options.rows ? await PlayRows.open(plan, runner) : undefined;
  for (let first = from; first < to; first += unit) playUnit(runner, counts, first, first + unit, rows);
  const tally = emptyTally();
  for (const [botIndex, botCounts] of counts.entries()) botCounts.writeTo(tally, botIndex);
  return { tally, rows: rows?.text(), faults: runner.faults };
}

export const job = defineJob({ name: "play", run, columns: playColumns });
