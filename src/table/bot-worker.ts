// The inside of the thread of a table's bots. It keeps its own copy of the game, so the bots sit behind a referee
// and are told what they would be told on the bench.
import { Cursor } from "../core/cursor.js";
import type { Move } from "../core/game.js";
import { deriveSeed } from "../core/random.js";
import type { BotMaker } from "../core/strategy.js";
import { reasonFor } from "../run/jobs/blame.js";
import { loadBot, loadGame } from "../run/load/load.js";
import type { BotSpec, GameSpec } from "../run/spec.js";
import type { Seeded } from "./setup.js";

interface Seating extends Seeded {
  /** By seat. */
  readonly bots: readonly (BotSpec | undefined)[];
  readonly game: GameSpec;
}

let cursor: Cursor;
/** It waits for the first move, since making a bot is the bot's own work. */
let deal: (() => void) | undefined;

export const calls = {
  async load({ bots, game, botSeed, ...dealing }: Seating): Promise<void> {
    cursor = new Cursor(await loadGame(game), game.rules, { tracks: false });
    const makers: (BotMaker | undefined)[] = [];
    for (const bot of bots) makers.push(bot && (await loadBot(bot, game)));
    const first = bots.findIndex(Boolean);
    deal = () => {
      const lineup = makers.map((make, seat) => make?.(seat === first ? botSeed : deriveSeed(botSeed, seat)));
      cursor.start(dealing, lineup);
    };
  },

  /** Takes all the moves of the game so far. */
  choose(moves: readonly Move[]): Move {
    try {
      deal?.();
      deal = undefined;
      for (const move of moves.slice(cursor.moves.length)) cursor.play(move);
      return cursor.ask();
    } catch (thrown) {
      throw new Error(reasonFor(thrown, cursor.game));
    }
  },
};

export type BotCalls = typeof calls;
