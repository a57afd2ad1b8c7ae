// `balance`: what each set of house rules does to the game.

import { at, InputError } from "../../core/errors.js";
import { findPart } from "../../core/kit/kit.js";
import { quote } from "../../core/notation.js";
import { requireRedeal } from "../../core/positions/history.js";
import { seatsOf } from "../../core/seats.js";
import { Interrupted } from "../../run/batch.js";
import { seededSchedule } from "../../run/deals/schedule.js";
import { type Arm, playTogether } from "../../run/experiment.js";
import { parsePairs } from "../../run/input/settings.js";
import { loadKit, ownStrategies } from "../../run/load/load.js";
import { resolveBot, resolveBots, resolveYardstick } from "../../run/load/resolve-bot.js";
import { type ResolvedGame, resolveGame, withRules } from "../../run/load/resolve-game.js";
import { loadSolver } from "../../run/load/solver.js";
import type { Run } from "../../run/run.js";
import { type BotSpec, type GameSpec, gameKey } from "../../run/spec.js";
import type { Flat } from "../../stats/estimate.js";
import { GROUPS } from "../../stats/jackknife.js";
import type { Analysis, ResultOf } from "../simulation/analysis.js";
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
import type { BalanceRequest, VariantInput } from "./options.js";

export const VARIANTS_FILE = "variants.csv";
const BASE = "base";
const MOST_VARIANTS = 12;

interface Variant {
  readonly name: string;
  readonly game: ResolvedGame;
}

export type MeasuredVariant = ReturnType<typeof summarize>;
export type VariantResult = Flat<MeasuredVariant>;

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
  readonly variants: readonly MeasuredVariant[];
}

export type BalanceResult = ResultOf<BalanceFindings>;

/** Rules that are given without a name are their own name. */
function split(given: VariantInput): Exclude<VariantInput, string> {
  if (typeof given !== "string") return given;
  const colon = given.indexOf(":");
  return { name: (colon < 0 ? given : given.slice(0, colon)).trim(), rules: given.slice(colon + 1) };
}

/** The base rules, and then each variant, whose switches are laid over them. */
function readVariants(base: ResolvedGame, given: readonly VariantInput[]): Variant[] {
  if (given.length === 0 || given.length > MOST_VARIANTS)
    throw new InputError(`give 1 to ${MOST_VARIANTS} variants, each as --variant NAME:k=v,...`);
  const variants: Variant[] = [{ name: BASE, game: base }];
  for (const { name, rules } of given.map(split)) {
    if (typeof name !== "string" || name === "" || !rules)
      throw new InputError("a variant needs a name and some rules, as in --variant NAME:k=v,...");
    if (variants.some((variant) => variant.name === name)) {
      const cause = name === BASE ? "is the name of --rules alone" : "names two variants";
      throw new InputError(`${quote(name)} ${cause}. Choose another.`);
    }
    const changes = (): ResolvedGame =>
      withRules(base, typeof rules === "string" ? parsePairs(rules) : rules);
    variants.push({ name, game: at(`--variant ${quote(name)}`, changes) });
  }
  return variants;
}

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
  const { weights = null, assumes } = await evaluatorFor(run, game);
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

function summarize(
  { name, game }: Variant,
  own: readonly Measure[],
  base: readonly Measure[],
  comparisons: number,
) {
  const seats = seatsOf(game.game, game.spec.rules);
  const measures = own.map((one) => {
    const { statistic: _, seats: __, estimate, ...about } = one;
    const before = own === base ? undefined : counterpartOf(one, base);
    const change = before && differenceOf(one, before, comparisons);
    return {
      ...about,
      isShare: one.unit === "rate",
      value: estimate,
      /** From the base rules. The intervals of all the run's changes hold together, 95 times in 100. */
      change: change && { value: change, isClear: change.low > 0 || change.high < 0 },
    };
  });
  const traits = Object.entries(TRAITS).map(([trait, { title }]) => [
    trait,
    own.find((one) => one.title === title)?.estimate.value ?? null,
  ]);
  return {
    name,
    rules: game.spec.rules,
    seats,
    ...(seats > 1 && { fairShare: 1 / seats }),
    ladder: own.filter(({ isRung }) => isRung).map(({ name: bot, estimate: winRate }) => ({ bot, winRate })),
    // A trait is null where the game has none, or too few cases came up. `measures` has the intervals.
    ...(Object.fromEntries(traits) as Record<Trait, number | null>),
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
