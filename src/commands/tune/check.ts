// `tune --check`: do stored levels still meet their targets, with the bots and the game as they are now?
import { InputError } from "../../core/errors.js";
import { currentBot, levelBot, withCodeAsItIs } from "../../run/bot-files/levels.js";
import type { Level } from "../../run/bot-files/presets.js";
import { formatChanges, parsePairs } from "../../run/input/settings.js";
import { withRules } from "../../run/load/resolve-game.js";
import { restoreGame } from "../../run/load/restore.js";
import type { Run } from "../../run/run.js";
import { type Estimate, Z_95 } from "../../stats/intervals.js";
import { type FoundLevel, NEAREST_STEP, presetsOf, type TuneFindings } from "./levels.js";
import { Matchups, type Session } from "./matchups.js";
import { DEFAULTS, type TuneRequest } from "./options.js";
import { readSources } from "./sources.js";

/** At the usual tolerance. */
const GAMES = 4000;
/** A level that is just within the tolerance is this many standard errors beyond it once in 200 checks. */
const ALARM = 2.58;

export function hasMoved({ value, low, high }: Estimate, target: number, tolerance: number): boolean {
  const error = (value > target ? value - low : high - value) / Z_95;
  return Math.abs(value - target) > tolerance + ALARM * error;
}

export async function planCheck(source: string, options: TuneRequest) {
  const { allowCode = false, rules: house = {}, tolerance = DEFAULTS.tolerance } = options;
  const [stored] = await readSources([source], house);
  if (options.game !== undefined && options.game !== stored.game.name)
    throw new InputError(`${source} holds levels for ${stored.game.name}. With --check, name no game.`);
  const changes = typeof house === "string" ? parsePairs(house) : house;
  const game = withRules(await restoreGame(await withCodeAsItIs(stored.game, allowCode), allowCode), changes);
  const { varied } = stored;
  const turned = varied.kind === "switch" ? varied.key : undefined;

  const sessions: Session[] = [];
  for (const level of stored.levels) {
    const { spec } = withRules(game, turned === undefined ? {} : { [turned]: level.rules[turned] });
    const now = (bot: Level["player"]) => withCodeAsItIs(bot, allowCode, spec);
    const player = await currentBot(await now(level.player), spec, allowCode);
    const rival = varied.kind === "maximum" ? varied.opponent : game.game.seats > 1 ? level.bot : undefined;
    const opponent =
      rival &&
      (await levelBot({ game: stored.game, varied }, { ...level, bot: await now(rival) }, spec, allowCode));
    const { bot, deals } = level;
    const setting =
      bot?.label ?? (deals ? `${deals.length} deals` : formatChanges(spec.rules, game.spec.rules));
    const games = GAMES * (DEFAULTS.tolerance / tolerance) ** 2;
    sessions.push({ game: spec, player, opponent, deals, setting: setting || "these rules", games });
  }
  const [{ player, opponent }] = sessions;

  async function execute(run: Run): Promise<TuneFindings> {
    const matchups = new Matchups(run, game);
    const rates = await matchups.rates("checking", "check", sessions);
    const levels = stored.levels.map(({ name, target, value, ...was }, place): FoundLevel => {
      const isStep =
        was.reached && options.tolerance === undefined && turned !== undefined && Number.isInteger(value);
      const reached = !hasMoved(
        rates[place].winRate,
        target ?? was.winRate,
        isStep ? NEAREST_STEP : tolerance,
      );
      const { setting } = sessions[place];
      return { name, target, reached, outcome: reached ? "met" : "moved", setting, ...rates[place], value };
    });
    const presets = presetsOf(matchups, { varied }, stored.levels);
    return {
      player: player.label,
      levels,
      games: matchups.games,
      tolerance,
      otherPlayers: [],
      presets,
      isCheck: true,
    };
  }

  const settings = { check: stored.levels.map(({ name }) => name), tolerance };
  return { game, bots: [player], opponent, settings, execute };
}
