// The speed of one piece of work against another. They take turns, so that a slow spell of the machine
// falls on both, and the figure is the median of the repeats' ratios.
import { median } from "simple-statistics";
import { type Figure, percent, type Row, rounded, type Settings } from "./row.js";

const DEFAULT_REPEATS = 3;
/** A trial run is long enough to size the real ones by once it takes this share of their time. */
const TRIAL_SHARE = 0.25;
const MOST_GROWTH = 20;
/** The seed of the runs that only find a size. */
export const TRIAL = "trial";

export interface Timed {
  /** How many of the work's `unit` were done. */
  readonly count: number;
  readonly seconds: number;
}

export interface Work {
  /** What is counted, such as "games". */
  readonly unit: string;
  /** About how long one run should take. */
  readonly seconds: number;
  /** A size that takes well under a second. */
  readonly firstSize: number;
  /** Does `size` of the work. Each repeat has a `seed` of its own. */
  run(size: number, seed: string, settings: Settings): Promise<Timed>;
}

interface RatioRow extends Partial<Pick<Figure, "format" | "atLeast">> {
  readonly name: string;
  readonly what: string;
  readonly work: Work;
  readonly against: Work;
  readonly repeats?: number;
  /** Throws if the two are not fit to be compared. */
  readonly check?: () => void | Promise<void>;
}

async function sizeOf(work: Work, settings: Settings): Promise<number> {
  for (let size = work.firstSize; ; ) {
    const { seconds } = await work.run(size, TRIAL, settings);
    const growth = work.seconds / seconds;
    if (seconds >= Math.min(1, work.seconds * TRIAL_SHARE)) return Math.ceil(size * growth);
    size = Math.ceil(size * Math.min(MOST_GROWTH, growth, 2 / seconds));
  }
}

/** Gives a function that runs `work` once, and returns its rate. */
async function pacer(work: Work, settings: Settings): Promise<(seed: string) => Promise<number>> {
  let size = await sizeOf(work, settings);
  return async (seed) => {
    const { count, seconds } = await work.run(size, seed, settings);
    // A trial includes the compiler's warm-up, so it gives too small a size.
    size = Math.ceil((size * work.seconds) / seconds);
    return count / seconds;
  };
}

export function ratioRow(row: RatioRow): Row {
  const { name, what, work, against, atLeast, format = percent } = row;
  return {
    name,
    async measure(settings) {
      await row.check?.();
      const sides = [await pacer(work, settings), await pacer(against, settings)];
      const rates: number[][] = [[], []];
      for (let repeat = 0; repeat < (settings.repeats ?? row.repeats ?? DEFAULT_REPEATS); repeat++) {
        for (const side of repeat % 2 === 0 ? [0, 1] : [1, 0]) {
          rates[side].push(await sides[side](`speed ${repeat}`));
        }
      }
      const ratios = rates[0].map((rate, repeat) => rate / rates[1][repeat]);
      const [ours, theirs] = rates.map((side) => rounded(median(side)));
      const detail = `${ours} ${work.unit} against ${theirs} ${against.unit} a second`;
      const range = [Math.min(...ratios), Math.max(...ratios)] as const;
      return [{ what, value: median(ratios), range, format, atLeast, detail }];
    },
  };
}
