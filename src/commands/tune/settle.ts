// Keeps a stored level true as it is played.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatFigure } from "../../report/figure.js";
import { type LevelBot, resolveLevel } from "../../run/bot-files/levels.js";
import { sha256 } from "../../run/hash.js";
import { loadGame } from "../../run/load/load.js";
import { withParams } from "../../run/load/resolve-bot.js";
import type { Run } from "../../run/run.js";
import { type BotSpec, botKey, type GameSpec, gameKey } from "../../run/spec.js";
import { cacheFolder } from "../../run/store/cache.js";
import { makeFolder } from "../../run/store/make-folder.js";
import { writeFile } from "../../run/store/write-file.js";
import { searchAlong } from "./along-knob.js";
import { parameterKnob } from "./knob.js";
import { Matchups } from "./matchups.js";
import { goalsFor } from "./targets.js";

/** Not the run's seed, so that every run gets the same setting. */
const SEED = "stored level";
/** It sets the search's games, which leave an error of about two thirds of a point. */
const TOLERANCE = 0.024;

/** A cache that cannot be read or written only costs the search again. */
async function cached(name: string, find: () => Promise<number>): Promise<number> {
  const path = join(cacheFolder(), `level-${sha256(name).slice(0, 16)}.json`);
  try {
    const { value, check } = JSON.parse(readFileSync(path, "utf8"));
    if (check === sha256(name + value)) return value;
  } catch {}
  const value = await find();
  try {
    makeFolder(cacheFolder());
    writeFile(path, JSON.stringify({ value, check: sha256(name + value) }));
  } catch {}
  return value;
}

/**
 * The bot that a level stands for in this game. A shipped level follows the size of the table. One whose bot has
 * changed since it was tuned gets the setting that gives its stored win rate.
 */
export async function settleLevel(run: Run, level: LevelBot, spec: GameSpec): Promise<BotSpec> {
  const { tuned, ...bot } = level;
  if (tuned === undefined) return level;
  if (tuned.isShipped && tuned.rules.players !== spec.rules.players) return resolveLevel(level.label, spec);
  if (tuned.toMatch === undefined) return level;
  const { key, winRate, player } = tuned.toMatch;
  const then = { game: await loadGame(spec), spec: { ...spec, rules: tuned.rules } };
  const find = async (): Promise<number> => {
    const adapted = async (each: BotSpec): Promise<BotSpec> =>
      (await run.adapter?.bot(each, then.spec)) ?? each;
    const rival = then.game.seats === 1 ? undefined : await adapted(player);
    const knob = await parameterKnob(then, await adapted({ ...bot, label: bot.name }), key, rival);
    const { levels } = goalsFor([{ name: key, target: winRate }], TOLERANCE);
    return (await searchAlong(new Matchups(run, then, SEED), knob).find(levels)).best(winRate);
  };
  const reason = `Finding the setting of today's ${bot.name} at which ${level.label} keeps its win rate.`;
  const name = JSON.stringify([botKey(bot), botKey(player), gameKey(then.spec), key, winRate]);
  const value = await cached(name, () => run.unasked(reason, find));
  run.note(
    `${level.label} was tuned on an earlier ${bot.name}. It plays at ${key}=${value}, where ${player.label} wins about ${formatFigure("rate", winRate)}.`,
  );
  const settled: LevelBot = {
    ...(await withParams(bot, { [key]: value }, spec)),
    label: level.label,
    tuned: { ...tuned, toMatch: undefined },
  };
  return settled;
}
