// Weighs what the moves, the playouts and the results each say of a person's skill.
import type { SkillPart } from "../../core/kit/skill.js";
import { controlledMean } from "../../stats/control-variates.js";
import { type Estimate, Z_95 } from "../../stats/intervals.js";
import { estimateSkill, type SkillEstimate } from "../../stats/skill.js";
import { type Evidence, STEPS, topSkill } from "./moves.job.js";
import type { Gains, Trial } from "./playouts.job.js";

/** Skills are given in hundredths. */
const GRAIN = 100;
/**
 * How far the skill read from the moves strays from the truth, for a player of quite another style: a standard
 * deviation. It does not stray for one who plays as the stand-in does, whatever the errors of the prices.
 */
const STYLE_STRAY = 0.3;
/** The surprise in each decision, in nats, from which on a player is of quite another style. */
const STRANGER = 0.15;
/** The same as `STYLE_STRAY` for the playouts' win rate. They guess the hidden cards, and how the match goes on. */
const PLAYOUTS_STRAY = 0.04;
/** How far the stakes in somebody's games may be from those in the stand-in's own, as a share of those. */
const STAKES_STRAY = 0.4;
/** Playouts and results share the luck of the positions that came up. They count as this much correlated. */
const SHARED_LUCK = 0.5;
/** The spread of fewer results than this says too little. */
const FEWEST_RESULTS = 5;

/** The stand-in's win rate at each of `skills`, and the standard error of that. */
export interface Curve {
  readonly skills: readonly number[];
  readonly rates: readonly number[];
  readonly errors: readonly number[];
}

export type PlayedOut = Trial & Gains;

export interface SkillByMoves extends SkillEstimate {
  /** Standard deviations: from the luck of the player's own choices, and from their style. */
  readonly noise: number;
  readonly stray: number;
}

interface Fitted extends Pick<SkillEstimate, "offScale"> {
  readonly skill: Estimate;
  readonly winRate: Estimate;
}

/** A win rate, and its variance. */
type Measure = readonly [rate: number, variance: number];

function along({ skills }: Curve, values: readonly number[], skill: number): number {
  const next = skills.findIndex((knot, place) => place > 0 && knot >= skill);
  const above = next < 0 ? skills.length - 1 : next;
  const share = (skill - skills[above - 1]) / (skills[above] - skills[above - 1]);
  return values[above - 1] + share * (values[above] - values[above - 1]);
}

export function errorOf({ low, high }: Pick<Estimate, "low" | "high">): number {
  return (high - low) / (2 * Z_95);
}

export function skillByMoves({ costs, surprise, decisions }: Evidence, part: SkillPart): SkillByMoves {
  const { offScale, ...shares } = estimateSkill(costs);
  const [value, low, high] = [shares.value, shares.low, shares.high].map((share) => share * topSkill(part));
  const unlikeness = Math.max(0, surprise[Math.round(value * STEPS)] / decisions / STRANGER);
  // At an end of the scale the interval has only one side.
  const noise = Math.max(errorOf({ low, high }), (low === 0 ? high - value : value - low) / Z_95);
  return { unit: "number", value, low, high, offScale, noise, stray: STYLE_STRAY * Math.min(1, unlikeness) };
}

/**
 * In games against a far weaker or stronger opponent little is at stake, and every move gains little. The stand-ins'
 * own moves in the same positions tell how little. What those games never asked of the player is left to their style.
 */
function byPlayouts(playedOut: PlayedOut, curve: Curve, { stray }: SkillByMoves): Measure[] {
  const { steps, games, gameSquares } = playedOut;
  const [[gain, gainSquares], [span, spanSquares]] = [playedOut.gain, playedOut.span];
  const [weaker, own, stronger] = steps.map((step) => along(curve, curve.rates, step / STEPS));
  const usualSpan = games * (stronger - weaker);
  if (usualSpan <= 0) return [];
  const noise = spanSquares / usualSpan ** 2;
  const trust = STAKES_STRAY ** 2 / (STAKES_STRAY ** 2 + noise);
  const stakes = 1 + trust * (span / usualSpan - 1);
  if (stakes <= 0) return [];
  const lead = gain / games / stakes;
  const slope = ((stronger - weaker) * STEPS) / (steps[2] - steps[0]);
  const unasked = Math.max(0, 1 - stakes) * stray * slope;
  // A habit can show many times in one game, and then its moves are not independent.
  const squares = Math.max(gainSquares, (games * gameSquares - gain * gain) / Math.max(1, games - 1));
  const sampling = (squares / games ** 2 + lead ** 2 * noise * trust) / stakes ** 2;
  return [[own + lead, sampling + unasked ** 2 + PLAYOUTS_STRAY ** 2]];
}

function byResults({ moments, results, spoiled }: Evidence): Measure[] {
  if (results < FEWEST_RESULTS) return [];
  const adjusted = controlledMean(moments);
  // The games that are missing may all have been going badly, or all well.
  const missing = spoiled / (results + spoiled);
  return [[(1 - missing) * adjusted.value + missing / 2, errorOf(adjusted) ** 2 + (missing / 2) ** 2]];
}

/** The skill that misses the measures least, each in units of its own error, and the skills that miss them little more. */
export function fitSkill(part: SkillPart, curve: Curve, evidence: Evidence, playedOut?: PlayedOut): Fitted {
  const moves = skillByMoves(evidence, part);
  const rateAt = (skill: number): number => along(curve, curve.rates, skill);
  const curveError = along(curve, curve.errors, moves.value);
  const measures = [
    ...(playedOut === undefined ? [] : byPlayouts(playedOut, curve, moves)),
    ...byResults(evidence).map(([rate, variance]): Measure => [rate, variance + curveError ** 2]),
  ];
  const spread = Math.hypot(moves.noise, moves.stray, 1 / GRAIN);
  const overlap = 1 + SHARED_LUCK * (measures.length - 1);
  const missAt = (skill: number): number =>
    measures.reduce(
      (sum, [rate, variance]) => sum + (rateAt(skill) - rate) ** 2 / (overlap * variance),
      ((skill - moves.value) / spread) ** 2,
    );
  const top = topSkill(part);
  const skills = Array.from({ length: Math.round(top * GRAIN) + 1 }, (_, step) => step / GRAIN).filter(
    (skill) => skill >= curve.skills[0] && skill <= curve.skills[curve.skills.length - 1],
  );
  const value = skills.reduce((best, skill) => (missAt(skill) < missAt(best) ? skill : best));
  // All three measures share the luck of the player's own choices, so together they cannot be surer than that.
  const likely = skills.filter(
    (skill) => missAt(skill) <= missAt(value) + Z_95 ** 2 || Math.abs(skill - value) <= Z_95 * moves.noise,
  );
  const [low, high] = [likely[0], likely[likely.length - 1]];
  const isBeyond = (sign: number): boolean =>
    measures.some(([rate, variance]) => sign * (rate - rateAt(value)) > Z_95 * Math.sqrt(variance));
  const isBelow = value === 0 && (moves.offScale === "below" || isBeyond(-1));
  const offScale = isBelow ? "below" : value === top && isBeyond(1) ? "above" : null;
  const reachTo = (skill: number): number =>
    Math.hypot(rateAt(skill) - rateAt(value), Z_95 * along(curve, curve.errors, skill));
  const winRate: Estimate = {
    unit: "rate",
    value: rateAt(value),
    low: low === 0 ? 0 : Math.max(0, rateAt(value) - reachTo(low)),
    high: offScale === "above" ? 1 : Math.min(1, rateAt(value) + reachTo(high)),
  };
  return { skill: { unit: "number", value, low, high }, winRate, offScale };
}
