// `export`: what goes into a game's module, checked.
import { expertEvaluator } from "../../ai/expert/evaluator.js";
import { InputError } from "../../core/errors.js";
import { findPart, requirePart } from "../../core/kit/kit.js";
import { defaultsOf, type Settings, type SettingValues } from "../../core/settings.js";
import { givesChances } from "../../core/weights.js";
import { ownGameEmbed } from "../../export/own-game.js";
import type { ExportPlan } from "../../export/plan.js";
import type { Curve, LevelSettings } from "../../export/runtime/manifest.js";
import type { Level } from "../../run/bot-files/presets.js";
import { parsePairs, withLawfulChanges } from "../../run/input/settings.js";
import type { Adapter } from "../../run/load/adapter.js";
import { loadKit, loadStrategy } from "../../run/load/load.js";
import { type ResolvedGame, withRules } from "../../run/load/resolve-game.js";
import { restoreBot, restoreGame } from "../../run/load/restore.js";
import { findWeights, loadWeights } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import { type BotSpec, codeHash, type WeightsSpec } from "../../run/spec.js";
import type { Host } from "../define.js";
import { adaptDuring } from "../train/adapt.js";
import { withRun } from "../train/alone.js";
import { type Levels, readSources } from "../tune/sources.js";
import { levelsUnder } from "./house-rules.js";
import type { ExportRequest } from "./options.js";

/** The bundled bots whose move follows from the seed and the events alone. */
const KEEP_NO_PLAN = ["dial", "expert", "greedy", "memory"];

function identityOf(game: string, bot: BotSpec): string {
  const hashes = [codeHash(bot), bot.weights?.hash].filter(
    (hash) => hash !== undefined && hash !== "bundled",
  );
  return [game, bot.name, `v${bot.version}`, ...hashes.map((hash) => hash?.slice(0, 12))].join(" ");
}

/** It ends where a switch would no longer go with the others. */
function curveOf(
  { varied, fit }: Levels,
  level: LevelSettings,
  game: ResolvedGame,
  params: Settings,
): Curve[] {
  if (varied.kind !== "parameter" && varied.kind !== "switch") return [];
  const { kind: of, key } = varied;
  const setting = (of === "switch" ? game.game.switches : params)[key];
  if (setting?.kind !== "integer" && setting?.kind !== "real") return [];
  const isLawful = (value: number): boolean =>
    withLawfulChanges(game.game, level.rules, { [key]: value })[key] === value;
  const knots = fit.filter(({ value }) => of === "parameter" || isLawful(Math.round(value)));
  return knots.length < 2 ? [] : [{ level, of, key, wholeSteps: setting.kind === "integer", knots }];
}

/** The one bot that all the levels are settings of. */
async function sharedOpponent(
  levels: readonly Level[],
  game: ResolvedGame,
  allowCode: boolean,
): Promise<BotSpec> {
  const bots: BotSpec[] = [];
  for (const { name, bot, rules } of levels) {
    if (bot === undefined) throw new InputError(`the level ${name} has no bot to export.`);
    if (bot.source.kind === "program")
      throw new InputError(`the level ${name} is a program, which cannot go into a module.`);
    if (bot.policy !== undefined)
      throw new InputError(`the level ${name} plays its moves out with another bot, and a module holds one.`);
    bots.push(await restoreBot(bot, { ...game.spec, rules }, allowCode));
  }
  if (new Set(bots.map((bot) => identityOf(game.spec.name, bot))).size === 1) return bots[0];
  throw new InputError(
    "these levels use different bots or weights, and a module holds one. Export each kind apart.",
  );
}

/** As few weights as give chances under each of `rules`. */
async function weightsFor(
  rules: readonly SettingValues[],
  game: ResolvedGame,
  adapter: Adapter,
  learned?: WeightsSpec,
): Promise<WeightsSpec[]> {
  const shipped = (await findPart(await loadKit(game.spec), "evaluator"))?.weights;
  const found: WeightsSpec[] = [];
  for (const each of rules) {
    if (shipped === undefined || found.some((weights) => givesChances(loadWeights(weights), game.game, each)))
      continue;
    found.push(await adapter.weights(learned ?? findWeights(shipped), { ...game.spec, rules: each }));
  }
  return found;
}

