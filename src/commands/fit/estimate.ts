// Weighs what the moves, the playouts and the results each say of a person's skill.
import type { SkillPart } from "../../core/kit/skill.js";
import { controlledMean } from "../../stats/control-variates.js";
import { type Estimate, Z_95 } from "../../stats/intervals.js";
import { estimateSkill, type SkillEstimate } from "../../stats/skill.js";
import type { Evidence } from "./moves.job.js";
import type { Gains } from "./playouts.job.js";

/** Skills are given in hundredths. */
const GRAIN = 100;
/** How far the skill read from the moves strays from the truth, for bots of other styles: a standard deviation. */
const MOVES_STRAY = 0.15;
/** The same for the playouts' win rate. They guess the opponent's hidden cards, and how the match goes on. */
const PLAYOUTS_STRAY = 0.02;
/** The spread of fewer results than this says too little. */
const FEWEST_RESULTS = 5;

/** The stand-in's win rate at each of `skills`, and the standard error of that. */
export interface Curve {
  readonly skills: readonly number[];
  readonly rates: readonly number[];
  readonly errors: readonly number[];
}

/** The person's playouts beside the stand-in of `skill`. */
export interface PlayedOut {
  readonly skill: number;
  readonly gains: Gains;
}

export interface Fitted extends SkillEstimate {
  readonly winRate: Estimate;
}

/** A win rate, and its variance. */
type Measure = readonly [rate: number, variance: number];

function along({ skills }: Curve, values: readonly number[], skill: number): number {
  const above = skills.findIndex((knot, place) => place > 0 && knot >= skill);
  const share = (skill - skills[above - 1]) / (skills[above] - skills[above - 1]);
  return values[above - 1] + share * (values[above] - values[above - 1]);
}

export function errorOf({ low, high }: Estimate): number {
  return (high - low) / (2 * Z_95);
}

export function skillByMoves({ costs }: Evidence, { mostRead }: SkillPart): SkillEstimate {
  const { value, low, high, offScale } = estimateSkill(costs);
  return { value: value * mostRead, low: low * mostRead, high: high * mostRead, offScale };
}

function byPlayouts({ skill, gains }: PlayedOut, curve: Curve): Measure[] {
  const [gain, moveSquares, gameSquares, moves, finished, choices] = gains;
  if (finished === 0) return [];
  const games = moves / (choices / finished);
  const variance = Math.max(moveSquares, gameSquares - gain ** 2 / Math.max(1, games)) / games ** 2;
  return [[along(curve, curve.rates, skill) + gain / games, variance + PLAYOUTS_STRAY ** 2]];
}

function byResults({ moments, results, spoiled }: Evidence): Measure[] {
  if (results < FEWEST_RESULTS) return [];
  const adjusted = controlledMean(moments);
  // The games that are missing may be the ones that were going badly.
  const missing = spoiled / (results + spoiled);
  return [[adjusted.value, errorOf(adjusted) ** 2 + (missing / 2) ** 2]];
}

/** The skill that misses the measures least, each in units of its own error, and the skills that miss them little more. */
export function fitSkill(part: SkillPart, curve: Curve, evidence: Evidence, playedOut?: PlayedOut): Fitted {
  const moves = skillByMoves(evidence, part);
  const rateAt = (skill: number): number => along(curve, curve.rates, skill);
  const curveError = along(curve, curve.errors, moves.value);
  const measures = [
    ...(playedOut === undefined ? [] : byPlayouts(playedOut, curve)),
    ...byResults(evidence).map(([rate, variance]): Measure => [rate, variance + curveError ** 2]),
  ];
  const missAt = (skill: number): number =>
    measures.reduce(
      (sum, [rate, variance]) => sum + (rateAt(skill) - rate) ** 2 / variance,
      (skill - moves.value) ** 2 / (errorOf(moves) ** 2 + MOVES_STRAY ** 2),
    );
  const top = curve.skills[curve.skills.length - 1];
  const skills = Array.from({ length: Math.round(top * GRAIN) + 1 }, (_, step) => step / GRAIN).filter(
    (skill, step) => step === 0 || part.standIn(skill) !== part.standIn((step - 1) / GRAIN),
  );
  const value = skills.reduce((best, skill) => (missAt(skill) < missAt(best) ? skill : best));
  const likely = skills.filter((skill) => missAt(skill) <= missAt(value) + Z_95 ** 2);
  const [low, high] = [likely[0], likely[likely.length - 1]];
  const isBeyond = (sign: number): boolean =>
    measures.some(([rate, variance]) => sign * (rate - rateAt(value)) > Z_95 * Math.sqrt(variance));
  const isBelow = value === 0 && (moves.offScale === "below" || isBeyond(-1));
  const offScale = isBelow ? "below" : value === top && isBeyond(1) ? "above" : null;
  const reachTo = (skill: number): number =>
    Math.hypot(rateAt(skill) - rateAt(value), Z_95 * along(curve, curve.errors, skill));
  const winRate = {
    value: rateAt(value),
    low: low === 0 ? 0 : Math.max(0, rateAt(value) - reachTo(low)),
    high: offScale === "above" ? 1 : Math.min(1, rateAt(value) + reachTo(high)),
  };
  return { value, low, high, offScale, winRate };
}
