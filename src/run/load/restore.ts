// From a spec that was read from a file to one that can play. A file may come from anyone, so the code that
// it names runs only if the user allows it.
import { InputError } from "../../core/errors.js";
import { resolveRules, resolveSettings } from "../input/settings.js";
import { sourceOfProgram } from "../program/command.js";
import type { BotSpec, GameSpec, Source } from "../spec.js";
import { bundleFile } from "./bundle.js";
import { loadBot, loadGame, loadStrategy } from "./load.js";
import type { ResolvedGame } from "./resolve-game.js";

export async function restoreSource(source: Source, allowCode: boolean): Promise<Source> {
  if (source.kind === "bundled" || source.kind === "object") return source;
  const what = JSON.stringify(source.kind === "file" ? source.path : source.command);
  if (!allowCode)
    throw new InputError(
      `this would run ${what}, which a stored file names. If you trust it, add --allow-code.`,
    );
  const now = source.kind === "program" ? sourceOfProgram(source.command) : await bundleFile(source.path);
  if (now.hash === source.hash) return now;
  throw new InputError(
    `${what} has changed since it was stored. Name it on the command line to use it as it is now.`,
  );
}

export async function restoreGame(stored: GameSpec, allowCode = false): Promise<ResolvedGame> {
  const source = await restoreSource(stored.source, allowCode);
  const game = await loadGame({ name: stored.name, source });
  const rules = resolveRules(game, stored.rules);
  return { game, spec: { name: stored.name, rules, source } };
}

/** Throws unless the bot can be had just as it was: the same code, version and weights. */
export async function restoreBot(stored: BotSpec, game: GameSpec, allowCode = false): Promise<BotSpec> {
  const found = { ...stored, source: await restoreSource(stored.source, allowCode) };
  const strategy = await loadStrategy(found, game);
  const bot = {
    ...found,
    params: resolveSettings(`parameter of ${stored.name}`, strategy.params, stored.params),
    ...(stored.policy && { policy: await restoreBot(stored.policy, game, allowCode) }),
  };
  await loadBot(bot, game);
  return bot;
}
