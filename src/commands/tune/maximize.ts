// `tune --maximize`: a bot's strongest setting, crowned only if it beats the one it was given on fresh deals.

import { InputError } from "../../core/errors.js";
import { Random, seedFromText } from "../../core/random.js";
import { parseCount } from "../../run/input/numbers.js";
import { loadStrategy } from "../../run/load/load.js";
import { resolveBot, withParams } from "../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { type BotSpec, type GameSpec, storable } from "../../run/spec.js";
import { resolveOpponents } from "../simulation/opponents.js";
import { keysToTurn, type NamedAxis, readAxis } from "./axis.js";
import { type FoundLevel, presetsOf, storedLevel, type TuneFindings, type Tuning } from "./levels.js";
import type { Matchups } from "./matchups.js";
import { DEFAULTS, type TuneRequest } from "./options.js";
import { findPeak, type MeasureSettings, type Setting } from "./peak-search.js";
import { inSamples } from "./targets.js";

const FEWEST_GAMES = 1000;
const MOST_GAMES = 1_000_000_000;
/** The champion and the start each get this share of the games. */
const CONFIRMATION_SHARE = 0.12;

async function readAxes(bot: BotSpec, game: GameSpec, vary: string | undefined): Promise<NamedAxis[]> {
  const { params } = await loadStrategy(bot, game);
  const texts = vary?.split(",") ?? keysToTurn(bot.label, params);
  const axes = texts.map((text) => readAxis(text, `parameter of ${bot.label}`, params, bot.params));
  const repeated = axes.find(({ key }, index) => axes.findIndex((other) => other.key === key) < index);
  if (repeated !== undefined) throw new InputError(`--vary names ${repeated.key} twice.`);
  return axes;
}

export async function planMaximize(resolved: ResolvedGame, options: TuneRequest): Promise<Tuning> {
  const { spec, game } = resolved;
  // As in a search for levels, the player is whom the bot faces, or the bot itself if it plays alone.
  const isAlone = game.seats === 1;
  const [flag, other] = isAlone ? ["--bot", options.bot] : ["--vs", options.vs];
  if (options.player !== undefined && other !== undefined)
    throw new InputError(
      `with --maximize, --player and ${flag} are the same in ${spec.name}. Give only one.`,
    );
  const given = options.bot ?? (isAlone ? options.player : undefined);
  if (given === undefined)
    throw new InputError("--maximize needs --bot BOT, the bot whose parameters are searched.");
  const bot = await resolveBot(given, spec, options.allowCode);
  const rival = options.vs ?? (isAlone ? undefined : options.player);
  const { opponent } = await resolveOpponents(rival, resolved, options.allowCode);
  const axes = await readAxes(bot, spec, options.vary);
  const games = parseCount("--games", options.games ?? DEFAULTS.games, MOST_GAMES, FEWEST_GAMES);
  const confirmation = inSamples(games * CONFIRMATION_SHARE);
  const matchup = { game: spec, player: bot, opponent, setting: bot.label };
  const botAt = (setting: Setting): Promise<BotSpec> =>
    withParams(
      bot,
      Object.fromEntries(axes.map(({ key, valueAt }, place) => [key, valueAt(setting[place])])),
      spec,
    );

  async function find(matchups: Matchups): Promise<TuneFindings> {
    const measure: MeasureSettings = async (settings, each, first, stage) => {
      const players = await Promise.all(settings.map(botAt));
      const [played] = await matchups.play(stage, "search", [{ ...matchup, games: each, first, players }]);
      return players.map((_, place) => played.winRate(place).value);
    };
    const random = new Random(seedFromText(matchups.run.seed, "nudges"));
    const peak = await findPeak(axes, games - 2 * confirmation, Math.max(2, matchups.seats), random, measure);
    const players = [bot, await botAt(peak)];
    const [played] = await matchups.play("confirming", "confirm", [
      { ...matchup, games: confirmation, players },
    ]);
    const rates = players.map(({ label }, place) => ({
      setting: label,
      games: played.games,
      winRate: played.winRate(place),
    }));
    const gain = played.lead(1);
    const crowned = gain.low > 0;
    const champion = { ...rates[1], params: players[1].params };
    const maximum = { opponent: opponent?.label, start: rates[0], champion, gain, crowned };

    const best = players[+crowned];
    const level: FoundLevel = {
      name: "best",
      target: null,
      reached: true,
      outcome: "met",
      ...rates[+crowned],
    };
    const varied = {
      kind: "maximum" as const,
      keys: axes.map(({ key }) => key),
      opponent: opponent && storable(opponent),
    };
    const stored = await storedLevel(matchups, level, { ...matchup, player: best, bot: best });
    const presets = presetsOf(matchups, { varied }, [stored]);
    return { player: best.label, levels: [level], games: matchups.games, otherPlayers: [], maximum, presets };
  }

  const vary = axes.map(({ key, low, high }) => `${key}=${low}..${high}`).join(",");
  return { bots: [bot], opponent, settings: { vary, maximize: games }, files: [], find };
}
