// From noisy win rates along an axis to a curve that only rises or only falls, and to where it meets a target.
import { sum } from "simple-statistics";
import { type Axis, clamp } from "./axis.js";

/** The win rate that was measured at one position. */
export interface Reading {
  readonly position: number;
  readonly games: number;
  readonly rate: number;
}

/** Two readings differ when they are this many standard errors apart. */
const CLEARLY = 2.5;
/** A search trusts a bracket, so a reading must be further off than that to end one. */
const SURELY = 3.5;
/** The broad slope is taken over this rise on each side of the target. */
const BROAD = 0.15;
/** The most that one game's result can vary. */
const GAME_VARIANCE = 0.25;
/** The broad slope is taken to be right to within half of itself. */
const SLOPE_WEIGHT = GAME_VARIANCE / 0.5 ** 2;
/** At 10 points from the target, a curve is taken to stray from its tangent by about 6. */
const BEND = 6;
/** A line is taken to have at least this share of the broad slope, so that noise cannot throw its root far. */
const FLATTEST = 0.25;
/** A root stays where the knots are this near the target. */
const LEEWAY = 0.07;
/** Each line is fitted around the root of the one before. */
const REFITS = 3;
/** Readings this close, as a share of the axis, are one point of a smoothed curve: the slope between them is noise. */
const GRAIN = 0.04;

export function standardError({ rate, games }: Reading): number {
  // A win and a loss are added, so that a clean sweep does not pass for certainty.
  const smoothed = (rate * games + 1) / (games + 2);
  return Math.sqrt((smoothed * (1 - smoothed)) / games);
}

export function differ(a: Reading, b: Reading): boolean {
  return Math.abs(a.rate - b.rate) > CLEARLY * Math.hypot(standardError(a), standardError(b));
}

/** One reading for several, at their centre. */
export function pool(readings: readonly Reading[]): Reading {
  const games = sum(readings.map((reading) => reading.games));
  const mean = (key: "position" | "rate"): number =>
    readings[0][key] +
    sum(readings.map((reading) => (reading[key] - readings[0][key]) * reading.games)) / games;
  return { position: mean("position"), games, rate: mean("rate") };
}

export function leastBy<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items.reduce((least, item) => (cost(item) < cost(least) ? item : least));
}

/** A stretch of an axis on which the win rate is taken to move one way. */
export interface Branch {
  /** In order of position, like the knots. */
  readonly readings: readonly Reading[];
  readonly isRising: boolean;
  /** Their rates strictly rise, or strictly fall. */
  readonly knots: readonly Reading[];
}

/** Centred isotonic regression (Oron and Flournoy): neighbours that are out of order are pooled. */
export function knotsOf(readings: readonly Reading[], isRising: boolean): Reading[] {
  const knots: Reading[] = [];
  for (let knot of readings) {
    for (let last = knots.at(-1); last !== undefined; last = knots.at(-1)) {
      if (isRising ? last.rate < knot.rate : last.rate > knot.rate) break;
      knot = pool([last, knot]);
      knots.pop();
    }
    knots.push(knot);
  }
  return knots;
}

/**
 * The stretch from the lowest rate to the highest, which passes every rate that can be had, even where the
 * whole curve has a peak. `readings` are in order of position.
 */
export function branchOf(readings: readonly Reading[]): Branch {
  const [lowest, highest] = [1, -1].map((side) =>
    readings.indexOf(leastBy(readings, (reading) => side * reading.rate + CLEARLY * standardError(reading))),
  );
  // Noise seldom puts the extreme at the very end of a level stretch, so the branch runs on while it is level.
  const reach = (extreme: number, step: number): number => {
    let end = extreme;
    while (readings[end + step] !== undefined && !differ(readings[end + step], readings[extreme]))
      end += step;
    return end;
  };
  const on = readings.slice(reach(Math.min(lowest, highest), -1), reach(Math.max(lowest, highest), 1) + 1);
  const isRising = lowest < highest;
  return { readings: on, isRising, knots: knotsOf(on, isRising) };
}

/** Where the line through the knots has this rate, or the end of the knots that comes nearest. */
function crossing({ knots, isRising }: Branch, rate: number): Pick<Reading, "position" | "rate"> {
  const after = knots.findIndex((knot) => (isRising ? knot.rate >= rate : knot.rate <= rate));
  if (after <= 0) return knots.at(after) as Reading;
  const [from, to] = [knots[after - 1], knots[after]];
  const share = (rate - from.rate) / (to.rate - from.rate);
  return { position: from.position + share * (to.position - from.position), rate };
}

