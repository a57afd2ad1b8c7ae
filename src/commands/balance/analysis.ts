// `balance`: what each set of house rules does to the game.

import { InputError } from "../../core/errors.js";
import { findPart } from "../../core/kit/kit.js";
import { requireRedeal } from "../../core/positions/history.js";
import { seatsOf } from "../../core/seats.js";
import type { SettingValues } from "../../core/settings.js";
import type { Fields } from "../../report/figure.js";
import { Interrupted } from "../../run/batch.js";
import { seededSchedule } from "../../run/deals/schedule.js";
import { type Arm, playTogether } from "../../run/experiment.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { loadKit, ownStrategies } from "../../run/load/load.js";
import { resolveBot, resolveBots, resolveYardstick } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { loadSolver } from "../../run/load/solver.js";
import type { Run } from "../../run/run.js";
import { type BotSpec, type GameSpec, gameKey } from "../../run/spec.js";
import type { Estimate } from "../../stats/estimate.js";
import { GROUPS } from "../../stats/jackknife.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { evaluatorFor } from "../simulation/evaluator.js";
import { resolveOpponents } from "../simulation/opponents.js";
import { adaptDuring } from "../train/adapt.js";
import { job as watching } from "./character.job.js";
import { job as climbing } from "./ladder.job.js";
import {
  counterpartOf,
  differenceOf,
  type Measure,
  measuresOf,
  type Observed,
  TRAITS,
  type Trait,
} from "./measures.js";
import type { BalanceRequest } from "./options.js";
import { readVariants, type Variant } from "./variants.js";

export const VARIANTS_FILE = "variants.csv";

export interface VariantMeasure extends Omit<Measure, "figure" | "estimate" | "seats"> {
  readonly isShare: boolean;
  readonly value: number;
  readonly low: number;
  readonly high: number;
  /** From the base rules. The intervals of all the run's changes hold together, 95 times in 100. */
  readonly change?: { readonly value: number; readonly low: number; readonly high: number };
}

/** A trait is null where the game has none, or too few cases came up. `measures` has the intervals. */
export type VariantResult = Readonly<Record<Trait, number | null>> & {
  readonly name: string;
  readonly rules: SettingValues;
  readonly seats: number;
  /** In a game of several players, the win rate of each of equal players. */
  readonly fairShare?: number;
  readonly ladder: readonly (Fields<"winRate"> & { readonly bot: string })[];
  readonly measures: readonly VariantMeasure[];
};

export interface BalanceFindings {
  /** For each bot under the base rules. A larger table rounds it up to whole deals. */
  readonly games: number;
  readonly opponent?: string;
  /** The rung that skill is measured from. */
  readonly simpleBot: string;
  /** Whose games the measures after skill are of. */
  readonly watchedBot: string;
  /** Whose play the chances assume, by which choices are weighed and a player is behind. */
  readonly assumes: string;
  /** The base rules come first. */
  readonly variants: readonly VariantResult[];
}

export type BalanceResult = BalanceFindings & RunSummary;

async function defaultLadder(game: GameSpec, mayTrain: boolean): Promise<string[]> {
  const named = (await loadKit(game)).players?.ladder;
  const own = async (): Promise<string[]> => [
    ...(await ownStrategies(game)).map(({ name }) => name),
    mayTrain ? "expert" : "rollout",
  ];
  return [...new Set(["random", ...(named ?? (await own()))])];
}

async function canSolve(run: Run, { name, game }: Variant): Promise<boolean> {
  if ((await findPart(await loadKit(game.spec), "solver")) === undefined) return false;
  try {
    await loadSolver(game.spec);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    run.note(`${name} is not solved: ${error.message}`);
    return false;
  }
}

/** A level's setting depends on the size of the table, so each size has its own bots. */
async function laddersOf(
  variants: readonly Variant[],
  options: BalanceRequest,
  mayTrain: boolean,
): Promise<Arm[]> {
  const rungs = options.ladder ?? (await defaultLadder(variants[0].game.spec, mayTrain));
  if (rungs.length < 2)
    throw new InputError("a ladder needs two rungs or more: give --ladder once for each.");
  const bySeats = new Map<number, BotSpec[]>();
  const arms: Arm[] = [];
  for (const { name, game } of variants) {
    const seats = seatsOf(game.game, game.spec.rules);
    const bots = bySeats.get(seats) ?? (await resolveBots(rungs, game.spec, options.allowCode));
    bySeats.set(seats, bots);
    arms.push({
      label: name,
      game: game.spec,
      bots,
      ...(await resolveOpponents(undefined, game)),
      // The intervals need a deal in each of their groups.
      schedule: seededSchedule(game, Math.max(options.games, GROUPS * seats)),
      job: (fields) => climbing.plan({ ...fields, options: {} }),
    });
  }
  return arms;
}

