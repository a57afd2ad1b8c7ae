// Levels under an app's own rules. A rate that was confirmed under other rules, or for a bot that has changed since, is
// never passed on: the level is tuned again.
import { InputError } from "../../core/errors.js";
import type { SettingValues } from "../../core/settings.js";
import { currentBot } from "../../run/bot-files/levels.js";
import type { Level } from "../../run/bot-files/presets.js";
import { formatChanges, resolveRules } from "../../run/input/settings.js";
import { type ResolvedGame, withRules } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import { flat } from "../../stats/estimate.js";
import { tuneAlong } from "../tune/along-knob.js";
import { knobOf } from "../tune/knob.js";
import { Matchups } from "../tune/matchups.js";
import type { Levels } from "../tune/sources.js";
import { fairShare, goalsFor, scaled } from "../tune/targets.js";

const GAMES_MEASURED = 4000;
/** The level whose rules are the module's own, in a game with no opponent. */
const STANDARD = "standard";

export interface Fitting {
  readonly run: Run;
  readonly game: ResolvedGame;
  /** They hold in every level, except for a switch that the levels were tuned along. */
  readonly changes: SettingValues;
  readonly allowCode: boolean;
}

/** The level under the game's own rules, with its rate measured there. */
async function measured(level: Level, { varied }: Levels, { run, game, allowCode }: Fitting): Promise<Level> {
  const { spec } = game;
  const rival = varied.kind === "maximum" ? varied.opponent : undefined;
  const player = await currentBot(level.player, spec, allowCode);
  const opponent = rival && (await currentBot(rival, spec, allowCode));
  const session = { game: spec, setting: level.name, player, opponent, games: GAMES_MEASURED };
  const [rate] = flat(await new Matchups(run, game).rates("measuring", "confirm", [session]));
  return { ...level, ...rate, rules: spec.rules, player, bot: level.bot && player };
}

async function tunedAgain(given: Levels, fitting: Fitting, changed: string): Promise<Levels> {
  const { run, game, allowCode } = fitting;
  if (given.varied.kind === "deals")
    throw new InputError(
      `these deals were not chosen for ${changed}, and may not be winnable. Pick them again with those --rules.`,
    );
  const knob = await knobOf(given, game, allowCode);
  if (knob === undefined) return { ...given, levels: [await measured(given.levels[0], given, fitting)] };
  const sizes = fairShare(game) / fairShare(withRules(game, resolveRules(game.game, given.game.rules)));
  // Under its own rules a level keeps the win rate that it had, even where that missed its target.
  const targets = given.levels.map(({ name, target, winRate }) => {
    return { name, target: changed === "" ? winRate : scaled(target ?? winRate, sizes) };
  });
  const { presets } = await tuneAlong(new Matchups(run, game), knob, goalsFor(targets), []);
  const { levels, curve, fit } = presets;
  run.note(`the levels were tuned again, for ${changed || `today's ${levels[0].bot?.name}`}.`);
  const kept = levels.map((level, place) => {
    const { target, reached } = given.levels[place];
    return changed === "" ? { ...level, target, reached: reached && level.reached } : level;
  });
  return { ...given, levels: kept, curve, fit };
}

export async function levelsUnder(given: Levels, fitting: Fitting): Promise<Levels> {
  const { game, changes, allowCode } = fitting;
  const { rules } = game.spec;
  const key = given.varied.kind === "switch" ? given.varied.key : "";
  const stored = given.levels.map((level) => ({ ...level, rules: resolveRules(game.game, level.rules) }));
  const [{ bot, rules: tuned }] = stored;
  const { [key]: _, ...common } = changes;
  const changed = formatChanges({ ...tuned, ...common }, tuned);
  const isOutdated =
    bot !== undefined && (await currentBot(bot, game.spec, allowCode)).version !== bot.version;
  // Each source keeps its own rules, apart from those that were asked for.
  const own = {
    ...fitting,
    game: withRules(game, { ...resolveRules(game.game, given.game.rules), ...changes }),
  };
  const fitted =
    changed !== "" || isOutdated ? await tunedAgain(given, own, changed) : { ...given, levels: stored };

  const isWanted = given.isShipped || Object.keys(changes).length > 0;
  if (!isWanted || bot !== undefined || stored.some((level) => level.name === STANDARD)) return fitted;
  const standard = {
    ...stored[0],
    name: STANDARD,
    target: null,
    reached: true,
    value: rules[key],
    deals: undefined,
  };
  return { ...fitted, levels: [...fitted.levels, await measured(standard, given, fitting)] };
}
