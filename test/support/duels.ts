import { readFileSync } from "node:fs";
import { golf4, golf6, parseCards, rulesOf, scat } from "cardlab/bot";
import { Referee } from "../../src/core/referee.js";
import { defaultsOf } from "../../src/core/settings.js";
import { prepareBots } from "../../src/core/strategy.js";
import { decodeWeights } from "../../src/core/weights.js";
import { STRATEGIES } from "../../strategies/index.js";

export const DUELS = [golf4, golf6, scat];

export function strategyOf(game, name) {
  return STRATEGIES.find((strategy) => strategy.name === name && strategy.games.includes(game.name));
}

export function setupOf(game, switches = {}, name = `${game.name}-3`) {
  const weights = decodeWeights(readFileSync(new URL(`../../weights/${name}.bin`, import.meta.url)));
  return { game, rules: rulesOf(game, switches), weights };
}

export function botsOf(setup, name, params = {}) {
  const strategy = strategyOf(setup.game, name);
  return prepareBots(strategy, { ...defaultsOf(strategy.params), ...params }, setup);
}

/** The first seat's move after `moves`, none of which it was asked for. The deal is padded with the rest of the deck. */
export function moveAfter(setup, bot, deal, moves, changeView = {}) {
  const cards = parseCards(deal);
  const rest = setup.game.deck(setup.rules).filter((card) => !cards.includes(card));
  const referee = new Referee(setup.game, setup.rules);
  referee.start([bot], 0, [...cards, ...rest]);
  for (const move of moves.split(" ").filter(Boolean)) referee.play(referee.parseMove(move));
  return setup.game.formatMove(bot.choose({ ...referee.state.view(0), ...changeView }, referee.legal()));
}
