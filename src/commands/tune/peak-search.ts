// Finds the highest point of a noisy win rate over several axes at once. It knows nothing of games.
//
// Numbers climb by SPSA, and the likeliest settings then race. Choices have no up or down, so their options are drawn
// by their records.
import type { Random } from "../../core/random.js";
import { type Climber, NumberClimber, spsa } from "../../stats/spsa.js";
import type { Axis } from "./axis.js";
import { leastBy } from "./curve.js";
import { inSamples } from "./targets.js";

const STEPS = 48;
/** Each step averages several nudges, which can be played side by side. */
const NUDGES = 3;
/** Axes run from 0 to 1 here, as win rates do, so these suit every bot. Both shrink evenly. */
const NUDGE = { first: 0.2, last: 0.07 };
const GAIN = { first: 0.3, last: 0.08 };
/** An option that wins 10 points more than the others becomes this much likelier in each step, in log odds. */
const CHOICE_GAIN = 0.4 / 0.1;
/** The centre wanders around the peak, so its mean over the last steps is nearer than any one of its places. */
const SETTLING = [STEPS / 3, STEPS / 2, 1];
/** The share of the games that the likeliest settings race for at the end, and how many run in each heat. */
const RACE_SHARE = 0.15;
const HEATS = [6, 3];

/** A position on each axis. */
export type Setting = readonly number[];

/** Plays every setting on the same deals, from game number `first`, and gives their win rates. */
export type MeasureSettings = (
  settings: readonly Setting[],
  games: number,
  first: number,
  stage: string,
) => Promise<number[]>;

/** It climbs by shares of an axis. `settled` is its best guess, from the last `steps`. */
type Settling = Climber & { settled(steps: number): number };

function shrinking({ first, last }: typeof NUDGE, progress: number): number {
  return first * Math.exp(Math.log(last / first) * progress);
}

function numberClimber(axis: Axis): Settling {
  // Whole numbers that round to the same would never show a slope.
  const least = axis.kind === "integer" ? 0.6 / (axis.high - axis.low) : 0;
  const size = (progress: number): number => Math.max(least, shrinking(NUDGE, progress));
  const pace = (progress: number): number => shrinking(GAIN, progress) / (2 * size(progress) ** 2);
  return new NumberClimber({ start: axis.shareOf(axis.start), min: 0, max: 1, size, pace });
}

function choiceClimber({ high }: Axis): Settling {
  const merits = Array.from({ length: high + 1 }, () => 0);
  const likeliest = (costs: readonly number[]): number =>
    leastBy([...merits.keys()], (option) => costs[option]) / high;
  // Adding Gumbel noise draws each option in proportion to the exponential of its merit.
  const draw = (random: Pick<Random, "fraction">): number =>
    likeliest(merits.map((merit) => Math.log(-Math.log(random.fraction())) - merit));
  return {
    nudge: (random) => [draw(random), draw(random)],
    learn(trials) {
      for (const { pair, lead } of trials) {
        merits[Math.round(pair[0] * high)] += (CHOICE_GAIN * lead) / NUDGES;
        merits[Math.round(pair[1] * high)] -= (CHOICE_GAIN * lead) / NUDGES;
      }
    },
    settled: () => likeliest(merits.map((merit) => -merit)),
  };
}

function distinct(settings: readonly Setting[]): Setting[] {
  return [...new Map(settings.map((setting) => [setting.join(), setting])).values()];
}

/** The setting that seems strongest after about `games` games. Its rate is not returned: it would flatter it. */
export async function findPeak(
  axes: readonly Axis[],
  games: number,
  unit: number,
  random: Random,
  measure: MeasureSettings,
): Promise<Setting> {
  let first = 0;
  const play = async (settings: readonly Setting[], total: number, stage: string): Promise<number[]> => {
    const played = distinct(settings);
    const each = inSamples(total / played.length, unit);
    const rates = await measure(played, each, first, stage);
    first += each;
    return settings.map((setting) => rates[played.findIndex((other) => other.join() === setting.join())]);
  };

  const climbers = axes.map((axis) => (axis.kind === "choice" ? choiceClimber(axis) : numberClimber(axis)));
  const tried: { setting: Setting; rate: number }[] = [];
  const settingAt = (shares: readonly number[]): Setting =>
    shares.map((share, axis) => axes[axis].positionAt(share));
  await spsa({
    climbers,
    steps: STEPS,
    pairs: NUDGES,
    random,
    async compare(pairs, step) {
      const settings = pairs.flat().map(settingAt);
      const rates = await play(
        settings,
        (games * (1 - RACE_SHARE)) / STEPS,
        `search ${step + 1} of ${STEPS}`,
      );
      tried.push(...settings.map((setting, index) => ({ setting, rate: rates[index] })));
      return pairs.map((_, pair) => rates[2 * pair] - rates[2 * pair + 1]);
    },
  });

  // The best settings seen race too, in case the climb passed a higher hill than the one it settled on.
  let racers = distinct([
    ...SETTLING.map((steps) => settingAt(climbers.map((climber) => climber.settled(steps)))),
    ...tried.sort((a, b) => b.rate - a.rate).map(({ setting }) => setting),
  ]);
  const scores = new Map<Setting, number>();
  for (const places of HEATS) {
    racers = racers.slice(0, places);
    const rates = await play(racers, (games * RACE_SHARE) / HEATS.length, `race of ${racers.length}`);
    for (const [index, racer] of racers.entries())
      scores.set(racer, (scores.get(racer) ?? 0) + rates[index] / racers.length);
    racers.sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
  }
  return racers[0];
}
