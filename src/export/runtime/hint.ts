import { type LevelName, logs, manifest, game as played } from "made:supplies";
import { adviceOn } from "../../ai/advice.js";
import { Cursor } from "../../core/cursor.js";
import { InputError } from "../../core/errors.js";
import type { GameLog } from "../../core/kit/embed.js";
import { readLog } from "../../core/logs/reader.js";
import type { Thinking, Under } from "./api.js";
import { judgeFor } from "./judge.js";
import { rulesUnder } from "./manifest.js";

/** The move that a strong player would make now. It knows only what the player has seen. */
export function hint(level: LevelName | Exclude<Under, string>, game: GameLog, thinking?: Thinking): string {
  const rules = rulesUnder(manifest, level);
  const { evaluator } = judgeFor(rules, thinking);
  const cursor = new Cursor(played, rules).seek(readLog({ log: game, game: played, part: logs, rules }));
  if (cursor.finished) throw new InputError("the game is over.");
  return adviceOn(played, evaluator, cursor.position()).best;
}
