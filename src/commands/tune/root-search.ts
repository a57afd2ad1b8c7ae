// Finds where a noisy win rate meets each target. It knows nothing of games: `measure` plays them.
import { sum } from "simple-statistics";
import { type Axis, midway } from "./axis.js";
import { inSamples, type LevelBudget, SCAN_GAMES, SCAN_POINTS } from "./budget.js";
import { branchOf, covers, differ, leastBy, pool, type Reading, rootOf, standardError } from "./curve.js";

const FIRST_POINTS = 7;
/** The scan looks between two neighbours whose win rates are further apart than this. */
const WIDEST_GAP = 0.1;
/** The parts of a level's games that each round gets. Early rounds are small, since they are aimed worst. */
const ROUNDS = [1, 1, 2, 2, 3, 4, 5];
/** How many standard errors better a reading could truly be. */
const HOPE = 2;

export interface Trial {
  readonly position: number;
  readonly games: number;
}

/** Plays every trial on the same deals, from game number `first`, and gives their win rates. */
export type Measure = (trials: readonly Trial[], first: number, stage: string) => Promise<number[]>;

/** The position that seems to come nearest a win rate. Those for 0 and 1 are the ends of what can be reached. */
export type Roots = (target: number) => number;

class RootSearch {
  private readonly byPosition = new Map<number, Reading>();
  private nextGame = 0;

  constructor(
    private readonly axis: Axis,
    private readonly unit: number,
    private readonly measure: Measure,
  ) {}

  private get readings(): Reading[] {
    return [...this.byPosition.values()].sort((a, b) => a.position - b.position);
  }

  /** Looks along the whole axis on common deals, most closely where the win rate changes most. */
  async scan(): Promise<void> {
    const { axis } = this;
    const isFew = axis.kind === "choice" || (axis.kind === "integer" && axis.high - axis.low < SCAN_POINTS);
    const grid = isFew
      ? Array.from({ length: axis.high - axis.low + 1 }, (_, step) => axis.low + step)
      : Array.from({ length: FIRST_POINTS }, (_, step) => axis.positionAt(step / (FIRST_POINTS - 1)));
    const games = inSamples(SCAN_GAMES, this.unit);
    let positions = [...new Set([...grid, axis.start])];
    while (positions.length > 0) {
      await this.play(
        positions.map((position) => ({ position, games })),
        "scan",
      );
      positions = this.byPosition.size < SCAN_POINTS ? this.middlesOfGaps().slice(0, 1) : [];
    }
    this.nextGame = games;
    const spare = (SCAN_POINTS / this.byPosition.size - 1) * games;
    if (spare >= games / 2)
      await this.playOnNewDeals(
        this.readings.map(({ position }) => ({ position, games: spare })),
        "scan",
      );
  }

  /** Each round has new deals. Were they the same, their luck would never average out. */
  async refine(levels: readonly LevelBudget[]): Promise<void> {
    for (const [round, parts] of ROUNDS.entries()) {
      const trials = levels.flatMap(({ target, search }) => {
        const positions = this.worthTrying(target);
        return positions.map((position) => ({
          position,
          games: (search * parts) / sum(ROUNDS) / positions.length,
        }));
      });
      await this.playOnNewDeals(trials, `search ${round + 1} of ${ROUNDS.length}`);
    }
  }

  best(target: number): number {
    const { axis, readings } = this;
    const nearest = (to: number): Reading =>
      leastBy(readings, (reading) => Math.abs(reading.rate - to) + standardError(reading));
    if (axis.kind === "choice") return nearest(target).position;
    const branch = branchOf(readings);
    if (covers(branch.knots, target)) return this.nearestTo(rootOf(branch, target), target);
    const isTooHigh = target > 0 && target >= branch.knots[0].rate;
    const extreme = nearest(isTooHigh ? 1 : 0);
    // If an end of the axis does as well, the curve most likely goes on improving all the way to it.
    const end = branch.readings[isTooHigh === branch.isRising ? branch.readings.length - 1 : 0];
    const isAxisEnd = end.position === axis.low || end.position === axis.high;
    return isAxisEnd && !differ(end, extreme) ? end.position : extreme.position;
  }