export async function planExport(options: Omit<ExportRequest, "out">, host: Host): Promise<ExportPlan> {
  const { rules: house = {}, allowCode = false } = options;
  const given = await readSources([options.presets].flat().map(String), house);
  const asked = typeof house === "string" ? parsePairs(house) : house;
  const game = withRules(await restoreGame(given[0].game, allowCode), asked);
  const { spec } = game;
  if (spec.source.kind === "object")
    throw new InputError("a game that was given as an object cannot be exported. Tune it from its file.");
  const kit = await loadKit(spec);
  const isLearned = (await findPart(kit, "evaluator")) === expertEvaluator;
  const embed =
    spec.source.kind === "bundled"
      ? await requirePart(kit, "embed", "`export`")
      : ownGameEmbed(game.game, isLearned);
  const changes = Object.fromEntries(Object.keys(asked).map((key) => [key, spec.rules[key]]));
  const fitAll = async (run: Run) => {
    const adapter = adaptDuring(run, { adapt: options.adapt, skipTraining: false });
    const sources: Levels[] = [];
    for (const source of given) sources.push(await levelsUnder(source, { run, game, changes, allowCode }));
    // In a user's game the dial's network gives the advice too, so that nothing is trained twice.
    const { bot } = sources[0].levels[0];
    const learned = isLearned && bot?.source.kind === "bundled" ? bot.weights : undefined;
    const everyRules = [spec.rules, ...sources.flatMap(({ levels }) => levels.map(({ rules }) => rules))];
    return {
      sources,
      evaluatorWeights: await weightsFor(everyRules, game, adapter, learned),
      notes: [...run.notes],
    };
  };
  const { sources, evaluatorWeights, notes } = await host.attend((hooks) =>
    withRun(
      game,
      { ...hooks, onWarning: undefined, seed: "export", workers: options.workers, adapt: options.adapt },
      fitAll,
    ),
  );

  const levels = sources.flatMap(({ levels, prefix }) =>
    levels.map((level) => ({ ...level, name: prefix + level.name })),
  );
  const bot =
    game.game.seats === 1 && (embed.sources.logs || !levels[0].bot)
      ? undefined
      : await sharedOpponent(levels, game, allowCode);
  const declared = bot === undefined ? {} : (await loadStrategy(bot, spec)).params;
  // The path of a weights file is this machine's, and means nothing in a game.
  const keys = Object.keys(declared).filter((key) => declared[key].kind !== "weights");
  const settingsOf = ({ name, rules, value, deals, bot: own }: Level): LevelSettings => {
    const params = Object.fromEntries(keys.map((key) => [key, own?.params[key] ?? declared[key].default]));
    return { name, rules, params, value, isPack: deals && true };
  };
  const curves = sources.flatMap((source) => {
    const level = { ...settingsOf(source.levels[0]), name: `${source.prefix}adaptive` };
    return curveOf(source, level, game, declared);
  });
  for (const { name, reached } of levels)
    if (!reached) notes.push(`the level ${name} did not reach its target. It is the nearest setting found.`);
  return {
    game,
    embed,
    manifest: {
      game: spec.name,
      defaultRules: defaultsOf(game.game.switches),
      rules: spec.rules,
      levels: levels.map(settingsOf),
      curves,
      identity: bot && identityOf(spec.name, bot),
      keepsNoPlan: bot?.source.kind === "bundled" && KEEP_NO_PLAN.includes(bot.name),
    },
    levels: levels.map(({ bot: _, player, ...level }) => ({ ...level, player: player.label })),
    bot,
    evaluatorWeights,
    notes,
  };
}
