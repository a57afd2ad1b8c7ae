// Simultaneous perturbation (SPSA) over whole numbers. Each round tries pairs of cards that differ from the present
// one in every number at once, in opposite directions, and moves towards the better of each pair.
import type { Blank, GuideNumbers } from "../../core/kit/guide.js";
import type { Random } from "../../core/random.js";

export type Pair = readonly [GuideNumbers, GuideNumbers];
type NamedBlank = Required<Blank> & { readonly name: string };

/** In steps, how far a pair with a typical lead moves each number. It falls over the search. */
const PACE = { first: 0.04, last: 0.012 };
/** The result is the mean of this last share of the rounds, which evens out their noise. */
const AVERAGED = 0.3;
/** A number with a smaller step is rounded before those rounds, so that the others can settle around it. */
const COARSE = 0.5;

export interface Search {
  readonly blanks: readonly NamedBlank[];
  readonly start: GuideNumbers;
  readonly rounds: number;
  readonly pairs: number;
  readonly random: Random;
  /** For each pair, how much better its first card did than its second. `present` is the card between them. */
  compare(pairs: readonly Pair[], present: GuideNumbers, round: number): Promise<number[]>;
}

function within({ min, max }: NamedBlank, value: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Pools neighbours that go against their table's trend into their mean. */
function keepTrends(blanks: readonly NamedBlank[], values: number[]): void {
  for (let last = 1; last < blanks.length; last++) {
    for (let first = last; blanks[first].trend * (values[first] - values[first - 1]) < 0; ) {
      const pooled = values.slice(--first, last + 1);
      values.fill(pooled.reduce((sum, value) => sum + value) / pooled.length, first, last + 1);
    }
  }
}

export function rounded(blanks: readonly NamedBlank[], valueAt: (place: number) => number): GuideNumbers {
  // Adding 0 turns -0 into 0.
  return Object.fromEntries(
    blanks.map((blank, place) => [blank.name, within(blank, Math.round(valueAt(place))) + 0]),
  );
}

export async function spsa({ blanks, start, rounds, pairs, random, compare }: Search): Promise<GuideNumbers> {
  const values = blanks.map(({ name }) => start[name]);
  const steps = blanks.map(({ step }) => step);
  const sums = blanks.map(() => 0);
  const averaged = Math.ceil(AVERAGED * rounds);
  const drawPair = (): Pair => {
    const shifts = steps.map((step) => (random.chance(0.5) ? step : -step));
    // With this dither a card's numbers average to the values, fractions and all.
    const centre = values.map((value) => value + random.fraction() - 0.5);
    return [
      rounded(blanks, (at) => centre[at] + shifts[at]),
      rounded(blanks, (at) => centre[at] - shifts[at]),
    ];
  };

  for (let round = 0; round < rounds; round++) {
    if (round === rounds - averaged) {
      for (const [place, step] of steps.entries())
        if (step < COARSE) [values[place], steps[place]] = [Math.round(values[place]), 0];
    }
    const tried = Array.from({ length: pairs }, drawPair);
    const leads = await compare(
      tried,
      rounded(blanks, (place) => values[place]),
      round,
    );
    // Dividing by the leads' own size makes one pace serve every measure and every set of rules.
    const size = Math.sqrt(leads.reduce((sum, lead) => sum + lead * lead, 0) / pairs) || 1;
    const pace = PACE.first + ((PACE.last - PACE.first) * round) / rounds;
    for (const [place, blank] of blanks.entries()) {
      const pull = tried.reduce(
        (sum, [one, other], pair) => sum + leads[pair] * (one[blank.name] - other[blank.name]),
        0,
      );
      values[place] = within(blank, values[place] + (pace * pull) / (2 * size));
    }
    keepTrends(blanks, values);
    if (round >= rounds - averaged) for (const [place, value] of values.entries()) sums[place] += value;
  }
  return rounded(blanks, (place) => sums[place] / averaged);
}
