// `export`: what goes into a game's module, checked.
import { InputError } from "../../core/errors.js";
import { findPart, requirePart } from "../../core/kit/kit.js";
import { defaultsOf, type Settings, type SettingValues } from "../../core/settings.js";
import type { ExportPlan } from "../../export/plan.js";
import type { Curve } from "../../export/runtime/shipment.js";
import { formatRate } from "../../report/format.js";
import { parsePairs } from "../../run/input/settings.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { loadKit, loadStrategy } from "../../run/load/load.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import { type ResolvedGame, withRules } from "../../run/load/resolve-game.js";
import { restoreBot, restoreGame } from "../../run/load/restore.js";
import { findWeights } from "../../run/load/weights.js";
import type { Level } from "../../run/presets.js";
import { type BotSpec, codeHash, type WeightsSpec } from "../../run/spec.js";
import type { Host } from "../declaration/command.js";
import { withAdapter } from "../train/alone.js";
import { fitLevels, measureLevels, objectionTo } from "./house-rules.js";
import type { ExportOptions } from "./options.js";
import { type Levels, readLevels } from "./sources.js";

function identityOf(game: string, bot: BotSpec): string {
  const hashes = [codeHash(bot), bot.weights?.hash].filter(
    (hash) => hash !== undefined && hash !== "bundled",
  );
  return [game, bot.name, `v${bot.version}`, ...hashes.map((hash) => hash?.slice(0, 12))].join(" ");
}

/** It ends where a switch would no longer go with the others. */
function curveOf({ varied, fit }: Levels, game: ResolvedGame, params: Settings): Curve | undefined {
  if (varied.kind !== "parameter" && varied.kind !== "switch") return undefined;
  const { kind: of, key } = varied;
  const setting = (of === "switch" ? game.game.switches : params)[key];
  if (setting?.kind !== "integer" && setting?.kind !== "real") return undefined;
  const isLawful = (value: number): boolean => !objectionTo(game, { ...game.spec.rules, [key]: value });
  const knots = fit.filter(({ value }) => of === "parameter" || isLawful(Math.round(value)));
  return knots.length < 2 ? undefined : { of, key, wholeSteps: setting.kind === "integer", knots };
}

async function opponentOf(
  { name, bot, rules }: Level,
  game: ResolvedGame,
  allowCode: boolean,
): Promise<BotSpec> {
  if (bot === undefined) throw new InputError(`the level ${name} has no bot to export.`);
  if (bot.source.kind === "program")
    throw new InputError(`the level ${name} is a program, which cannot go into a module.`);
  if (bot.policy !== undefined)
    throw new InputError(`the level ${name} plays its moves out with another bot, and a module holds one.`);
  return restoreBot(bot, { ...game.spec, rules }, allowCode);
}

function missNote({ name, winRate, winRateLow, winRateHigh }: Level, wasMeasured: boolean): string {
  if (!wasMeasured) return `the level ${name} did not reach its target. It is the nearest setting found.`;
  const rate = formatRate(winRate, winRateLow, winRateHigh);
  return `under these rules the player wins ${rate} at the level ${name}, which is off its target. \`cardlab tune --rules\` makes levels for them.`;
}

export async function planExport(options: Omit<ExportOptions, "out">, host: Host): Promise<ExportPlan> {
  const { presets: source, rules: house = {}, allowCode = false } = options;
  const given = readLevels(source);
  if (given.game.source.kind !== "bundled")
    throw new InputError(
      `${source} holds levels for a game of your own. Only the bundled games can be exported.`,
    );
  const asked = typeof house === "string" ? parsePairs(house) : house;
  const game = withRules(await restoreGame(given.game), asked);
  const { spec } = game;
  const kit = await loadKit(spec);
  const embed = await requirePart(kit, "embed", "`export`");
  const changes = Object.fromEntries(Object.keys(asked).map((key) => [key, spec.rules[key]]));
  const fitted = fitLevels(given, game, changes, embed.hinter === undefined);

  const adapted = async (weights?: WeightsSpec): Promise<WeightsSpec | undefined> =>
    options.adapt && weights ? withAdapter(game, host, (adapter) => adapter.weights(weights, spec)) : weights;
  const hinter = embed.hinter === undefined ? undefined : await resolveBot(embed.hinter, spec);
  const bots: BotSpec[] = hinter === undefined ? [] : [{ ...hinter, weights: await adapted(hinter.weights) }];
  for (const level of hinter ? [] : fitted.levels) bots.push(await opponentOf(level, game, allowCode));
  const [identity, other] = new Set(bots.map((bot) => identityOf(spec.name, bot)));
  if (other !== undefined)
    throw new InputError(
      `the levels of ${source} use different bots or weights. Export each kind from a file of its own.`,
    );
  const declared = (await loadStrategy(bots[0], spec)).params;
  // The path of a weights file is this machine's, and means nothing in a game.
  const paramsOf = ({ params }: BotSpec): SettingValues =>
    Object.fromEntries(Object.entries(params).filter(([key]) => declared[key].kind !== "weights"));

  const shipped = (await findPart(kit, "evaluator"))?.weights;
  const judge = await loadEvaluator(
    spec,
    await adapted(shipped === undefined ? undefined : findWeights(shipped)),
  );
  const levels = await measureLevels(fitted, game, allowCode, host);
  const misses = levels.flatMap((level, index) =>
    level.reached ? [] : [missNote(level, level !== fitted.levels[index])],
  );
  return {
    game,
    embed,
    shipment: {
      game: spec.name,
      defaultRules: defaultsOf(game.game.switches),
      rules: spec.rules,
      levels: levels.map(({ name, rules, value }) => ({ name, rules, value })),
      params: bots.map(paramsOf),
      identity,
      curve: curveOf(given, game, hinter ? {} : declared),
    },
    levels: levels.map(({ bot: _bot, player: _player, ...level }) => level),
    player: levels[0].player.label,
    bot: bots[0],
    evaluatorWeights: judge.weights,
    notes: [...fitted.notes, ...misses, ...(judge.warning ? [`in advise and review, ${judge.warning}`] : [])],
  };
}
