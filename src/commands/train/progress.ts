// How far a training has come, as the run's checkpoint carries it.

import { z } from "zod";
import { InputError } from "../../core/errors.js";
import type { Json } from "../../core/game.js";
import type { Results } from "../../core/kit/learner.js";
import { TRAINING_MIGRATIONS } from "../../core/migrations/training.js";
import { sha256 } from "../../run/hash.js";
import { MEGABYTE } from "../../run/input/files.js";
import { readStored } from "../../run/input/stored.js";
import type { RunFolder } from "../../run/store/folder.js";
import type { Estimate } from "../../stats/estimate.js";
import { wilson } from "../../stats/intervals.js";
import { packFloats, unpackFloats } from "./floats.js";
import type { OptimizerState } from "./optimizer.js";

const MOST_CURVE_POINTS = 50;
const PROGRESS_FILE = "training.json";
/** A curve is flat when it has surely risen by less than this over its last third. */
const FLAT_RISE = 0.012;
const UNCLEAR_ERROR = 0.02;
/** A learner that wins less may not have begun to learn. */
const LEAST_FLAT_RATE = 0.1;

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
  readonly winRate: Estimate;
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

/** The progress of a training that kept it in a file of its own, if the folder has one. */
export function readProgress(folder: RunFolder | undefined): TrainingState | undefined {
  if (!folder?.resumed || !folder.has(PROGRESS_FILE)) return undefined;
  const path = folder.pathOf(PROGRESS_FILE);
  const schema = stateSchema.extend({ sha256: z.string() });
  const format = {
    name: "training checkpoint",
    migrations: TRAINING_MIGRATIONS,
    schema,
    mostBytes: 200 * MEGABYTE,
  };
  const state = readStored(path, format);
  if (sha256(new Uint8Array(state.parameters.buffer)) === state.sha256) return state;
  throw new InputError(`${path} is damaged. Start again with --force.`);
}

/** What the last third of some stretches won, and how much more that is than the third before, with its standard error. */
function riseOver(stretches: readonly Stretch[]): { rate: number; rise: number; error: number } {
  const third = Math.floor(stretches.length / 3);
  const [before, last] = [2, 1].map((back) => {
    const part = stretches.slice(stretches.length - back * third).slice(0, third);
    const games = part.reduce((sum, stretch) => sum + stretch.games, 0);
    const rate = part.reduce((sum, { wins, draws }) => sum + wins + draws / 2, 0) / games;
    return { rate, variance: (rate * (1 - rate)) / games };
  });
  return {
    rate: last.rate,
    rise: last.rate - before.rate,
    error: Math.sqrt(before.variance + last.variance),
  };
}

/** The count of games at which the curve was first flat, if it has been. The last stretch may still grow, so it is left out. */
export function flatFrom({ stretches }: TrainingState): number | undefined {
  return stretches.slice(0, -1).find((_, place) => {
    const { rate, rise, error } = riseOver(stretches.slice(0, place + 1));
    return rate >= LEAST_FLAT_RATE && Math.max(0, rise) + error < FLAT_RISE;
  })?.end;
}

export function isRising(state: TrainingState): boolean {
  const { rise, error } = riseOver(state.stretches);
  return flatFrom(state) === undefined && rise > error;
}

/** Whether so few games were counted that a rise which matters could have gone unseen. */
export function isUnclear(state: TrainingState): boolean {
  const { error } = riseOver(state.stretches);
  return flatFrom(state) === undefined && !isRising(state) && !(error < UNCLEAR_ERROR);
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
    return [{ games: end, sample, winRate: wilson(wins + draws / 2, sample) }];
  });
}
