// Plays each of the plan's bots on the same games, and counts what happened.
import { DRAW, type Outcome, type Seat, WIN } from "../../core/game.js";
import { emptyTally, type Tally } from "../../stats/tally.js";
import { RunError } from "../fault.js";
import type { Chunk } from "../plan.js";
import { Counter } from "./counter.js";
import { GameRunner } from "./game-runner.js";
import { defineJob, type JobResult } from "./job.js";
import { type PlayOptions, PlayRows, playColumns } from "./play-rows.js";
import { type PlaySums, writePlayTally } from "./play-tally.js";

/** What a table of more than two adds: the bot's places, and the points of each seat after the first. */
class TableCounts {
  readonly places = new Counter();
  readonly laterSeats: Counter[];
  /** For the unit being played. A shared place ends in a half, so places are doubled. */
  private doubledPlaces = 0;
  private readonly laterPoints: number[];

  constructor(seats: number) {
    this.laterSeats = Array.from({ length: seats - 1 }, () => new Counter());
    this.laterPoints = this.laterSeats.map(() => 0);
  }

  addGame(runner: GameRunner, botsSeat: Seat): void {
    this.doubledPlaces += 2 * runner.placeAt(botsSeat);
    for (let seat = 1; seat < runner.seats; seat++) this.laterPoints[seat - 1] += runner.shareAt(seat);
  }

  closeUnit(): void {
    this.places.add(this.doubledPlaces);
    for (let index = 0; index < this.laterSeats.length; index++)
      this.laterSeats[index].add(this.laterPoints[index]);
    this.doubledPlaces = 0;
    this.laterPoints.fill(0);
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
  /** For the unit being played. */
  points = 0;
  private firstSeatPoints = 0;
  private scoreSum = 0;
  private hasForfeit = false;

  private readonly scores = new Counter();
  private readonly unitPoints = new Counter();
  private readonly unitScores = new Counter();
  private readonly lead = new Counter();
  private readonly firstSeat = new Counter();
  private readonly gameWithScore: Record<number, number> = {};
  private readonly wonScores: Counter | undefined;
  private readonly table: TableCounts | undefined;

  constructor(seats: number) {
    this.wonScores = seats === 1 ? new Counter() : undefined;
    this.table = seats > 2 ? new TableCounts(seats) : undefined;
  }

  addGame(runner: GameRunner, game: number, outcome: Outcome): void {
    const seat = runner.seatIn(game);
    if (this.table === undefined) {
      this.points += outcome;
      this.firstSeatPoints += seat === 0 ? outcome : WIN - outcome;
    } else {
      this.points += runner.shareAt(seat);
      this.firstSeatPoints += runner.shareAt(0);
      this.table.addGame(runner, seat);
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
    if (outcome === WIN) this.wonScores?.add(score);
    this.scoreSum += score;
    this.moves += runner.moves;
    this.turns += state.turns;
    this.rounds += state.rounds;
    this.cutRounds += state.cutRounds;
  }

  closeUnit(firstBotsPoints: number): void {
    this.unitPoints.add(this.points);
    this.lead.add(this.points - firstBotsPoints);
    this.firstSeat.add(this.firstSeatPoints);
    this.table?.closeUnit();
    if (!this.hasForfeit) this.unitScores.add(this.scoreSum);
    this.points = this.firstSeatPoints = this.scoreSum = 0;
    this.hasForfeit = false;
  }

  writeTo(tally: Tally, botIndex: number): void {
    const histograms = {
      scores: this.scores.histogram(),
      points: this.unitPoints.histogram(),
      unitScores: this.unitScores.histogram(),
      lead: this.lead.histogram(),
      firstSeat: this.firstSeat.histogram(),
      ...(this.wonScores && { wonScores: this.wonScores.histogram() }),
      ...(this.table && { places: this.table.places.histogram() }),
    };
    const laterSeats = this.table?.laterSeats.map((seat) => seat.histogram()) ?? [];
    writePlayTally(tally, botIndex, this, histograms, laterSeats, this.gameWithScore);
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
  const firstBotsPoints = counts[0].points;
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
