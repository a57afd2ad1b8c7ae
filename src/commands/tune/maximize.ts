// `tune --maximize`: a bot's strongest setting, crowned only if it beats the one it was given on fresh deals.

import { InputError } from "../../core/errors.js";
import { Random, seedFromText } from "../../core/random.js";
import type { SettingValues } from "../../core/settings.js";
import { fieldsOf } from "../../report/figure.js";
import { parseCount } from "../../run/input/numbers.js";
import { loadStrategy } from "../../run/load/load.js";
import { resolveBot, withParams } from "../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import { type BotSpec, type GameSpec, storable } from "../../run/spec.js";
import { resolveOpponents } from "../simulation/opponents.js";
import { presetsOf, storedLevel } from "./confirm.js";
import { type Matchup, Matchups, winRateOf } from "./matchups.js";
import { DEFAULTS, type TuneRequest } from "./options.js";
import { findPeak, type Setting } from "./peak-search.js";
import { inSamples } from "./targets.js";
import type { Maximum, TunedLevel, TuneFindings, Tuning } from "./types.js";
import { readVaried, turnableKeys, type Varied } from "./vary.js";

export const BEST_LEVEL = "best";
const FEWEST_GAMES = 1000;
const MOST_GAMES = 1_000_000_000;
/** The champion and the start each get this share of the games. */
const CONFIRMATION_SHARE = 0.12;

async function readAxes(bot: BotSpec, game: GameSpec, vary: string | undefined): Promise<Varied[]> {
  const { params } = await loadStrategy(bot, game);
  const texts = vary?.split(",") ?? turnableKeys(params);
  if (texts.length === 0)
    throw new InputError(`${bot.label} declares no number or choice that tune could turn.`);
  const axes = texts.map((text) => readVaried(text, `parameter of ${bot.label}`, params, bot.params));
  const repeated = axes.find(({ key }, index) => axes.findIndex((other) => other.key === key) < index);
  if (repeated !== undefined) throw new InputError(`--vary names ${repeated.key} twice.`);
  return axes;
}

async function showdown(
  matchups: Matchups,
  start: Matchup,
  champion: BotSpec,
  games: number,
): Promise<Maximum> {
  const [played] = await matchups.play("confirming", "confirm", [
    { matchup: start, games, players: [start.player, champion] },
  ]);
  const gain = played.lead(1);
  return {
    opponent: start.opponent?.label,
    start: { setting: start.setting, ...winRateOf(played, 0) },
    champion: { setting: champion.label, params: champion.params, ...winRateOf(played, 1) },
    ...fieldsOf("gain", gain),
    crowned: gain.low > 0,
  };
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
  const { opponent } = await resolveOpponents(
    options.vs ?? (isAlone ? undefined : options.player),
    resolved,
    options.allowCode,
  );
  const varied = await readAxes(bot, spec, options.vary);
  const games = parseCount("--games", options.games ?? DEFAULTS.games, MOST_GAMES, FEWEST_GAMES);
  const confirmation = inSamples(games * CONFIRMATION_SHARE);

  const matchupOf = (player: BotSpec): Matchup => ({ game: spec, player, opponent, setting: player.label });
  const valuesOf = (setting: Setting): SettingValues =>
    Object.fromEntries(varied.map(({ key, axis }, index) => [key, axis.valueAt(setting[index])]));
  const botAt = (setting: Setting): Promise<BotSpec> => withParams(bot, valuesOf(setting), spec);

  async function execute(run: Run): Promise<TuneFindings> {
    const matchups = new Matchups(run, resolved);
    const start = matchupOf(bot);
    const random = new Random(seedFromText(run.seed, "nudges"));
    const axes = varied.map(({ axis }) => axis);
    const peak = await findPeak(
      axes,
      games - 2 * confirmation,
      Math.max(2, matchups.seats),
      random,
      async (settings, each, first, stage) => {
        const players = await Promise.all(settings.map(botAt));
        const [played] = await matchups.play(
          stage,
          "search",
          [{ matchup: start, games: each, players }],
          first,
        );
        return players.map((_, index) => played.winRate(index).value);
      },
    );
    const champion = await botAt(peak);
    const maximum = await showdown(matchups, start, champion, confirmation);

    const best = maximum.crowned ? champion : bot;
    const { params: _, ...championsRate } = maximum.champion;
    const rate = maximum.crowned ? championsRate : maximum.start;
    const level: TunedLevel = { name: BEST_LEVEL, target: null, reached: true, outcome: "met", ...rate };
    const presets = presetsOf(spec, run.seed, {
      varied: {
        kind: "maximum",
        keys: varied.map(({ key }) => key),
        opponent: opponent && storable(opponent),
      },
      levels: [storedLevel(level, { ...matchupOf(best), bot: best })],
    });
    return { player: best.label, levels: [level], games: matchups.games, otherPlayers: [], maximum, presets };
  }

  const vary = varied.map(({ key, axis }) => `${key}=${axis.low}..${axis.high}`).join(",");
  return { bots: [bot], opponent, settings: { vary, maximize: games }, files: [], execute };
}
