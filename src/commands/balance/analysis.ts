// `balance`: what each set of house rules does to the game.
import { InputError } from "../../core/errors.js";
import { requireRedeal } from "../../core/history.js";
import { findPart } from "../../core/kit/kit.js";
import type { SettingValues } from "../../core/settings.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { loadKit, ownStrategies } from "../../run/load/load.js";
import { resolveBots, resolveOpponent, resolveYardstick } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { loadSolver } from "../../run/load/solver.js";
import type { Run } from "../../run/run.js";
import { type BotSpec, type GameSpec, gameKey } from "../../run/spec.js";
import { notePairing } from "../experiment/pairing.js";
import { seededSchedule } from "../experiment/play-batch.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { evaluatorFor } from "../simulation/evaluator.js";
import { adaptDuring } from "../train/adapt.js";
import { job as watching } from "./character.job.js";
import { job as climbing } from "./ladder.job.js";
import { differenceOf, estimateOf, type Measure, measuresOf, TRAITS, type Trait } from "./measures.js";
import { type BalanceRequest, DEFAULT_ADAPT_BUDGET } from "./options.js";
import { readVariants, type Variant } from "./variants.js";

export const VARIANTS_FILE = "variants.csv";
const ROLLED_OUT =
  "This game has no evaluator, so a choice matters only if a few rollouts show a lead beyond their noise. That share runs low.";

export interface VariantMeasure extends Omit<Measure, "figure"> {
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
  readonly ladder: readonly { bot: string; winRate: number; winRateLow: number; winRateHigh: number }[];
  readonly measures: readonly VariantMeasure[];
};

export interface BalanceFindings {
  /** For each bot under each variant. */
  readonly games: number;
  readonly opponent?: string;
  /** The rung that skill is measured from. */
  readonly simpleBot: string;
  /** The base rules come first. */
  readonly variants: readonly VariantResult[];
}

export type BalanceResult = BalanceFindings & RunSummary;

interface Cast {
  readonly bots: readonly BotSpec[];
  readonly opponent?: BotSpec;
  readonly simple: number;
  readonly games: number;
}

async function defaultLadder(game: GameSpec): Promise<string[]> {
  const named = (await loadKit(game)).players?.ladder;
  const own = async (): Promise<string[]> => [
    ...(await ownStrategies(game)).map(({ name }) => name),
    "rollout",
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

async function measure(
  run: Run,
  variant: Variant,
  { bots, opponent, simple, games }: Cast,
): Promise<Measure[]> {
  const { spec } = variant.game;
  const schedule = seededSchedule(variant.game, games);
  const { weights = null } = await evaluatorFor(run, spec, await loadEvaluator(spec));
  const top = bots[bots.length - 1];
  const shared = { game: spec, seed: run.seed };
  const options = { weights, solves: await canSolve(run, variant) };
  const ladder = climbing.plan({ ...shared, bots, opponent, tries: schedule.tries, options: {} });
  // Swapping the seats of one bot would only repeat the game, so each of these has its own deal.
  const character = watching.plan({ ...shared, bots: [top], opponent: opponent && top, tries: 1, options });
  const [climbed, watched] = await run.batches(variant.name, [
    { plan: ladder, label: variant.name, games: schedule.games, unit: schedule.unit },
    { plan: character, label: variant.name, games: schedule.games, unit: 1 },
  ]);
  return measuresOf(
    bots.map(({ label }) => label),
    simple,
    climbed.tally,
    watched.tally,
  );
}

function summarize(
  { name, game }: Variant,
  own: readonly Measure[],
  base: readonly Measure[],
  comparisons: number,
): VariantResult {
  const measures = own.map((one): VariantMeasure => {
    const { figure: _, ...about } = one;
    const before = own === base ? undefined : base.find(({ title }) => title === one.title);
    return { ...about, ...estimateOf(one), change: before && differenceOf(one, before, comparisons) };
  });
  const ladder = measures
    .filter(({ isRung }) => isRung)
    .map(({ name: bot, value, low, high }) => ({ bot, winRate: value, winRateLow: low, winRateHigh: high }));
  const traits = Object.entries(TRAITS).map(([trait, { title }]) => [
    trait,
    measures.find((one) => one.title === title)?.value ?? null,
  ]);
  return { name, rules: game.spec.rules, ladder, ...Object.fromEntries(traits), measures };
}

export async function planBalance(options: BalanceRequest): Promise<Analysis<BalanceFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const variants = readVariants(game, options.variant);
  requireRedeal(game.game, game.game.create(game.spec.rules));
  const bots = await resolveBots(
    options.ladder ?? (await defaultLadder(game.spec)),
    game.spec,
    options.allowCode,
  );
  if (bots.length < 2) throw new InputError("a ladder needs two rungs or more: give --ladder once for each.");
  const opponent = await resolveOpponent(undefined, game.spec);
  const yardstick = await resolveYardstick(game.spec);
  const simple = Math.max(
    0,
    bots.slice(0, -1).findIndex(({ label }) => label === yardstick.label),
  );
  const schedule = seededSchedule(game, options.games);
  const { games } = schedule;
  const budget = options.adaptBudget ?? (options.adapt ? 1 : DEFAULT_ADAPT_BUDGET);
  if (options.adapt && budget === 0) throw new InputError("--adapt does not go with --adapt-budget 0.");

  return {
    command: "balance",
    game,
    bots,
    opponent,
    settings: { variants: variants.map(({ name, game }) => [name, gameKey(game.spec)]), budget },
    files: [VARIANTS_FILE],
    async execute(run) {
      notePairing(run, options, schedule);
      if ((await findPart(await loadKit(game.spec), "evaluator")) === undefined) run.note(ROLLED_OUT);
      if (budget > 0) adaptDuring(run, budget);
      const measured: Measure[][] = [];
      for (const variant of variants)
        measured.push(await measure(run, variant, { bots, opponent, simple, games }));
      const comparisons = measured.slice(1).flat().length;
      return {
        games,
        opponent: opponent?.label,
        simpleBot: bots[simple].label,
        variants: variants.map((variant, place) =>
          summarize(variant, measured[place], measured[0], comparisons),
        ),
      };
    },
  };
}
