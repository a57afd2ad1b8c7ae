// Finds where a noisy win rate meets each target. It knows nothing of games: `measure` plays them.
import { sum } from "simple-statistics";
import type { Axis } from "./axis.js";
import { type Knot, knotsOf, leastBy, type Reading, rootOf } from "./curve.js";
import { type Goal, inSamples } from "./targets.js";

/** The first look is at this many even steps along the axis, or at every option, with this many games each. */
const SCAN_POINTS = 15;
const SCAN_GAMES = 200;
/** The parts of a level's games that each round gets. Early rounds are small, since they are aimed worst. */
const ROUNDS = [1, 1, 2, 2, 3, 4, 5];
/** Games at a rate this near a target tell where it lies. */
const NEAR = 0.04;
/** How many standard errors better a rate could truly be. */
const HOPE = 2;

type Trial = Omit<Reading, "rate">;

/** Plays each trial from its game number `first`, and gives their win rates. */
export type Measure = (trials: readonly (Trial & { first: number })[], stage: string) => Promise<number[]>;

/** Every game informs every level. The rates that it sees near a root flatter its choice, so they confirm nothing. */
export class RootSearch {
  /** Both are in order of position. */
  readings: Reading[] = [];
  knots: Knot[] = [];
  private nextGame = 0;

  /** Games are asked for in multiples of `unit`. */
  constructor(
    private readonly axis: Axis,
    private readonly unit: number,
    private readonly measure: Measure,
  ) {}

  /** `known` are readings of the whole axis from other deals, which save as many games. */
  async find(levels: readonly Goal[], known: readonly Reading[] = []): Promise<this> {
    if (known.length > 0) this.add(known);
    else await this.play(this.scan(), "scan");
    for (const [round, parts] of ROUNDS.entries()) {
      const trials = levels.flatMap(({ target, search }) => {
        const games = (search * parts) / sum(ROUNDS);
        if (this.gamesNear(target) + games / 2 > search) return [];
        return this.worthTrying(target).map((position, _, all) => ({ position, games: games / all.length }));
      });
      if (trials.length > 0) await this.play(trials, `search ${round + 1} of ${ROUNDS.length}`);
    }
    return this;
  }

  /** The position that seems to come nearest a win rate. Those for 0 and 1 are the ends of what can be reached. */
  best(target: number): number {
    const { axis, knots } = this;
    const root = this.rootFor(target);
    if (root !== undefined) return axis.snap(root.position);
    const miss = ({ rate }: Knot): number => Math.abs(rate - target);
    const nearest = leastBy(knots, (knot) => miss(knot) + knot.error);
    // If an end of the axis does as well, the curve most likely goes on improving all the way to it.
    const ends = axis.kind === "choice" ? [] : [knots[0], knots[knots.length - 1]];
    const end = ends.find(
      (knot) => miss(knot) - miss(nearest) < HOPE * Math.hypot(knot.error, nearest.error),
    );
    return (end ?? nearest).position;
  }

  private rootFor(target: number): Knot | undefined {
    return this.axis.kind === "choice" || target === 0 || target === 1
      ? undefined
      : rootOf(this.knots, target);
  }

  private scan(): Trial[] {
    const { axis } = this;
    const length = axis.kind === "choice" ? axis.high + 1 : SCAN_POINTS;
    const positions = [
      ...new Set([...Array.from({ length }, (_, step) => axis.positionAt(step / (length - 1))), axis.start]),
    ];
    return positions.map((position) => ({
      position,
      games: SCAN_GAMES * Math.max(1, SCAN_POINTS / positions.length),
    }));
  }

  /** Only these let a search end early. A smooth curve seems surer than that, but real ones have small bumps. */
  private gamesNear(target: number): number {
    return sum(
      this.readings.map(({ games }, place) => (Math.abs(this.knots[place].rate - target) < NEAR ? games : 0)),
    );
  }

  private worthTrying(target: number): number[] {
    const { axis } = this;
    const root = this.rootFor(target);
    if (root === undefined) {
      const hopefulMiss = ({ rate, error }: Knot): number => Math.abs(rate - target) - HOPE * error;
      const [first, second] = this.knots
        .toSorted((a, b) => hopefulMiss(a) - hopefulMiss(b))
        .map(({ position }) => position);
      // The target is beyond every knot, but a peak may hide between the best two.
      return [first, axis.kind === "choice" ? second : axis.snap((first + second) / 2)];
    }
    const { position } = root;
    return axis.kind === "real"
      ? [axis.snap(position)]
      : [...new Set([Math.floor(position), Math.ceil(position)])];
  }

  /** Levels that want the same position share its games. */
  private async play(wanted: readonly Trial[], stage: string): Promise<void> {
    const most = new Map<number, number>();
    for (const { position, games } of wanted)
      most.set(position, Math.max(most.get(position) ?? 0, inSamples(games, this.unit)));
    // Each trial has deals of its own. Were they shared, so would their luck be, and it would not average out.
    const trials = Array.from(most, ([position, games]) => {
      this.nextGame += games;
      return { position, games, first: this.nextGame - games };
    });
    const rates = await this.measure(trials, stage);
    this.add(trials.map((trial, place) => ({ ...trial, rate: rates[place] })));
  }

  private add(readings: readonly Reading[]): void {
    const byPosition = new Map<number, Reading>();
    for (const { position, games, rate } of [...this.readings, ...readings]) {
      const earlier = byPosition.get(position) ?? { games: 0, rate };
      const total = earlier.games + games;
      byPosition.set(position, {
        position,
        games: total,
        rate: (earlier.rate * earlier.games + rate * games) / total,
      });
    }
    this.readings = [...byPosition.values()].sort((a, b) => a.position - b.position);
    this.knots = knotsOf(this.axis, this.readings);
  }
}