/** Games of the top rung in every seat are most of the work, so the default one plays them in its quick setting. */
async function quickSettingOf(top: BotSpec, game: GameSpec): Promise<BotSpec | undefined> {
  const quick = (await findPart(await loadKit(game), "evaluator"))?.bot;
  return quick?.startsWith(`${top.label}:`) ? resolveBot(quick, game) : undefined;
}

async function observe(
  run: Run,
  variant: Variant,
  ladder: Arm,
  simple: number,
  quick?: BotSpec,
): Promise<Observed> {
  const { game, bots, opponent, schedule } = ladder;
  const { weights = null, assumes } = await evaluatorFor(run, game, await loadEvaluator(game));
  const options = { weights, solves: await canSolve(run, variant) };
  const top = quick ?? bots[bots.length - 1];
  const character: Arm = {
    ...ladder,
    bots: [top],
    opponent: opponent && top,
    // Moving one bot round the seats would only repeat the game, so each of these has its own deal.
    schedule: { games: schedule.games, tries: 1, unit: 1 },
    job: (fields) => watching.plan({ ...fields, options }),
  };
  const [climbed, watched] = await playTogether(run, variant.name, [ladder, character]);
  return {
    bots: bots.map(({ label }) => label),
    simple,
    assumes,
    seats: climbed.seats,
    ladder: climbed.tally,
    character: watched.tally,
  };
}

function bare({ value, low, high }: Estimate): Omit<Estimate, "unit"> {
  return { value, low, high };
}

function summarize(
  { name, game }: Variant,
  own: readonly Measure[],
  base: readonly Measure[],
  comparisons: number,
): VariantResult {
  const seats = seatsOf(game.game, game.spec.rules);
  const measures = own.map((one): VariantMeasure => {
    const { figure: _, seats: __, estimate, ...about } = one;
    const before = own === base ? undefined : counterpartOf(one, base);
    return {
      ...about,
      isShare: one.kind === "share",
      ...bare(estimate),
      change: before && bare(differenceOf(one, before, comparisons)),
    };
  });
  const ladder = measures
    .filter(({ isRung }) => isRung)
    .map(({ name: bot, value, low, high }) => ({ bot, winRate: value, winRateLow: low, winRateHigh: high }));
  const traits = Object.entries(TRAITS).map(([trait, { title }]) => [
    trait,
    measures.find((one) => one.title === title)?.value ?? null,
  ]);
  return {
    name,
    rules: game.spec.rules,
    seats,
    ...(seats > 1 && { fairShare: 1 / seats }),
    ladder,
    ...Object.fromEntries(traits),
    measures,
  };
}

export async function planBalance(options: BalanceRequest): Promise<Analysis<BalanceFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const variants = readVariants(game, options.variant);
  requireRedeal(game.game, game.game.create(game.spec.rules));
  const { adapt, adaptBudget: budget } = options;
  if (adapt && budget === 0) throw new InputError("--adapt does not go with --adapt-budget 0.");
  const skipTraining = budget === 0 || (options.skipTraining ?? Boolean(process.env.CARDLAB_SKIP_TRAINING));
  const ladders = await laddersOf(variants, options, !skipTraining);
  const [{ bots, opponent, schedule }] = ladders;
  const top = bots[bots.length - 1];
  const quick = options.ladder === undefined ? await quickSettingOf(top, game.spec) : undefined;
  const yardstick = await resolveYardstick(game.spec);
  const simple = Math.max(
    0,
    bots.slice(0, -1).findIndex(({ label }) => label === yardstick.label),
  );

  return {
    command: "balance",
    game,
    bots,
    opponent,
    settings: { variants: variants.map(({ name, game }) => [name, gameKey(game.spec)]), budget },
    files: [VARIANTS_FILE],
    async execute(run) {
      if (budget !== 1) adaptDuring(run, { adapt, skipTraining, budget: budget || 1 });
      const observed: Observed[] = [];
      try {
        for (const [place, variant] of variants.entries())
          observed.push(await observe(run, variant, ladders[place], simple, quick));
      } catch (error) {
        // The variants that were finished make a partial result.
        if (!(error instanceof Interrupted) || observed.length === 0) throw error;
        run.partial = true;
      }
      const withLeads = observed.some(({ seats }) => seats > 2);
      const measured = observed.map((each) => measuresOf(each, withLeads));
      const comparisons = measured
        .slice(1)
        .flat()
        .filter((one) => counterpartOf(one, measured[0])).length;
      return {
        games: schedule.games,
        opponent: opponent?.label,
        assumes: observed[0].assumes,
        simpleBot: bots[simple].label,
        watchedBot: (quick ?? top).label,
        variants: measured.map((own, place) => summarize(variants[place], own, measured[0], comparisons)),
      };
    },
  };
}
