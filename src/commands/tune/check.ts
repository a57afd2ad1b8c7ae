// `tune --check`: do stored levels still meet their targets, with the bots and the game as they are now?
import { InputError } from "../../core/errors.js";
import { currentBot, levelBot, withCodeAsItIs } from "../../run/bot-files/levels.js";
import type { Level } from "../../run/bot-files/presets.js";
import { formatChanges, parsePairs } from "../../run/input/settings.js";
import { withRules } from "../../run/load/resolve-game.js";
import { restoreGame } from "../../run/load/restore.js";
import { Z_95 } from "../../stats/intervals.js";
import type { Analysis } from "../simulation/analysis.js";
import { NEAREST_STEP, presetsOf } from "./confirm.js";
import { type Matchup, Matchups } from "./matchups.js";
import { DEFAULTS, type TuneRequest } from "./options.js";
import { readSources } from "./sources.js";
import { readTolerance } from "./targets.js";
import type { TunedLevel, TuneFindings, WinRate } from "./types.js";

/** At the usual tolerance. */
const GAMES = 4000;
/** A level that is just within the tolerance is this many standard errors beyond it once in 200 checks. */
const ALARM = 2.58;

export function hasMoved(
  { winRate, winRateLow, winRateHigh }: WinRate,
  target: number,
  tolerance: number,
): boolean {
  const error = (winRate > target ? winRate - winRateLow : winRateHigh - winRate) / Z_95;
  return Math.abs(winRate - target) > tolerance + ALARM * error;
}

export async function planCheck(source: string, options: TuneRequest): Promise<Analysis<TuneFindings>> {
  const { allowCode = false, rules: house = {} } = options;
  const [stored] = await readSources([source], house);
  if (options.game !== undefined && options.game !== stored.game.name)
    throw new InputError(`${source} holds levels for ${stored.game.name}. With --check, name no game.`);
  const changes = typeof house === "string" ? parsePairs(house) : house;
  const game = withRules(await restoreGame(await withCodeAsItIs(stored.game, allowCode), allowCode), changes);
  const given = readTolerance(options.tolerance);
  const tolerance = given ?? DEFAULTS.tolerance;
  const { varied } = stored;
  const turned = varied.kind === "switch" ? varied.key : undefined;

  const matchupOf = async (level: Level): Promise<Matchup> => {
    const { spec } = withRules(game, turned === undefined ? {} : { [turned]: level.rules[turned] });
    const now = async (bot: Level["player"]) => withCodeAsItIs(bot, allowCode, spec);
    const player = await currentBot(await now(level.player), spec, allowCode);
    const rival = varied.kind === "maximum" ? varied.opponent : game.game.seats > 1 ? level.bot : undefined;
    const bot = rival && { ...level, bot: await now(rival) };
    const opponent = bot && (await levelBot({ game: stored.game, varied }, bot, spec, allowCode));
    const setting =
      level.bot?.label ??
      (level.deals ? `${level.deals.length} deals` : formatChanges(spec.rules, game.spec.rules));
    return { game: spec, player, opponent, deals: level.deals, setting: setting || "these rules" };
  };
  const levels: Matchup[] = [];
  for (const level of stored.levels) levels.push(await matchupOf(level));

  return {
    command: "tune",
    game,
    bots: [levels[0].player],
    opponent: levels[0].opponent,
    settings: { check: stored.levels.map(({ name }) => name), tolerance },
    files: ["levels.csv"],
    async execute(run) {
      const matchups = new Matchups(run, game);
      const games = GAMES * (DEFAULTS.tolerance / tolerance) ** 2;
      const rates = await matchups.winRates(
        "checking",
        "check",
        levels.map((matchup) => ({ matchup, games })),
      );
      const checked = stored.levels.map(
        ({ name, target, value, winRate, reached: was }, place): TunedLevel => {
          const isStep = was && given === undefined && turned !== undefined && Number.isInteger(value);
          const reached = !hasMoved(rates[place], target ?? winRate, isStep ? NEAREST_STEP : tolerance);
          return {
            name,
            target,
            reached,
            outcome: reached ? "met" : "moved",
            ...rates[place],
            setting: levels[place].setting,
            value,
          };
        },
      );
      return {
        player: levels[0].player.label,
        levels: checked,
        games: matchups.games,
        tolerance,
        otherPlayers: [],
        presets: presetsOf(stored.game, run.seed, { varied, levels: stored.levels }),
        isCheck: true,
      };
    },
  };
}
