// From what a user wrote to a game's spec.
import type { AnyGame } from "../../core/game.js";
import type { Kit } from "../../core/kit/kit.js";
import { defaultsOf } from "../../core/settings.js";
import { GAMES } from "../../games/index.js";
import { unknownGame } from "../input/game-name.js";
import { formatChanges, resolveRules, type SettingsInput } from "../input/settings.js";
import type { GameSpec, Source } from "../spec.js";
import { CODE_FILE, openUsersFile } from "./bundle.js";
import { asGame, checkKit, checkStrategies } from "./contracts.js";
import { importBundle } from "./module.js";
import { isKit, sourceOfObject } from "./objects.js";

/** A bundled game's name, the path of a game's file, or the game itself, alone or in its kit. */
export type GameInput = string | AnyGame | Kit;

export interface ResolvedGame {
  readonly game: AnyGame;
  readonly spec: GameSpec;
}

async function findGame(input: GameInput): Promise<{ game: AnyGame; source: Source }> {
  const bundled = GAMES.find((game) => game === input || game.name === String(input).toLowerCase());
  if (bundled !== undefined) return { game: bundled, source: { kind: "bundled" } };
  if (isKit(input)) {
    const game = asGame(input.game, "the kit's `game`");
    checkKit(input, game, "`game`");
    return { game, source: sourceOfObject(input, game) };
  }
  if (typeof input !== "string") return { game: asGame(input, "`game`"), source: sourceOfObject(input) };
  if (!CODE_FILE.test(input)) throw unknownGame(input);
  const { source, exported } = await openUsersFile(input);
  const game = asGame(exported, input);
  const { strategies, kit } = await importBundle(source);
  checkStrategies(strategies, input);
  checkKit(kit, game, input);
  return { game, source };
}

export async function resolveGame(input: GameInput, rules?: SettingsInput): Promise<ResolvedGame> {
  const { game, source } = await findGame(input);
  return {
    game,
    spec: { name: game.name, rules: resolveRules(game, rules), source },
  };
}

/** The same game with some switches changed. */
export function withRules(
  { game, spec }: ResolvedGame,
  changes: Exclude<SettingsInput, string>,
): ResolvedGame {
  const rules = resolveRules(game, { ...spec.rules, ...changes });
  return { game, spec: { ...spec, rules } };
}

/** "default rules", or the switches that differ from them. */
export function describeRules({ game, spec }: ResolvedGame): string {
  return formatChanges(spec.rules, defaultsOf(game.switches)) || "default rules";
}
