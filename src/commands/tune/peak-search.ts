// Finds the highest point of a noisy win rate over several axes at once. It knows nothing of games.
//
// It is SPSA (Spall): nudge every number up or down at once, play that against the opposite nudge on common
// deals, and move towards the winner. Choices have no up or down, so their options are drawn by their records.
import { mean } from "simple-statistics";
import type { Random } from "../../core/random.js";
import { type Axis, clamp } from "./axis.js";
import { inPairs } from "./budget.js";
import { leastBy } from "./curve.js";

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

/** The search along one axis. `progress` runs from 0 to 1. */
interface Climber {
  /** Two positions to compare. */
  nudge(random: Random, progress: number): [number, number];
  /** Each pair's first position won `lead` more than its second. */
  learn(results: readonly { pair: [number, number]; lead: number }[], progress: number): void;
  /** Its best guess, from the last `steps`. */
  settled(steps: number): number;
}

function shrinking({ first, last }: typeof NUDGE, progress: number): number {
  return first * Math.exp(Math.log(last / first) * progress);
}

function numberClimber(axis: Axis): Climber {
  let share = axis.shareOf(axis.start);
  const path: number[] = [];
  return {
    nudge(random, progress) {
      const size = shrinking(NUDGE, progress);
      let [down, up] = [axis.positionAt(share - size), axis.positionAt(share + size)];
      // Whole numbers that round to the same would never show a slope.
      if (down === up)
        [down, up] = axis.shareOf(up) < share ? [up, axis.snap(up + 1)] : [axis.snap(up - 1), up];
      return random.chance(0.5) ? [up, down] : [down, up];
    },
    learn(results, progress) {
      const size = shrinking(NUDGE, progress);
      const slope = mean(results.map(({ pair, lead }) => (Math.sign(pair[0] - pair[1]) * lead) / (2 * size)));
      share = clamp(share + clamp(shrinking(GAIN, progress) * slope, -size, size), 0, 1);
      path.push(share);
    },
    settled: (steps) => axis.positionAt(mean(path.slice(-steps))),
  };
}

function choiceClimber({ high }: Axis): Climber {
  const merits = Array.from({ length: high + 1 }, () => 0);
  const options = [...merits.keys()];
  // Adding Gumbel noise draws each option in proportion to the exponential of its merit.
  const draw = (random: Random): number => {
    const costs = merits.map((merit) => Math.log(-Math.log(random.fraction())) - merit);
    return leastBy(options, (option) => costs[option]);
  };
  return {
    nudge: (random) => [draw(random), draw(random)],
    learn(results) {
      for (const { pair, lead } of results) {
        merits[pair[0]] += (CHOICE_GAIN * lead) / NUDGES;
        merits[pair[1]] -= (CHOICE_GAIN * lead) / NUDGES;
      }
    },
    settled: () => leastBy(options, (option) => -merits[option]),
  };
}

function distinct(settings: readonly Setting[]): Setting[] {
  return [...new Map(settings.map((setting) => [setting.join(), setting])).values()];
}

/** The setting that seems strongest after about `games` games. Its rate is not returned: it would flatter it. */
export async function findPeak(
  axes: readonly Axis[],
  games: number,
  random: Random,
  measure: MeasureSettings,
): Promise<Setting> {
  let first = 0;
  const play = async (settings: readonly Setting[], total: number, stage: string): Promise<number[]> => {
    const played = distinct(settings);
    const each = inPairs(total / played.length);
    const rates = await measure(played, each, first, stage);
    first += each;
    return settings.map((setting) => rates[played.findIndex((other) => other.join() === setting.join())]);
  };

  const climbers = axes.map((axis) => (axis.kind === "choice" ? choiceClimber(axis) : numberClimber(axis)));
  const tried: { setting: Setting; rate: number }[] = [];
  for (let step = 0; step < STEPS; step++) {
    const progress = step / (STEPS - 1);
    const nudges = Array.from({ length: NUDGES }, () =>
      climbers.map((climber) => climber.nudge(random, progress)),
    );
    const settings = nudges.flatMap((pairs) => [0, 1].map((side) => pairs.map((pair) => pair[side])));
    const rates = await play(settings, (games * (1 - RACE_SHARE)) / STEPS, `search ${step + 1} of ${STEPS}`);
    for (const [axis, climber] of climbers.entries()) {
      const results = nudges.map((pairs, nudge) => ({
        pair: pairs[axis],
        lead: rates[2 * nudge] - rates[2 * nudge + 1],
      }));
      climber.learn(results, progress);
    }
    tried.push(...settings.map((setting, index) => ({ setting, rate: rates[index] })));
  }

  // The best settings seen race too, in case the climb passed a higher hill than the one it settled on.
  let racers = distinct([
    ...SETTLING.map((steps) => climbers.map((climber) => climber.settled(steps))),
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
