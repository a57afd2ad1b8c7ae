// Finds a card's numbers: first those whose moves the expert values most, and from there those that win most.
import { blanksOf } from "../../ai/guide/follow.js";
import type { GuideNumbers, GuidePart } from "../../core/kit/guide.js";
import { Random, seedFromText } from "../../core/random.js";
import type { Lineup } from "../../run/experiment.js";
import type { Plan } from "../../run/plan.js";
import type { Run } from "../../run/run.js";
import type { WeightsSpec } from "../../run/spec.js";
import { job as distilling } from "./distil.job.js";
import { fitNumbers } from "./fit.js";
import type { Pair } from "./players.js";
import { job as polishing } from "./polish.job.js";

const DISTIL = { pairs: 24, games: 40, shareOfRounds: 0.3 };
/** A larger budget buys both more rounds and longer ones: as many games for each card as there are rounds. */
const POLISH_PAIRS = 64;
/** The share of the budget that decides where the polish begins. */
const RUN_OFF = 0.03;

interface Task {
  readonly part: GuidePart;
  /** Its one bot only names the card in a fault. */
  readonly lineup: Lineup;
  /** How many games share a deal. */
  readonly tries: number;
  readonly budget: number;
  /** Where the search begins. */
  readonly start: GuideNumbers;
  readonly weights?: WeightsSpec;
}

export async function findNumbers(
  run: Run,
  { part, lineup, tries, budget, start, weights }: Task,
): Promise<GuideNumbers> {
  if (budget === 0) return start;
  const blanks = blanksOf(part);
  const random = new Random(seedFromText(run.seed, "guide"));
  const rounds = Math.ceil(Math.sqrt(budget / (2 * POLISH_PAIRS)));
  const whole = (games: number): number => Math.ceil(games / tries) * tries;
  // Every stage has seeds of its own, so the run's own seed is still fresh when the card is measured.
  const cast = (label: string): Lineup & { tries: number; seed: string } => ({
    ...lineup,
    tries,
    seed: `${run.seed}/${label}`,
  });

  async function leadsOf(given: Plan, label: string, games: number, pairs: number): Promise<number[]> {
    const plan = (await run.adapter?.plan(given)) ?? given;
    const { tally } = await run.batch({ plan, label, games, unit: tries, unlisted: true });
    return Array.from({ length: pairs }, (_, place) => tally.sums[place]);
  }

  function play(pairs: readonly Pair[], games: number, stage: string, label: string): Promise<number[]> {
    const gamesEach = whole(games);
    const plan = polishing.plan({ ...cast(stage), options: { pairs, gamesEach } });
    return leadsOf(plan, label, gamesEach * pairs.length, pairs.length);
  }

  const lessons = Math.ceil(DISTIL.shareOfRounds * rounds);
  const distilled = await fitNumbers({
    blanks,
    start,
    rounds: lessons,
    pairs: DISTIL.pairs,
    random,
    compare(pairs, present, round) {
      const plan = distilling.plan({
        ...cast(`distil ${round}`),
        options: { pairs, present, weights: weights ?? null },
      });
      return leadsOf(plan, `distilling, ${round + 1} of ${lessons}`, DISTIL.games, pairs.length);
    },
  });
  // The expert's values assume that an expert plays on, which can mislead a card that remembers far less.
  const [lead] = await play([[distilled, start]], (RUN_OFF * budget) / 2, "run-off", "checking");
  return fitNumbers({
    blanks,
    start: lead >= 0 ? distilled : start,
    rounds,
    pairs: POLISH_PAIRS,
    random,
    compare: (pairs, _, round) =>
      play(pairs, rounds, `polish ${round}`, `polishing, ${round + 1} of ${rounds}`),
  });
}
