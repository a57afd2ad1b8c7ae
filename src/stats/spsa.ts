// Simultaneous perturbation (Spall's SPSA) climbs a noisy measure along many axes at once. Each step nudges every axis up
// or down, tries that against the opposite nudge, and moves towards the better of the two.

/** A position on each axis. */
export type Point = readonly number[];

/** One axis's part in a pair of points, of which the first did better by `lead`. */
export interface Trial {
  readonly pair: readonly [number, number];
  readonly lead: number;
}

interface Coin {
  fraction(): number;
}

/** The search along one axis. `progress` runs from 0 to 1. */
export interface Climber {
  /** Two positions to compare. */
  nudge(random: Coin, progress: number): [number, number];
  learn(trials: readonly Trial[], progress: number): void;
}

export interface NumberAxis {
  readonly start: number;
  readonly min: number;
  readonly max: number;
  /** Whether only whole numbers can be tried. */
  readonly whole?: boolean;
  /** How far a nudge goes each way. */
  size(progress: number): number;
  /** How far, in nudges, a step moves if the higher position leads by 1. No step is longer than a nudge. */
  pace(progress: number): number;
}

export class NumberClimber implements Climber {
  /** After each step. The last may be changed before the next. */
  readonly path: number[];

  constructor(private readonly axis: NumberAxis) {
    this.path = [axis.start];
  }

  get centre(): number {
    return this.path[this.path.length - 1];
  }

  set centre(position: number) {
    this.path[this.path.length - 1] = position;
  }

  nudge(random: Coin, progress: number): [number, number] {
    const shift = (random.fraction() < 0.5 ? 1 : -1) * this.axis.size(progress);
    // With this dither the whole numbers that are tried average to the centre, fraction and all.
    const centre = this.centre + (this.axis.whole ? random.fraction() - 0.5 : 0);
    return [this.allowed(centre + shift), this.allowed(centre - shift)];
  }

  learn(trials: readonly Trial[], progress: number): void {
    const size = this.axis.size(progress);
    const pull =
      trials.reduce((sum, { pair, lead }) => sum + (lead * (pair[0] - pair[1])) / 2, 0) / trials.length;
    const move = Math.max(-size, Math.min(size, this.axis.pace(progress) * pull));
    this.path.push(this.within(this.centre + move));
  }

  /** The centre wanders around the peak, so its mean over the last `steps` is nearer than any one of its places. */
  settled(steps: number): number {
    const last = this.path.slice(-steps);
    return this.allowed(last.reduce((sum, position) => sum + position) / last.length);
  }

  private within(position: number): number {
    return Math.max(this.axis.min, Math.min(this.axis.max, position));
  }

  private allowed(position: number): number {
    // Adding 0 turns -0 into 0.
    return this.within(this.axis.whole ? Math.round(position) + 0 : position);
  }
}

export interface Climb {
  readonly climbers: readonly Climber[];
  readonly steps: number;
  /** Pairs in each step, which can be tried side by side. */
  readonly pairs: number;
  readonly random: Coin;
  /** For each pair, how much better its first point did than its second. */
  compare(pairs: readonly (readonly [Point, Point])[], step: number): Promise<number[]>;
  afterStep?(step: number): void;
}

/** The climbers hold the result. */
export async function spsa({ climbers, steps, pairs, random, compare, afterStep }: Climb): Promise<void> {
  for (let step = 0; step < steps; step++) {
    const progress = step / Math.max(1, steps - 1);
    const nudges = Array.from({ length: pairs }, () =>
      climbers.map((climber) => climber.nudge(random, progress)),
    );
    const leads = await compare(
      nudges.map((nudge) => [nudge.map(([first]) => first), nudge.map(([, second]) => second)]),
      step,
    );
    for (const [axis, climber] of climbers.entries())
      climber.learn(
        nudges.map((nudge, pair) => ({ pair: nudge[axis], lead: leads[pair] })),
        progress,
      );
    afterStep?.(step);
  }
}
