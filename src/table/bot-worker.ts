// The inside of the thread of a table's bots. It keeps its own copy of the game, so the bots sit behind a referee
// and are told what they would be told on the bench.
import type { Move } from "../core/game.js";
import { deriveSeed } from "../core/random.js";
import { Referee } from "../core/referee.js";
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

let referee: Referee;
let deal: () => void;
let movesPlayed: number | undefined;

export const calls = {
  async load({ bots, game, botSeed, ...dealing }: Seating): Promise<void> {
    referee = new Referee(await loadGame(game), game.rules);
    const makers: (BotMaker | undefined)[] = [];
    for (const bot of bots) makers.push(bot && (await loadBot(bot, game)));
    const first = bots.findIndex(Boolean);
    deal = () => {
      const lineup = makers.map((make, seat) => make?.(seat === first ? botSeed : deriveSeed(botSeed, seat)));
      referee.start(lineup, dealing.seed, dealing.deal);
    };
  },

  /** Takes all the moves of the game so far. */
  choose(moves: readonly Move[]): Move {
    try {
      if (movesPlayed === undefined) deal();
      for (const move of moves.slice(movesPlayed)) referee.play(move);
      movesPlayed = moves.length;
      return referee.ask();
    } catch (thrown) {
      throw new Error(reasonFor(thrown, referee.game));
    }
  },
};

export type BotCalls = typeof calls;
