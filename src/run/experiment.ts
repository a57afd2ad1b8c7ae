// An experiment is some arms, each a lineup that plays a schedule of deals under one set of rules, and perhaps a rule
// to stop. Arms with one seed meet the same deals. A command chooses its arms, and words what they found.
import { wholeWin } from "../core/seats.js";
import { fixedDifference } from "../stats/difference.js";
import { type Estimate, rateInterval } from "../stats/intervals.js";
import { entriesOf, type Histogram, type Tally } from "../stats/tally.js";
import { type Batch, Interrupted } from "./batch.js";
import type { Schedule } from "./deals/schedule.js";
import { job as play } from "./jobs/play.job.js";
import { type PlayTally, readPlayTally } from "./jobs/play-tally.js";
import type { Opponents, Plan } from "./plan.js";
import type { Run } from "./run.js";
import type { BotSpec, GameSpec } from "./spec.js";

export const GAMES_FILE = "games.csv";

/** Each of the bots plays every game, among these opponents. */
export interface Lineup extends Opponents {
  readonly game: GameSpec;
  readonly bots: readonly BotSpec[];
}

export interface Arm extends Lineup {
  /** With `stop`, its count of games is the cap. */
  readonly schedule: Schedule;
  /** By default the run's. */
  readonly seed?: string;
  /** What the progress line calls it. */
  readonly label?: string;
  readonly stop?: {
    /** The count of games at the look after the one at `games`, which is 0 at first. */
    nextLook(games: number): number;
    isDone(sofar: Played): boolean;
  };
  /** Writes games.csv, and with `record` each game's moves in it. */
  readonly keep?: "rows" | "record";
  /** It only prepares a result: see `Batch`. */
  readonly unlisted?: boolean;
  /** Plans another job than `play`, for an arm that counts something else. */
  readonly job?: (fields: Omit<Plan, "job" | "options">) => Plan;
}

/** What an arm's games came to. The methods read the tally of `play`, for a bot by its place in the lineup. */
export class Played {
  constructor(
    readonly arm: Arm,
    readonly tally: Tally,
    /** For each bot. */
    readonly games: number,
  ) {}

  get seats(): number {
    return this.arm.opponent === undefined ? 1 : this.arm.schedule.unit;
  }

  /** The points of a bot that wins every game of a sample. */
  get mostPoints(): number {
    return this.arm.schedule.unit * wholeWin(this.seats);
  }

  countsOf(bot = 0): PlayTally {
    return readPlayTally(this.tally, bot);
  }

  /** Those who tie for a win share it. */
  winRate(bot = 0): Estimate {
    return rateInterval(this.countsOf(bot).points, this.mostPoints);
  }

  /** The deals by what a bot took of twice `mostPoints`: its own points, and those that the first bot missed. */
  sharedWithFirst(bot: number): Histogram {
    return Object.fromEntries(
      entriesOf(this.countsOf(bot).lead).map(([lead, units]) => [this.mostPoints + lead, units]),
    );
  }

  /** A bot's win rate less that of the first, deal by deal. */
  lead(bot: number): Estimate {
    return fixedDifference(this.sharedWithFirst(bot), 2 * this.mostPoints);
  }
}

export function batchOf(arm: Arm, runsSeed: string): Batch {
  const { schedule, stop, keep, job, unlisted, label = arm.game.name, seed = runsSeed, ...lineup } = arm;
  const { games, tries, unit, first, deals } = schedule;
  const fields = { ...lineup, seed, tries };
  const playing = play.plan({
    ...fields,
    options: { unit, rows: keep !== undefined, record: keep === "record" },
  });
  return {
    plan: job?.(fields) ?? playing,
    label,
    first,
    games,
    unit,
    deals,
    unlisted,
    rows: keep && { file: GAMES_FILE, columns: play.columns(playing) },
    stop: stop && {
      nextLook: stop.nextLook,
      isDone: (tally, sofar) => stop.isDone(new Played(arm, tally, sofar)),
    },
  };
}

/** Plays the arms one after another. An interruption gives those that have games so far, if any has. */
export async function playInTurn(run: Run, arms: readonly Arm[]): Promise<Played[]> {
  const played: Played[] = [];
  for (const arm of arms) {
    try {
      const { tally, games } = await run.batchSoFar(batchOf(arm, run.seed));
      played.push(new Played(arm, tally, games));
    } catch (error) {
      if (!(error instanceof Interrupted) || played.length === 0) throw error;
    }
    if (run.partial) break;
  }
  return played;
}

/** Plays all the arms at once, under one progress line. An interruption throws. */
export async function playTogether(run: Run, label: string, arms: readonly Arm[]): Promise<Played[]> {
  const results = await run.batches(
    label,
    arms.map((arm) => batchOf(arm, run.seed)),
  );
  return results.map(({ tally, games }, place) => new Played(arms[place], tally, games));
}
