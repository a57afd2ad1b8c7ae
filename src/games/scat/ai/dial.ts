// What makes a weak Scat player: how far each skill strays, and the moves that nobody would make.
import { type Card, rankOf } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { Setup } from "../../../core/strategy.js";
import type { DuelDial } from "../../duel/ai/dial.js";
import { KNOCK, TAKE } from "../../duel/rules/moves.js";
import type { scat } from "../rules/game.js";
import { THIRTY_ONE, valueOfThree } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatView } from "../rules/view.js";
import { scatJudges } from "./q-function.js";

/** It is set so that the win rate against `greedy` climbs about evenly with skill. */
const SCALE = {
  lapse: [1, 0.95, 0.8, 0.6, 0.3, 0],
  reach: [20, 3, 1.6, 1, 0.8, 0.6],
  haste: [-0.45, 0, 0.45],
};

/** A discard is plainly bad if it leaves this many points fewer than another would. */
const PLAIN_LOSS = 4;
/** So it is to leave a discard that would add this many, and make a hand that is this good. */
const PLAIN_GAIN = 9;
const GOOD_HAND = 28;
/** So is a knock on less than this. */
const LEAST_KNOCK = 17;

/** Blunders by the points in hand. No network has a say. */
export function scatBlunders(rules: ScatRules): (view: ScatView, move: Move) => boolean {
  const valueWithout = (four: readonly Card[], discarded: Card): number => {
    const [a, b, c] = four.filter((card) => card !== discarded);
    return valueOfThree(a, b, c, rules);
  };
  const bestOf = (four: readonly Card[], kept?: Card): number =>
    Math.max(...four.map((card) => (card === kept ? 0 : valueWithout(four, card))));

  return ({ hand, mustDiscard, took, drawn, topDiscard }, move) => {
    if (mustDiscard) {
      const best = bestOf(hand, took ? drawn : undefined);
      // One who takes a card means to gain by it.
      const least = best === THIRTY_ONE ? best : took ? Math.min(best, valueWithout(hand, drawn) + 1) : 0;
      const left = valueWithout(hand, move);
      return left < least || best - left >= PLAIN_LOSS;
    }
    const value = valueOfThree(hand[0], hand[1], hand[2], rules);
    const taking = bestOf([...hand, topDiscard], topDiscard);
    const pairs = rules.trips !== "none" && hand.some((card) => rankOf(card) === rankOf(topDiscard));
    if (move === TAKE) return taking < value || (taking === value && !pairs);

    if (taking === THIRTY_ONE || (taking >= GOOD_HAND && taking - value >= PLAIN_GAIN)) return true;
    return move === KNOCK && value < LEAST_KNOCK;
  };
}

/** For a strategy's `prepare`, with `playAtSkill` as its `create`. */
export function scatDial(setup: Setup<typeof scat>): DuelDial<ScatView> {
  return { ...SCALE, judges: scatJudges(setup), isBlunder: scatBlunders(setup.rules) };
}
