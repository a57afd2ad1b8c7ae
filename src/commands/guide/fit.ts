// Fits the numbers of any card, by SPSA over whole numbers.
import type { NamedBlank } from "../../ai/guide/sheet.js";
import type { GuideNumbers } from "../../core/kit/guide.js";
import type { Random } from "../../core/random.js";
import { NumberClimber, type Point, spsa } from "../../stats/spsa.js";

export type Pair = readonly [GuideNumbers, GuideNumbers];

/** In steps, how far a pair with a typical lead moves each number. It falls over the search. */
const PACE = { first: 0.04, last: 0.012 };
/** The result is the mean of this last share of the rounds, which evens out their noise. */
const AVERAGED = 0.3;
/** A number with a smaller step is rounded before those rounds, so that the others can settle around it. */
const COARSE = 0.5;

interface Fitting {
  readonly blanks: readonly NamedBlank[];
  readonly start: GuideNumbers;
  readonly rounds: number;
  readonly pairs: number;
  readonly random: Random;
  /** For each pair, how much better its first card did than its second. */
  compare(pairs: readonly Pair[], round: number): Promise<number[]>;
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

export async function fitNumbers({
  blanks,
  start,
  rounds,
  pairs,
  random,
  compare,
}: Fitting): Promise<GuideNumbers> {
  const steps = blanks.map(({ step }) => step);
  const averaged = Math.ceil(AVERAGED * rounds);
  const pace = (progress: number): number => pairs * (PACE.first + (PACE.last - PACE.first) * progress);
  const climbers = blanks.map(
    ({ name, min, max }, place) =>
      new NumberClimber({ start: start[name], min, max, whole: true, size: () => steps[place], pace }),
  );
  const cardOf = (point: Point): GuideNumbers =>
    Object.fromEntries(blanks.map(({ name }, place) => [name, point[place]]));
  await spsa({
    climbers,
    steps: rounds,
    pairs,
    random,
    async compare(points, round) {
      const leads = await compare(
        points.map(([one, other]) => [cardOf(one), cardOf(other)]),
        round,
      );
      // Dividing by the leads' own size makes one pace serve every set of rules.
      const size = Math.sqrt(leads.reduce((sum, lead) => sum + lead * lead, 0) / pairs) || 1;
      return leads.map((lead) => lead / size);
    },
    afterStep(round) {
      const centres = climbers.map(({ centre }) => centre);
      keepTrends(blanks, centres);
      for (const [place, climber] of climbers.entries()) {
        const settles = round === rounds - averaged - 1 && steps[place] < COARSE;
        climber.centre = settles ? Math.round(centres[place]) : centres[place];
        if (settles) steps[place] = 0;
      }
    },
  });
  return cardOf(climbers.map((climber) => climber.settled(averaged)));
}
