// `hint`: the best move, on what the player has seen. It is the one that `advise` and `review` would name.
import { adviceOn } from "../../ai/advice.js";
import { Cursor } from "../../core/cursor.js";
import { InputError } from "../../core/errors.js";
import type { GameLog } from "../../core/kit/embed.js";
import { LogReader } from "../../core/logs/reader.js";
import type { Thinking, Under } from "./api.js";
import { judges } from "./judge.js";
import { rulesUnder, type Supplies } from "./manifest.js";

export function open(supplies: Supplies) {
  const { manifest, game, logs } = supplies;
  const judgeFor = judges(supplies);
  return {
    hint(level: Under, log: GameLog, thinking?: Thinking): string {
      const rules = rulesUnder(manifest, level);
      const { evaluator } = judgeFor(rules, thinking);
      const cursor = new Cursor(game, rules).seek(new LogReader(game, logs, rules).transcript(log ?? {}));
      if (cursor.finished) throw new InputError("the game is over.");
      return adviceOn(game, evaluator, cursor.position()).best;
    },
  };
}
