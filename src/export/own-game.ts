// What a module holds for a user's own game, which has no logs and no example host: its bot is asked with a position.
import { Cursor } from "../core/cursor.js";
import type { AnyGame } from "../core/game.js";
import type { EmbedPart } from "../core/kit/embed.js";

/** The name under which a module's entry imports the game's file. */
export const USERS_GAME = "made:users-game";

/** It gives advice only if the game's evaluator `isLearned`, and not one of its kit's own. */
export function ownGameEmbed(game: AnyGame, isLearned: boolean): EmbedPart {
  const opening = (rules: object): object => {
    const cursor = new Cursor(game, rules).start({ seed: 0 });
    return cursor.positions.write(cursor.position());
  };
  return {
    sources: {
      game: [USERS_GAME, "default"],
      ...(isLearned && { evaluator: ["ai/expert/evaluator", "expertEvaluator"] }),
    },
    host: [],
    guide:
      "Your app keeps the game. It asks with a position, which has the fields that `cardlab advise --position` takes for this game.",
    usage: (level, rules) => `import { choose } from "./ai.mjs";

const move = choose("${level}", ${JSON.stringify(opening(rules))}, { seed: "game 1" });`,
    request: (level, rules) => ({ call: "choose", level, seed: "game 1", position: opening(rules) }),
  };
}
