// `export`: what goes into a game's module, checked.
import { statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import type { Settings } from "../../core/settings.js";
import type { TunedLevel } from "../../export/runtime/level-api.js";
import type { Curve } from "../../export/runtime/shipment.js";
import { GAMES } from "../../games/index.js";
import { loadStrategy } from "../../run/load/load.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { restoreBot, restoreGame } from "../../run/load/restore.js";
import { PRESETS_FILE, type Presets, readPresets, shippedPresetsPath } from "../../run/presets.js";
import { type BotSpec, codeHash } from "../../run/spec.js";

const HINTING_BOT = "expectimax";

export interface ExportPlan {
  readonly game: ResolvedGame;
  readonly presets: Presets;
  readonly levels: readonly TunedLevel[];
  /** For each level. They differ in their parameters alone. */
  readonly bots: readonly BotSpec[];
  readonly identity: string;
  readonly curve?: Curve;
}

function presetsPath(source: string): string {
  const found = statSync(source, { throwIfNoEntry: false });
  if (found?.isDirectory()) return join(source, PRESETS_FILE);
  return found === undefined && GAMES.some(({ name }) => name === source)
    ? shippedPresetsPath(source)
    : source;
}

function identityOf(game: string, bot: BotSpec): string {
  const hashes = [codeHash(bot), bot.weights?.hash].filter(
    (hash) => hash !== undefined && hash !== "bundled",
  );
  return [game, bot.name, `v${bot.version}`, ...hashes.map((hash) => hash?.slice(0, 12))].join(" ");
}

function curveOf({ varied, fit }: Presets, switches: Settings, params: Settings): Curve | undefined {
  if (fit.length < 2 || (varied.kind !== "parameter" && varied.kind !== "switch")) return undefined;
  const setting = (varied.kind === "switch" ? switches : params)[varied.key];
  if (setting?.kind !== "integer" && setting?.kind !== "real") return undefined;
  return { of: varied.kind, key: varied.key, wholeSteps: setting.kind === "integer", knots: fit };
}

/** `source` is a presets file, its folder, or the name of a game whose shipped levels are wanted. */
export async function planExport(source: string, allowCode = false): Promise<ExportPlan> {
  const path = presetsPath(source);
  const presets = readPresets(path);
  if (presets.game.source.kind !== "bundled") {
    throw new InputError(
      `${path} holds levels for a game of your own. Only the bundled games can be exported.`,
    );
  }
  const game = await restoreGame(presets.game);
  const hinter = game.game.seats === 1 ? await resolveBot(HINTING_BOT, game.spec) : undefined;
  const bots: BotSpec[] = [];
  const levels: TunedLevel[] = [];
  for (const { bot, player: _player, ...level } of presets.levels) {
    const { spec } = await restoreGame({ ...presets.game, rules: level.rules });
    if (bot?.source.kind === "program")
      throw new InputError(`the level ${level.name} is a program, which cannot go into a module.`);
    if (hinter === undefined && bot?.policy !== undefined)
      throw new InputError(
        `the level ${level.name} plays its moves out with another bot, and a module holds one.`,
      );
    if (hinter !== undefined) bots.push(hinter);
    else if (bot !== undefined) bots.push(await restoreBot(bot, spec, allowCode));
    else throw new InputError(`the level ${level.name} of ${path} has no bot to export.`);
    levels.push({ ...level, rules: spec.rules });
  }
  const [identity, other] = new Set(bots.map((bot) => identityOf(game.spec.name, bot)));
  if (other !== undefined)
    throw new InputError(
      `the levels of ${path} use different bots or weights. Export each kind from a file of its own.`,
    );
  const { params } = await loadStrategy(bots[0], game.spec);
  return {
    game,
    presets,
    levels,
    bots,
    identity,
    curve: curveOf(presets, game.game.switches, hinter ? {} : params),
  };
}
