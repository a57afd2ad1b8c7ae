import { deepStrictEqual } from "node:assert";
import { rulesOf } from "../../src/core/game.js";
import { formatCard } from "../../src/core/notation.js";
import { Referee } from "../../src/core/referee.js";
import { defaultsOf } from "../../src/core/settings.js";
import { prepareBots } from "../../src/core/strategy.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import random from "../../strategies/random.js";
import greedy from "../../strategies/scoundrel/greedy.js";
import { replayThere } from "./loops/boardgame.js";

/**
 * Throws unless the boardgame.io version lists the same moves and gives the same scores as the engine.
 * `greedy` plays half of the games, since `random` never reaches the last room. Returns how many were won.
 */
export function checkSameRules(games: number): number {
  const rules = rulesOf(scoundrel);
  const referee = new Referee(scoundrel, rules);
  const { state } = referee;
  const makers = [random, greedy].map((bot) =>
    prepareBots(bot, defaultsOf(bot.params), { game: scoundrel, rules }),
  );
  let wins = 0;
  for (let game = 0; game < games; game++) {
    referee.start([makers[game % 2](games + game)], game);
    const legal: string[][] = [];
    const moves: string[] = [];
    while (!state.over) {
      legal.push(referee.legalNames());
      const move = referee.ask();
      moves.push(scoundrel.formatMove(move));
      referee.play(move);
    }
    deepStrictEqual(replayThere(state.deck.deal().map(formatCard), moves), { legal, score: state.score() });
    if (!state.hero.dead) wins++;
  }
  return wins;
}
