import { game, manifest, solver as part } from "made:supplies";
import type { Card } from "../../core/cards.js";
import { DeckCheck } from "../../core/deals.js";
import { InputError } from "../../core/errors.js";
import { formatCards, parseCards } from "../../core/notation.js";
import { deriveSeed, seedFromText } from "../../core/random.js";
import type { Under } from "./api.js";
import { rulesUnder } from "./manifest.js";
import { keptByRules } from "./rules.js";

const MOST_DEALS_TRIED = 1000;

const toolsFor = /* @__PURE__ */ keptByRules((rules) => {
  const solver = part.create(rules);
  // With no budget the verdict is exact, so a seed keeps its deal however the search is changed.
  const wins = (deal: readonly Card[]): boolean => solver.solve(deal).winnable === true;
  return { wins, deck: new DeckCheck(game, rules), state: game.create(rules) };
});

/** Whether somebody who sees every card can win. That says little about how hard the deal is to play. */
export function isWinnable(deal: string | readonly string[], level?: Under): boolean {
  const { wins, deck } = toolsFor(rulesUnder(manifest, level));
  const cards = parseCards(deal);
  deck.deal(cards, false, "`remove` the rest in the rules");
  return wins(cards);
}

/** A deal that is winnable in that sense, top card first. A seed always gives the same one. */
export function winnableDeal(seed: string | number, level?: Under): string {
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw new InputError("`seed` must be text or a number, such as today's date.");
  const { wins, state } = toolsFor(rulesUnder(manifest, level));
  const family = seedFromText(String(seed), "winnable deal");
  for (let tried = 0; tried < MOST_DEALS_TRIED; tried++) {
    state.start(deriveSeed(family, tried));
    const deal = part.dealOf(state);
    if (wins(deal)) return formatCards(deal);
  }
  throw new InputError(`none of ${MOST_DEALS_TRIED} deals can be won under these rules.`);
}
