// `sweep`: one bot at each value of one or two parameters or switches, always on the same deals.

import type { SettingValues } from "../../core/settings.js";
import { Interrupted } from "../../run/batch.js";
import { formatChanges } from "../../run/input/settings.js";
import { readPlayTally } from "../../run/jobs/play-tally.js";
import { loadStrategy } from "../../run/load/load.js";
import { resolveBot, resolveOpponent, withParams } from "../../run/load/resolve-bot.js";
import { type ResolvedGame, resolveGame, withRules } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import { type BotResult, summarizeBot } from "../experiment/bot-result.js";
import { notePairing } from "../experiment/pairing.js";
import { type DealOptions, playBatch, type Schedule, scheduleOf } from "../experiment/play-batch.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { type Axis, readAxes, settingName } from "./axes.js";
import type { SweepRequest } from "./options.js";
import { DEFAULT_GAMES } from "./options.js";

export interface SweepPoint extends Omit<BotResult, "histogram"> {
  /** The value of each swept key. */
  readonly values: SettingValues;
}

export interface SweepFindings {
  readonly bot: string;
  readonly opponent?: string;
  readonly axes: readonly Axis[];
  /** The last key changes fastest. */
  readonly points: readonly SweepPoint[];
  /** In a sweep of parameters alone: the point that won most, played again on a fresh seed. */
  readonly best?: SweepPoint;
}

export type SweepResult = SweepFindings & RunSummary;

interface Setup {
  readonly values: SettingValues;
  readonly game: GameSpec;
  readonly bot: BotSpec;
  readonly schedule: Schedule;
}

function gridOf(axes: readonly Axis[]): SettingValues[] {
  return axes.reduce<SettingValues[]>(
    (grid, { key, values }) => grid.flatMap((point) => values.map((value) => ({ ...point, [key]: value }))),
    [{}],
  );
}

async function setUp(
  axes: readonly Axis[],
  base: ResolvedGame,
  bot: BotSpec,
  options: DealOptions,
): Promise<Setup[]> {
  // Listed deals are checked against the deck, which a switch may change.
  const schedules = new Map<string, Schedule>();
  const setups: Setup[] = [];
  for (const values of gridOf(axes)) {
    const changes = (kind: Axis["kind"]): SettingValues =>
      Object.fromEntries(
        axes.filter((axis) => axis.kind === kind).map((axis) => [settingName(axis), values[axis.key]]),
      );
    const game = withRules(base, changes("switch"));
    const deck = game.game.deck(game.spec.rules).join();
    const schedule = schedules.get(deck) ?? scheduleOf(game, options, DEFAULT_GAMES);
    schedules.set(deck, schedule);
    const turnsBot = axes.some(({ kind }) => kind === "parameter");
    const turned = turnsBot ? await withParams(bot, changes("parameter"), game.spec) : bot;
    setups.push({ values, game: game.spec, bot: turned, schedule });
  }
  return setups;
}

/** Undefined if the run is interrupted before any game. */
async function playPoint(
  run: Run,
  setup: Setup,
  opponent: BotSpec | undefined,
  seed: string,
  label: string,
): Promise<SweepPoint | undefined> {
  const { values, game, bot, schedule } = setup;
  const batch = playBatch({ game, seed, bots: [bot], opponent }, schedule);
  try {
    const { tally, games } = await run.batchSoFar({
      ...batch,
      label: `${formatChanges(values, {})} (${label})`,
    });
    const inPairs = opponent !== undefined;
    const { histogram: _, ...result } = summarizeBot(
      bot.label,
      readPlayTally(tally, 0),
      games,
      schedule.unit,
      inPairs,
    );
    return { values, ...result };
  } catch (error) {
    if (error instanceof Interrupted) return undefined;
    throw error;
  }
}

export async function planSweep(options: SweepRequest): Promise<Analysis<SweepFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const bot = await resolveBot(options.bot, game.spec, options.allowCode);
  const opponent = await resolveOpponent(options.vs, game.spec, options.allowCode);
  const axes = readAxes(options.over, (await loadStrategy(bot, game.spec)).params, game.game.switches);
  const setups = await setUp(axes, game, bot, options);
  const { schedule } = setups[0];
  const hasBest =
    setups.length > 1 && axes.every(({ kind }) => kind === "parameter") && schedule.deals === undefined;

  return {
    command: "sweep",
    game,
    bots: [bot],
    opponent,
    settings: {
      over: axes.map(({ key, values }) => `${key}=${values.join(",")}`).join(" "),
      deals: schedule.deals?.hash ?? null,
      tries: schedule.tries,
    },
    files: ["sweep.csv"],
    async execute(run) {
      notePairing(run, options, schedule);
      const points: SweepPoint[] = [];
      for (const [place, setup] of setups.entries()) {
        const point = await playPoint(run, setup, opponent, run.seed, `${place + 1} of ${setups.length}`);
        if (point !== undefined) points.push(point);
        if (run.partial) break;
      }
      if (points.length === 0) throw new Interrupted();
      const findings = { bot: bot.label, opponent: opponent?.label, axes, points };
      if (!hasBest || run.partial) return findings;
      // The highest of many noisy rates is probably a lucky one, so it is measured again.
      const rates = points.map(({ winRate }) => winRate);
      const leader = setups[rates.indexOf(Math.max(...rates))];
      return {
        ...findings,
        best: await playPoint(run, leader, opponent, `${run.seed}/confirm`, "on fresh deals"),
      };
    },
  };
}
