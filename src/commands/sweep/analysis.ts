// `sweep`: one bot at each value of one or two parameters or switches, always on the same deals.

import { seatsOf } from "../../core/seats.js";
import type { SettingValues } from "../../core/settings.js";
import { Interrupted } from "../../run/batch.js";
import { type Schedule, scheduleOf } from "../../run/deals/schedule.js";
import { type Arm, type Played, playInTurn } from "../../run/experiment.js";
import { formatChanges } from "../../run/input/settings.js";
import { loadStrategy } from "../../run/load/load.js";
import { resolveBot, withParams } from "../../run/load/resolve-bot.js";
import { type ResolvedGame, resolveGame, withRules } from "../../run/load/resolve-game.js";
import type { Opponents } from "../../run/plan.js";
import type { BotSpec } from "../../run/spec.js";
import type { Analysis, ResultOf } from "../simulation/analysis.js";
import { type BotSummary, summarizeBot } from "../simulation/bot-result.js";
import { type Opposition, oppositionOf, resolveOpponents } from "../simulation/opponents.js";
import { type Axis, readAxes, settingName } from "./axes.js";
import { DEFAULT_GAMES, type SweepRequest } from "./options.js";

export interface SweepPoint extends Omit<BotSummary, "histogram"> {
  /** The value of each swept key. */
  readonly values: SettingValues;
}

export interface SweepFindings extends Opposition {
  readonly bot: string;
  readonly axes: readonly Axis[];
  /** The last key changes fastest. */
  readonly points: readonly SweepPoint[];
  /** In a sweep of parameters alone: the point that won most, played again on a fresh seed. */
  readonly best?: SweepPoint;
}

export type SweepResult = ResultOf<SweepFindings>;

/** What a size of table and a deck decide: a level's setting, who fills the seats, and which listed deals are sound. */
interface Setup {
  readonly bot: BotSpec;
  readonly opponents: Opponents;
  readonly schedule: Schedule;
}

function gridOf(axes: readonly Axis[]): SettingValues[] {
  return axes.reduce<SettingValues[]>(
    (grid, { key, values }) => grid.flatMap((point) => values.map((value) => ({ ...point, [key]: value }))),
    [{}],
  );
}

async function armsFor(axes: readonly Axis[], base: ResolvedGame, options: SweepRequest): Promise<Arm[]> {
  const setups = new Map<string, Setup>();
  const grid = gridOf(axes);
  const arms: Arm[] = [];
  for (const values of grid) {
    const changes = (kind: Axis["kind"]): SettingValues =>
      Object.fromEntries(
        axes.filter((axis) => axis.kind === kind).map((axis) => [settingName(axis), values[axis.key]]),
      );
    const variant = withRules(base, changes("switch"));
    const { game, spec } = variant;
    const key = `${seatsOf(game, spec.rules)} ${game.deck(spec.rules)}`;
    const { bot, opponents, schedule } = setups.get(key) ?? {
      bot: await resolveBot(options.bot, spec, options.allowCode),
      opponents: await resolveOpponents(options.vs, variant, options.allowCode),
      schedule: scheduleOf(variant, options, DEFAULT_GAMES),
    };
    setups.set(key, { bot, opponents, schedule });
    const turnsBot = axes.some(({ kind }) => kind === "parameter");
    const bots = [turnsBot ? await withParams(bot, changes("parameter"), spec) : bot];
    const label = `${formatChanges(values, {})} (${arms.length + 1} of ${grid.length})`;
    arms.push({ game: spec, bots, ...opponents, schedule, label });
  }
  return arms;
}

function pointOf(played: Played, values: SettingValues): SweepPoint {
  const { histogram: _, ...result } = summarizeBot(played);
  return { values, ...result };
}

export async function planSweep(options: SweepRequest): Promise<Analysis<SweepFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const bot = await resolveBot(options.bot, game.spec, options.allowCode);
  const axes = readAxes(options.over, (await loadStrategy(bot, game.spec)).params, game.game.switches);
  const grid = gridOf(axes);
  const arms = await armsFor(axes, game, options);
  const [{ schedule, opponent, laterOpponents }] = arms;
  const hasBest =
    arms.length > 1 && axes.every(({ kind }) => kind === "parameter") && schedule.deals === undefined;

  return {
    command: "sweep",
    game,
    bots: [bot],
    opponent,
    laterOpponents,
    settings: {
      over: axes.map(({ key, values }) => `${key}=${values.join(",")}`).join(" "),
      deals: schedule.deals?.hash ?? null,
      tries: schedule.tries,
    },
    files: ["sweep.csv"],
    async execute(run) {
      const points = (await playInTurn(run, arms)).map((played, place) => pointOf(played, grid[place]));
      const findings = { bot: bot.label, ...oppositionOf(arms[0]), axes, points };
      if (!hasBest || run.partial) return findings;
      // The highest of many noisy rates is probably a lucky one, so it is measured again.
      const rates = points.map(({ winRate }) => winRate.value);
      const leader = rates.indexOf(Math.max(...rates));
      const again = { ...arms[leader], seed: `${run.seed}/confirm`, label: "the best point, on fresh deals" };
      try {
        const [played] = await playInTurn(run, [again]);
        return { ...findings, best: pointOf(played, grid[leader]) };
      } catch (error) {
        if (error instanceof Interrupted) return findings;
        throw error;
      }
    },
  };
}
