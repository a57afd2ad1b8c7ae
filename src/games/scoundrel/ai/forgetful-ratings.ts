// The network's ratings for a player who has forgotten what they fled. `grade` and `calendar` play one deal thousands of
// times, and such a player's tries keep meeting the same few positions, so the latest ratings are kept.
import { FIRST_FREE_SLOT } from "../../../ai/network/memory.js";
import type { Random } from "../../../core/random.js";
import type { ScoundrelRules } from "../rules/switches.js";
import type { ScoundrelPosition } from "../rules/view.js";
import { Belief } from "./belief.js";
import type { Choices } from "./choices.js";
import type { Network } from "./network/network.js";
import { statusOf } from "./status.js";

/** An entry is one cache line: its position in full, and then the ratings. */
const ENTRY_WORDS = 16;
const KEY_WORDS = 4;
const ENTRY_BITS = 13;

export class ForgetfulRatings {
  private readonly belief: Belief;
  private readonly table = new Int32Array(ENTRY_WORDS << ENTRY_BITS);
  private readonly key = new Int32Array(KEY_WORDS);

  constructor(network: Network, rules: ScoundrelRules) {
    this.belief = new Belief(network, rules, FIRST_FREE_SLOT);
  }

  /** Fills the `logOdds` of `choices`, which must be those of `position`. */
  rate(choices: Choices, position: ScoundrelPosition, random: Random): void {
    const { belief, table, key } = this;
    const { logOdds, count } = choices;
    const deck = belief.wholeDeck(position, random);
    key[0] = deck.black;
    key[1] = deck.red;
    key[2] = position.room.reduce((cards, card) => (cards << 6) | card, 1);
    key[3] =
      (statusOf(position) << 4) | (position.toPlay << 2) | (+position.potionSpent << 1) | +position.mayFlee;
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ key[word], 0x9e3779b1);
    const entry = (hash >>> (32 - ENTRY_BITS)) * ENTRY_WORDS;

    let same = 0;
    while (same < KEY_WORDS && table[entry + same] === key[same]) same++;
    if (same === KEY_WORDS) {
      for (let choice = 0; choice < count; choice++) logOdds[choice] = table[entry + KEY_WORDS + choice];
      return;
    }
    belief.forget(deck, position.deckSize);
    choices.rate(belief);
    if (KEY_WORDS + count > ENTRY_WORDS) return;
    for (let word = 0; word < KEY_WORDS + count; word++)
      table[entry + word] = word < KEY_WORDS ? key[word] : logOdds[word - KEY_WORDS];
  }
}