  /** Where whole steps are far enough apart to be told from each other, their own readings decide. */
  private nearestTo(root: number, target: number): number {
    const [down, up] = [Math.floor(root), Math.ceil(root)].map((step) => this.byPosition.get(step));
    if (this.axis.kind === "real" || !down || !up || !differ(down, up)) return this.axis.snap(root);
    return leastBy([down, up], ({ rate }) => Math.abs(rate - target)).position;
  }

  private worthTrying(target: number): number[] {
    const { axis, readings } = this;
    const branch = branchOf(readings);
    if (axis.kind !== "choice" && covers(branch.knots, target)) {
      const root = rootOf(branch, target);
      return axis.kind === "real" ? [axis.snap(root)] : [...new Set([Math.floor(root), Math.ceil(root)])];
    }
    const hopefulMiss = (reading: Reading): number =>
      Math.abs(reading.rate - target) - HOPE * standardError(reading);
    const [hope, runnerUp] = readings.toSorted((a, b) => hopefulMiss(a) - hopefulMiss(b));
    if (axis.kind === "choice") return [hope.position, runnerUp.position];
    // The target is beyond every reading, but a peak may hide between the best one and a neighbour.
    const index = readings.indexOf(hope);
    const sides = [readings.slice(Math.max(0, index - 1), index + 1), readings.slice(index, index + 2)];
    const width = (side: Reading[]): number =>
      axis.shareOf(side[side.length - 1].position) - axis.shareOf(side[0].position);
    const middles = sides
      .sort((a, b) => width(b) - width(a))
      .flatMap((side) => midway(axis, side[0].position, side[side.length - 1].position) ?? []);
    return [hope.position, ...middles.slice(0, 1)];
  }

  /** The most promising comes first. A gap between close neighbours is more often noise, so it counts for less. */
  private middlesOfGaps(): number[] {
    const { axis, readings } = this;
    const gaps = readings.slice(1).map((to, index) => {
      const from = readings[index];
      const rise = Math.abs(to.rate - from.rate);
      const promise = rise * Math.sqrt(axis.shareOf(to.position) - axis.shareOf(from.position));
      return { from, to, rise, promise };
    });
    return gaps
      .filter(({ rise }) => rise > WIDEST_GAP)
      .sort((a, b) => b.promise - a.promise)
      .flatMap(({ from, to }) => midway(axis, from.position, to.position) ?? []);
  }

  /** Levels that want the same position share its games. */
  private async playOnNewDeals(wanted: readonly Trial[], stage: string): Promise<void> {
    const most = new Map<number, number>();
    for (const { position, games } of wanted)
      most.set(position, Math.max(most.get(position) ?? 0, inSamples(games, this.unit)));
    await this.play(
      [...most].map(([position, games]) => ({ position, games })),
      stage,
    );
    this.nextGame += Math.max(...most.values());
  }

  private async play(trials: readonly Trial[], stage: string): Promise<void> {
    const rates = await this.measure(trials, this.nextGame, stage);
    for (const [index, trial] of trials.entries()) {
      const earlier = this.byPosition.get(trial.position);
      this.byPosition.set(
        trial.position,
        pool([{ ...trial, rate: rates[index] }, ...(earlier ? [earlier] : [])]),
      );
    }
  }
}

/**
 * Every game informs every level. The rates that the search saw are not returned: they flatter its choices. Games are
 * asked for in multiples of `unit`.
 */
export async function findRoots(
  axis: Axis,
  levels: readonly LevelBudget[],
  unit: number,
  measure: Measure,
): Promise<Roots> {
  const search = new RootSearch(axis, unit, measure);
  await search.scan();
  await search.refine(levels);
  return (target) => search.best(target);
}
