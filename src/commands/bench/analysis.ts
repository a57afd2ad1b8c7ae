// `bench`: how often each bot wins, and what it scores, on the same deals.

import { InputError } from "../../core/errors.js";
import { scheduleOf } from "../../run/deals/schedule.js";
import { type Arm, GAMES_FILE, playInTurn } from "../../run/experiment.js";
import { MOST_GAMES } from "../../run/input/numbers.js";
import { ownStrategies } from "../../run/load/load.js";
import { resolveBots } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import type { GameSpec } from "../../run/spec.js";
import type { Analysis, ResultOf } from "../simulation/analysis.js";
import { type BotSummary, summarizeBot } from "../simulation/bot-result.js";
import { keepReplays } from "../simulation/kept-games.js";
import { type Opposition, oppositionOf, resolveOpponents } from "../simulation/opponents.js";
import { type BenchRequest, DEFAULT_GAMES } from "./options.js";

const MOST_BOTS = 32;
/** The tries of a deal are one chunk, whose rows are held in memory. */
const MOST_ROWS_A_DEAL = 50_000;
const YARDSTICKS = ["random", "greedy"];
const FIRST_LOOK = 200;
const LOOK_GROWTH = 1.03;

export interface BenchFindings extends Opposition {
  /** What the intervals take as one independent sample. */
  readonly sample: "game" | "pair" | "deal";
  /** How many deals were listed, if they were. */
  readonly listedDeals?: number;
  readonly results: readonly BotSummary[];
}

export type BenchResult = ResultOf<BenchFindings>;

function atPrecision(width: number): Arm["stop"] {
  return {
    nextLook: (games) => Math.max(FIRST_LOOK, games * LOOK_GROWTH),
    isDone: (sofar) =>
      sofar.arm.bots.map((_, bot) => sofar.winRate(bot)).every(({ low, high }) => high - low <= width),
  };
}

async function defaultBots(game: GameSpec): Promise<string[]> {
  return game.source.kind === "bundled" ? YARDSTICKS : (await ownStrategies(game)).map(({ name }) => name);
}

export async function planBench(options: BenchRequest): Promise<Analysis<BenchFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const { precision } = options;
  if (precision !== undefined && options.deals !== undefined) {
    throw new InputError(
      "--precision plays seeded deals until it is reached, so it does not go with --deals.",
    );
  }
  if ((options.bots?.length ?? 0) > MOST_BOTS)
    throw new InputError(`bench takes at most ${MOST_BOTS} bots at once.`);
  const bots = await resolveBots(
    options.bots?.length ? options.bots : await defaultBots(game.spec),
    game.spec,
    options.allowCode,
  );
  const opponents = await resolveOpponents(options.vs, game, options.allowCode);
  const schedule = scheduleOf(game, options, precision === undefined ? DEFAULT_GAMES : MOST_GAMES);
  const { unit, deals, tries } = schedule;
  const hasOpponents = opponents.opponent !== undefined;
  const record = options.record === true;
  const rows = record || options.rows === true;
  if (rows && unit * bots.length > MOST_ROWS_A_DEAL) {
    throw new InputError(
      `--rows and --record take at most ${MOST_ROWS_A_DEAL} tries of a deal, over all bots. Lower --tries.`,
    );
  }
  const stop = precision === undefined ? undefined : atPrecision(precision);
  const keep = record ? "record" : rows ? "rows" : undefined;
  const arm: Arm = { game: game.spec, bots, ...opponents, schedule, stop, keep };

  return {
    command: "bench",
    game,
    bots,
    ...opponents,
    settings: { deals: deals?.hash ?? null, tries, rows, record },
    files: [
      "summary.csv",
      "scores.csv",
      ...(hasOpponents && unit > 2 ? ["seats.csv"] : []),
      ...(rows ? [GAMES_FILE] : []),
    ],
    async execute(run) {
      if (rows && !run.hasFolder)
        throw new InputError("`rows` and `record` write games.csv, so they need `out`.");
      const [played] = await playInTurn(run, [arm]);
      if (stop?.isDone(played) === false && !run.partial)
        run.note(`The cap of ${played.games} games came before the precision of ${precision}.`);
      await keepReplays(run, game.game, played);
      return {
        ...oppositionOf(opponents),
        sample: hasOpponents && unit === 2 ? "pair" : unit > 1 ? "deal" : "game",
        listedDeals: deals?.count,
        results: bots.map((_, bot) => summarizeBot(played, bot)),
      };
    },
  };
}
