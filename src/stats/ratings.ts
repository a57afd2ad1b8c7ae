// Bradley-Terry ratings for a round robin in which every table plays the same deals. At a table of more than
// two, each two bots have a result of their own: which was placed higher.
//
// The fit depends on the games only through each bot's total points, so the spread of those totals from deal
// to deal gives its error (the sandwich estimate). That allows for pairs, for luck that matchups share, and
// for bots that beat each other in a circle, none of which the model's own variance does.
import { inverse, Matrix, solve } from "ml-matrix";
import { ELO_LIMIT, ELO_PER_LOG_ODDS, withinScale } from "./elo.js";
import { type Estimate, studentQuantile } from "./intervals.js";

type Table = readonly (readonly number[])[];

interface Crosstable {
  readonly deals: number;
  /** The half-wins that two bots share out over a deal, at one table. */
  readonly mostPoints: number;
  /** At how many tables the row's bot meets the column's, on each deal. */
  readonly meetings: Table;
  /** The half-wins of the row's bot against the column's. */
  readonly points: Table;
  /** Over the deals, the sum of the row's half-wins against everyone times the column's. */
  readonly products: Table;
}

export interface Rating extends Estimate {
  /** `lower`: it won every game against the bots that set the scale, so nothing limits it from above. `both`: nor from below. */
  bound: "lower" | "upper" | "both" | null;
}

/** Each bot is lent half a won pair and half a lost one, spread over its matchups, so that ratings are finite. */
const LENT_PAIRS = 0.5;
/** The variance of this many more pairs keeps a run of split pairs as unsure as `rateInterval` has it. */
const DOUBTED_PAIRS = 3;
const MOST_STEPS = 500;
/** In log odds. A full Newton step can overshoot when results are lopsided. */
const LONGEST_STEP = 1;
const SETTLED = 1e-10;

function sumOver(size: number, term: (index: number) => number): number {
  let sum = 0;
  for (let index = 0; index < size; index++) sum += term(index);
  return sum;
}

function square(size: number, cell: (row: number, column: number) => number): Matrix {
  const indices = [...Array(size).keys()];
  return new Matrix(indices.map((row) => indices.map((column) => cell(row, column))));
}

function chance(strengths: readonly number[], bot: number, rival: number): number {
  return 1 / (1 + Math.exp(strengths[rival] - strengths[bot]));
}

/** The covariance of the bots' totals if each matchup added `variance(its win chance, its meetings)` on its own. */
function matchupCovariance(
  { meetings }: Crosstable,
  strengths: readonly number[],
  variance: (chance: number, meetings: number) => number,
): Matrix {
  const size = strengths.length;
  const between = (bot: number, rival: number): number =>
    bot === rival ? 0 : variance(chance(strengths, bot, rival), meetings[bot][rival]);
  return square(size, (row, column) =>
    row === column ? sumOver(size, (rival) => between(row, rival)) : -between(row, column),
  );
}

/** How the expected totals move with the strengths. Adding 1 pins their mean, which the games leave free. */
function information(table: Crosstable, strengths: readonly number[], lent: number): Matrix {
  return matchupCovariance(
    table,
    strengths,
    (win, met) => (table.deals * met + 2 * lent) * win * (1 - win),
  ).add(1);
}

/** Strengths in log odds, by Newton's method. */
function fitStrengths(table: Crosstable, lent: number): number[] {
  const { deals, mostPoints, meetings, points } = table;
  const size = points.length;
  let strengths = points.map(() => 0);
  for (let step = 0; step < MOST_STEPS; step++) {
    const surplus = points.map((row, bot) =>
      sumOver(size, (rival) =>
        bot === rival
          ? 0
          : row[rival] / mostPoints +
            lent -
            (deals * meetings[bot][rival] + 2 * lent) * chance(strengths, bot, rival),
      ),
    );
    const change = solve(information(table, strengths, lent), Matrix.columnVector(surplus)).getColumn(0);
    const length = Math.max(...change.map(Math.abs));
    strengths = strengths.map((strength, bot) => strength + change[bot] * Math.min(1, LONGEST_STEP / length));
    if (length < SETTLED) break;
  }
  return strengths;
}

function covarianceOf(table: Crosstable, strengths: readonly number[], lent: number): Matrix {
  const { deals, mostPoints, points, products } = table;
  const size = points.length;
  const totals = points.map((row) => sumOver(size, (rival) => row[rival]));
  const scale = deals / Math.max(1, deals - 1) / mostPoints ** 2;
  const seen = square(size, (a, b) => (products[a][b] - (totals[a] * totals[b]) / deals) * scale);
  const unseen = matchupCovariance(
    table,
    strengths,
    (win, met) =>
      lent * (win ** 2 + (1 - win) ** 2) + (DOUBTED_PAIRS / (size - 1)) * met * met * win * (1 - win),
  );
  const sensitivity = inverse(information(table, strengths, lent));
  return sensitivity.mmul(seen.add(unseen)).mmul(sensitivity);
}

/** From the top down, the groups of bots that won every game against all bots below them. */
function tiersOf(points: Table, strengths: readonly number[]): number[][] {
  const ranked = [...strengths.keys()].sort((a, b) => strengths[b] - strengths[a]);
  const tiers: number[][] = [];
  for (const [place, bot] of ranked.entries()) {
    const above = ranked.slice(0, place);
    const isCutOff = ranked.slice(place).every((low) => above.every((high) => points[low][high] === 0));
    if (isCutOff) tiers.push([]);
    tiers[tiers.length - 1].push(bot);
  }
  return tiers;
}

/** The bots whose mean rating is 0: the largest tier, since no gap between tiers can be measured. */
function anchorsOf(tiers: readonly number[][]): number[] {
  const largest = Math.max(...tiers.map((tier) => tier.length));
  const candidates = tiers.filter((tier) => tier.length === largest);
  return candidates[Math.floor(candidates.length / 2)];
}

/** A rating on the Elo scale for each of two or more bots. Those that are not bounds average 0. */
export function rateBots(table: Crosstable): Rating[] {
  const size = table.points.length;
  const lent = LENT_PAIRS / (size - 1);
  const strengths = fitStrengths(table, lent);
  const covariance = covarianceOf(table, strengths, lent);
  const tiers = tiersOf(table.points, strengths);
  // When every matchup is a whitewash no gap can be measured. One bot as the fixed point would seem exactly known.
  const isWhitewash = tiers.length === size;
  const anchors = isWhitewash ? tiers.flat() : anchorsOf(tiers);
  const quantile = studentQuantile(Math.max(1, table.deals - 1));

  return strengths.map((_, bot) => {
    const contrast = strengths.map(
      (_, other) => Number(other === bot) - Number(anchors.includes(other)) / anchors.length,
    );
    const value = ELO_PER_LOG_ODDS * sumOver(size, (other) => contrast[other] * strengths[other]);
    const variance = sumOver(size, (a) =>
      sumOver(size, (b) => contrast[a] * covariance.get(a, b) * contrast[b]),
    );
    const reach = ELO_PER_LOG_ODDS * quantile * Math.sqrt(variance);
    const side = value > 0 ? "lower" : "upper";
    const isBetween = tiers.slice(1, -1).some((tier) => tier.includes(bot));
    const bound = isWhitewash ? (isBetween ? "both" : side) : anchors.includes(bot) ? null : side;
    return {
      unit: "elo",
      value: withinScale(value),
      low: bound === "upper" || bound === "both" ? -ELO_LIMIT : withinScale(value - reach),
      high: bound === "lower" || bound === "both" ? ELO_LIMIT : withinScale(value + reach),
      bound,
    };
  });
}
