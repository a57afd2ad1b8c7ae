// How well a hand fits an opponent's turns, if they mostly keep their best three cards.
import { chanceOfChoice, chanceOfKnocking, type Likelihood } from "../../duel/rules/dealer.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import { turnsSinceKnock } from "../../duel/rules/turn-notation.js";
import { THIRTY_ONE, valueAfterSwap, valueOfThree } from "./scoring.js";
import type { ScatRules } from "./switches.js";

/** In points: the gain on which a player takes the discard, and how blurred each such line is. */
const TAKE_AT = 4;
const WIDTH = 1.5;
/** The hand on which a player knocks rises as the round goes on. */
const KNOCK_AT = { first: 23, perOwnTurn: 1, most: 28 };

export function scatLikelihood(rules: ScatRules): Likelihood {
  return (hand, position, seat) => {
    const { turns, opponents } = position;
    const players = opponents.length + 1;
    const value = valueOfThree(hand[0], hand[1], hand[2], rules);
    if (value === THIRTY_ONE) return 0;
    const bar = Math.min(KNOCK_AT.most, KNOCK_AT.first + (KNOCK_AT.perOwnTurn * turns.length) / players);
    const last = turns.length - opponents.length + opponents.indexOf(seat);
    const couldKnock = last >= 0 && last <= turns.length - turnsSinceKnock(position);
    let weight = couldKnock ? chanceOfKnocking(turns[last].move === KNOCK, (value - bar) / WIDTH) : 1;
    // A hand only improves, so a card that was let go would seldom improve it now.
    for (let index = last; index >= 0; index -= players) {
      const { move, top, discarded } = turns[index];
      if (move === KNOCK || move === STAND) continue;
      weight *= chanceOfChoice(1 + (value - valueAfterSwap(hand, discarded, rules)) / WIDTH);
      if (move === STOCK)
        weight *= chanceOfChoice((value + TAKE_AT - valueAfterSwap(hand, top, rules)) / WIDTH);
      const place = move === TAKE ? hand.indexOf(top) : -1;
      if (place < 0) continue;
      const without = valueOfThree(discarded, hand[place === 0 ? 1 : 0], hand[place === 2 ? 1 : 2], rules);
      weight *= chanceOfChoice((value - without - TAKE_AT) / WIDTH);
    }
    return weight;
  };
}
