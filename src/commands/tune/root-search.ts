// Finds where a noisy win rate meets each target. It knows nothing of games: `measure` plays them.
import { sum } from "simple-statistics";
import { type Axis, midway } from "./axis.js";
import { branchOf, covers, differ, leastBy, pool, type Reading, rootOf, standardError } from "./curve.js";
import { type Goal, inSamples } from "./targets.js";

/** The first look along the whole axis: at a few even steps, and then between those whose rates are far apart. */
const FIRST_POINTS = 7;
const SCAN_POINTS = 16;
const WIDEST_GAP = 0.1;
/** Its points share their deals, and so their luck. With fewer games that luck would mislead a small search. */
const SCAN_GAMES = 200;
/** The parts of a level's games that each round gets. Early rounds are small, since they are aimed worst. */
const ROUNDS = [1, 1, 2, 2, 3, 4, 5];
/** How many standard errors better a reading could truly be. */
const HOPE = 2;

type Trial = Omit<Reading, "rate">;

/** Plays every trial on the same deals, from game number `first`, and gives their win rates. */
export type Measure = (trials: readonly Trial[], first: number, stage: string) => Promise<number[]>;

/** Every game informs every level. The rates that it sees near a root flatter its choice, so they confirm nothing. */
export class RootSearch {
  private readonly byPosition = new Map<number, Reading>();
  private nextGame = 0;

  /** Games are asked for in multiples of `unit`. */
  constructor(
    private readonly axis: Axis,
    private readonly unit: number,
    private readonly measure: Measure,
  ) {}

  get readings(): Reading[] {
    return [...this.byPosition.values()].sort((a, b) => a.position - b.position);
  }

  /** `known` are readings of the whole axis from other deals, which save as many games. */
  async find(levels: readonly Goal[], known: readonly Reading[] = []): Promise<this> {
    for (const reading of known) this.byPosition.set(reading.position, reading);
    if (known.length === 0) await this.scan();
    for (const [round, parts] of ROUNDS.entries()) {
      const trials = levels.flatMap(({ target, search }) => {
        const { positions, played } = this.worthTrying(target);
        const games = (search * parts) / sum(ROUNDS);
        if (played + games / 2 > search) return [];
        return positions.map((position) => ({ position, games: games / positions.length }));
      });
      // Each round has new deals. Were they the same, their luck would never average out.
      this.nextGame += await this.play(trials, `search ${round + 1} of ${ROUNDS.length}`);
    }
    return this;
  }

  /** The position that seems to come nearest a win rate. Those for 0 and 1 are the ends of what can be reached. */
  best(target: number): number {
    const { axis, readings } = this;
    const nearest = (to: number): Reading =>
      leastBy(readings, (reading) => Math.abs(reading.rate - to) + standardError(reading));
    if (axis.kind === "choice") return nearest(target).position;
    const branch = branchOf(readings);
    if (covers(branch.knots, target)) return this.nearestTo(rootOf(branch, target).position, target);
    const isTooHigh = target > 0 && target >= branch.knots[0].rate;
    const extreme = nearest(isTooHigh ? 1 : 0);
    // If an end of the axis does as well, the curve most likely goes on improving all the way to it.
    const end = branch.readings[isTooHigh === branch.isRising ? branch.readings.length - 1 : 0];
    const isAxisEnd = end.position === axis.low || end.position === axis.high;
    return isAxisEnd && !differ(end, extreme) ? end.position : extreme.position;
  }

  private async scan(): Promise<void> {
    const { axis } = this;
    const isFew = axis.kind === "choice" || (axis.kind === "integer" && axis.high - axis.low < SCAN_POINTS);
    const points = isFew ? axis.high - axis.low + 1 : FIRST_POINTS;
    const grid = Array.from({ length: points }, (_, step) =>
      isFew ? axis.low + step : axis.positionAt(step / (points - 1)),
    );
    const games = isFew ? SCAN_GAMES * Math.max(1, SCAN_POINTS / points) : SCAN_GAMES;
    for (let positions = [...grid, axis.start]; positions.length > 0; positions = this.widestGap())
      await this.play(
        positions.map((position) => ({ position, games })),
        "scan",
      );
    this.nextGame = inSamples(games, this.unit);
  }

  /** The middle of the most promising gap, if any. One between close neighbours is more often noise. */
  private widestGap(): number[] {
    const { axis, readings } = this;
    if (readings.length >= SCAN_POINTS) return [];
    const gaps = readings.slice(1).flatMap((to, index) => {
      const from = readings[index];
      const [rise, middle] = [Math.abs(to.rate - from.rate), midway(axis, from.position, to.position)];
      const promise = rise * Math.sqrt(axis.shareOf(to.position) - axis.shareOf(from.position));
      return rise > WIDEST_GAP && middle !== undefined ? [{ middle, promise }] : [];
    });
    return gaps.length === 0 ? [] : [leastBy(gaps, ({ promise }) => -promise).middle];
  }

  /** Where whole steps are far enough apart to be told from each other, their own readings decide. */
  private nearestTo(root: number, target: number): number {
    const [down, up] = [Math.floor(root), Math.ceil(root)].map((step) => this.byPosition.get(step));
    if (this.axis.kind === "real" || !down || !up || !differ(down, up)) return this.axis.snap(root);
    return leastBy([down, up], ({ rate }) => Math.abs(rate - target)).position;
  }

  /** `played` is how many games' worth is known of them. */
  private worthTrying(target: number): { positions: number[]; played: number } {
    const { axis, readings } = this;
    const branch = branchOf(readings);
    if (axis.kind !== "choice" && covers(branch.knots, target)) {
      const { position, games } = rootOf(branch, target);
      const steps = [...new Set([Math.floor(position), Math.ceil(position)])];
      return { positions: axis.kind === "real" ? [axis.snap(position)] : steps, played: games };
    }
    const hopefulMiss = (reading: Reading): number =>
      Math.abs(reading.rate - target) - HOPE * standardError(reading);
    const [hope, runnerUp] = readings.toSorted((a, b) => hopefulMiss(a) - hopefulMiss(b));
    if (axis.kind === "choice") return { positions: [hope.position, runnerUp.position], played: 0 };
    // The target is beyond every reading, but a peak may hide between the best one and its further neighbour.
    const distance = ({ position }: Reading): number =>
      Math.abs(axis.shareOf(position) - axis.shareOf(hope.position));
    const middles = [-1, 1]
      .flatMap((side) => readings[readings.indexOf(hope) + side] ?? [])
      .sort((a, b) => distance(b) - distance(a))
      .flatMap(({ position }) => midway(axis, hope.position, position) ?? []);
    return { positions: [hope.position, ...middles.slice(0, 1)], played: 0 };
  }

  /** Levels that want the same position share its games. Gives the most that any position got. */
  private async play(wanted: readonly Trial[], stage: string): Promise<number> {
    const most = new Map<number, number>();
    for (const { position, games } of wanted)
      most.set(position, Math.max(most.get(position) ?? 0, inSamples(games, this.unit)));
    const trials = [...most].map(([position, games]) => ({ position, games }));
    for (const [index, rate] of (await this.measure(trials, this.nextGame, stage)).entries()) {
      const earlier = this.byPosition.get(trials[index].position);
      this.byPosition.set(
        trials[index].position,
        pool([{ ...trials[index], rate }, ...(earlier ? [earlier] : [])]),
      );
    }
    return Math.max(0, ...most.values());
  }
}
