// How far a training has come, as the run's checkpoint carries it.
import { z } from "zod";
import type { Json } from "../../core/game.js";
import type { Results } from "../../core/kit/learner.js";
import { wilson } from "../../stats/intervals.js";
import { packFloats, unpackFloats } from "./floats.js";
import type { OptimizerState } from "./optimizer.js";

const MOST_CURVE_POINTS = 50;

/** The results of the games before `end`, and after the stretch before. */
export interface Stretch extends Results {
  readonly end: number;
}

export interface TrainingState extends OptimizerState {
  /** Training games played. */
  done: number;
  readonly stretches: Stretch[];
}

export interface CurvePoint {
  /** Training games played by the end of this stretch. */
  readonly games: number;
  /** How many of the stretch's games the rate is of. */
  readonly sample: number;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
}

const floats = z.string().transform(unpackFloats);
const stateSchema = z.object({
  done: z.int(),
  stretches: z.array(z.object({ end: z.int(), games: z.int(), wins: z.int(), draws: z.int() })),
  parameters: floats,
  velocity: floats,
  average: floats,
});

export function packState({ done, stretches, parameters, velocity, average }: TrainingState): Json {
  return {
    done,
    stretches: stretches.map((stretch) => ({ ...stretch })),
    parameters: packFloats(parameters),
    velocity: packFloats(velocity),
    average: packFloats(average),
  };
}

export function unpackState(carried: unknown): TrainingState | undefined {
  return stateSchema.safeParse(carried).data;
}

/** Counts a lesson that ended at game `end` of `total`. */
export function addLesson(state: TrainingState, end: number, total: number, results: Results): void {
  const { stretches } = state;
  const pointOf = (games: number): number => Math.ceil((games * MOST_CURVE_POINTS) / total);
  const joins = stretches.length > 0 && pointOf(state.done) === pointOf(end);
  const { games = 0, wins = 0, draws = 0 } = (joins && stretches.pop()) || {};
  stretches.push({
    end,
    games: games + results.games,
    wins: wins + results.wins,
    draws: draws + results.draws,
  });
  state.done = end;
}

export function curveOf({ stretches }: TrainingState): CurvePoint[] {
  return stretches.flatMap(({ end, games: sample, wins, draws }) => {
    if (sample === 0) return [];
    const { value, low, high } = wilson(wins + draws / 2, sample);
    return [{ games: end, sample, winRate: value, winRateLow: low, winRateHigh: high }];
  });
}