export function covers(readings: readonly Reading[], target: number): boolean {
  return readings.some(({ rate }) => rate < target) && readings.some(({ rate }) => rate > target);
}

/** The slope over a rise so large that no single reading's noise can make it. */
function broadSlope(branch: Branch, target: number): number {
  const [below, at, above] = [-BROAD, 0, BROAD].map((rise) => crossing(branch, target + rise));
  // One side may be a plateau that runs on for ever, so the steeper side speaks.
  const spans = [
    [below, at],
    [at, above],
  ].filter(([from, to]) => to.rate - from.rate > BROAD / 2);
  const slopes = [...spans, [below, above]].map(
    ([from, to]) => (to.rate - from.rate) / (to.position - from.position),
  );
  return leastBy(slopes, (slope) => -Math.abs(slope));
}

/** A line through `readings`, whose slope leans on `usualSlope` where they are too close together to show one. */
function lineThrough(readings: readonly Reading[], usualSlope: number): { centre: Reading; slope: number } {
  const centre = pool(readings);
  const usualWeight = SLOPE_WEIGHT / usualSlope ** 2;
  const moment = (term: (reading: Reading) => number): number =>
    sum(readings.map((reading) => reading.games * (reading.position - centre.position) * term(reading)));
  const slope =
    (usualWeight * usualSlope + moment(({ rate }) => rate - centre.rate)) /
    (usualWeight + moment(({ position }) => position - centre.position));
  return { centre, slope: slope / usualSlope > FLATTEST ? slope : FLATTEST * usualSlope };
}

/** A reading counts for fewer games the further it is from the root, since the curve bends away from a line. */
function discounted(reading: Reading, root: number, target: number, slope: number): Reading {
  const away = Math.max(
    Math.abs(slope * (reading.position - root)),
    Math.abs(reading.rate - target) - standardError(reading),
  );
  return { ...reading, games: 1 / (1 / reading.games + (BEND * away ** 2) ** 2 / GAME_VARIANCE) };
}

/**
 * The readings from one that is surely short of the target to the next that is surely past it. A root lies
 * between them even if the branch has bumps. Of several such stretches, it is the one with most games.
 */
function bracketOf({ readings, isRising }: Branch, target: number): readonly Reading[] {
  const brackets: (readonly Reading[])[] = [];
  let from: number | undefined = 0;
  for (const [index, reading] of readings.entries()) {
    if (Math.abs(reading.rate - target) < SURELY * standardError(reading)) continue;
    const isPast = reading.rate > target === isRising;
    if (isPast && from !== undefined) brackets.push(readings.slice(from, index + 1));
    from = isPast ? undefined : index;
  }
  if (from !== undefined) brackets.push(readings.slice(from));
  return leastBy(brackets, (bracket) => (covers(bracket, target) ? -pool(bracket).games : 0));
}

/**
 * Where the branch meets a target that it covers, and how many games played there would tell as much. The knots alone
 * would follow the noise of the two readings nearest the target, so a line is fitted to all that are near it.
 */
export function rootOf(branch: Branch, target: number): Omit<Reading, "rate"> {
  const readings = bracketOf(branch, target);
  const usualSlope = broadSlope(branch, target);
  const bracket = { ...branch, knots: knotsOf(readings, branch.isRising) };
  const limits = [target - LEEWAY, target + LEEWAY].map((rate) => crossing(bracket, rate).position);
  let root = { position: crossing(bracket, target).position, games: 0 };
  for (let refit = 0; refit < REFITS; refit++) {
    const near = readings.map((reading) => discounted(reading, root.position, target, usualSlope));
    const { centre, slope } = lineThrough(near, usualSlope);
    const crossed = centre.position + (target - centre.rate) / slope;
    root = { position: clamp(crossed, Math.min(...limits), Math.max(...limits)), games: centre.games };
  }
  return root;
}

/** The readings without their noise. There is no such curve along a choice. */
export function smoothed(axis: Axis, all: readonly Reading[]): { value: number; winRate: number }[] {
  if (axis.kind === "choice") return [];
  const { readings, isRising } = branchOf(all);
  const clusters: Reading[][] = [];
  for (const reading of readings) {
    const last = clusters.at(-1);
    if (last !== undefined && axis.shareOf(reading.position) - axis.shareOf(last[0].position) < GRAIN)
      last.push(reading);
    else clusters.push([reading]);
  }
  return knotsOf(clusters.map(pool), isRising).map(({ position, rate }) => ({
    value: position,
    winRate: rate,
  }));
}
