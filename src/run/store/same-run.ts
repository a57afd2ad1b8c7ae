// A run is resumed only by a command that would have played the same games.

import { isDeepStrictEqual } from "node:util";
import { flagOf } from "../input/option.js";
import { formatChanges } from "../input/settings.js";
import { playersOf } from "../plan.js";
import { type BotSpec, botKey, codeHash } from "../spec.js";
import { completeBot, completeRules } from "./later-settings.js";
import type { RunFile } from "./run-file.js";

function botDifference(was: BotSpec, now: BotSpec): string | undefined {
  if (codeHash(was) !== codeHash(now)) return `the code of ${was.label} has changed`;
  if (was.weights?.hash !== now.weights?.hash) return `the weights of ${was.label} have changed`;
  return botKey(was) === botKey(now) ? undefined : `the version or parameters of ${was.label} have changed`;
}

/** How the stored run differs from the one now asked for, if it does. */
export function differenceBetween(was: RunFile, now: RunFile): string | undefined {
  if (was.command !== now.command) return `it is a ${was.command} run`;
  if (was.engine !== now.engine) return `it was made by cardlab ${was.version}, whose results differ`;
  if (was.game.name !== now.game.name) return `its game was ${was.game.name}`;
  if (codeHash(was.game) !== codeHash(now.game)) return "the code of the game has changed";
  if (was.seed !== now.seed) return `its seed was ${JSON.stringify(was.seed)}`;
  const rules = formatChanges(completeRules(was.rules, now.game), now.rules);
  if (rules !== "") return `its rules were ${rules}`;
  const labels = (run: RunFile): string =>
    playersOf(run)
      .map((bot) => bot.label)
      .join(", ");
  if (labels(was) !== labels(now)) return `its bots were ${labels(was)}`;
  for (const [index, bot] of playersOf(was).entries()) {
    const today = playersOf(now)[index];
    const difference = botDifference(completeBot(bot, today, now.game), today);
    if (difference !== undefined) return difference;
  }
  // Between releases a bot's file may be tidied, and its version says whether it still plays alike.
  const edited = Object.keys(was.botFiles ?? {}).find(
    (name) => was.botFiles?.[name] !== now.botFiles?.[name],
  );
  if (edited !== undefined && was.version === now.version) return `the code of ${edited} has changed`;
  const flag = ["adapt", "skipTraining"].find((name) => was.settings[name] !== now.settings[name]);
  if (flag !== undefined) return `it was made ${was.settings[flag] ? "with" : "without"} ${flagOf(flag)}`;
  const key = Object.keys(was.settings).find(
    (name) => !isDeepStrictEqual(was.settings[name], now.settings[name]),
  );
  if (key === "deals") return "its list of deals was another";
  return key && `its setting ${key} was ${JSON.stringify(was.settings[key])}`;
}
