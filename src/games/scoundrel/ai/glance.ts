// A room as it looks in a lapse, to a player who has forgotten what they fled.
import { LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import { FIRST_FREE_SLOT } from "../../../ai/network/memory.js";
import { type Card, NO_CARD } from "../../../core/cards.js";
import type { Random } from "../../../core/random.js";
import { isMonster, strength } from "../rules/moves.js";
import type { ScoundrelPosition } from "../rules/view.js";
import { Belief } from "./belief.js";
import { Choices } from "./choices.js";
import { loadNetwork } from "./network/network.js";
import type { DungeonSetup } from "./planned-bot.js";
import { statusOf } from "./status.js";
import { MOST_WAYS } from "./ways.js";

/**
 * In log-odds, for each point of a monster that is put off. The network leaves an ending that only one who remembers
 * its order can play, so without this dread half of all deaths would come in the last room.
 */
const DREAD = 0.05;
/** The points of monsters in a room that is no more dreadful to flee than to face. */
const USUAL_ROOM = 18;

/** An entry is one cache line: its position in full, and then the ratings. */
const ENTRY_WORDS = 16;
const KEY_WORDS = 4;
const ENTRY_BITS = 13;

function dreadOf(card: Card): number {
  return card !== NO_CARD && isMonster(card) ? DREAD * strength(card) : 0;
}

export class Glance {
  readonly choices: Choices;
  /** The appeal of each choice, in log-odds. */
  readonly values = new Float64Array(MOST_WAYS);
  private readonly belief: Belief;
  /** The latest ratings. `grade` and `calendar` play one deal thousands of times, and keep meeting the same positions. */
  private readonly table = new Int32Array(ENTRY_WORDS << ENTRY_BITS);
  private readonly key = new Int32Array(KEY_WORDS);

  constructor({ rules, weights }: DungeonSetup) {
    this.belief = new Belief(loadNetwork(weights), rules, FIRST_FREE_SLOT);
    this.choices = new Choices(rules);
  }

  /** Lists and rates the choices, and returns how many there are: none if every way is fatal. */
  look(position: ScoundrelPosition, random: Random, haste = 0): number {
    const { choices } = this;
    choices.listFrom(position);
    if (choices.count > 0) this.rate(position, random);
    for (let choice = 0; choice < choices.count; choice++) {
      const fled = choices.fledRoom(choice);
      const leaning =
        fled === undefined
          ? haste - dreadOf(choices.ways.carried[choice])
          : fled.reduce((sum, card) => sum - dreadOf(card), DREAD * USUAL_ROOM);
      this.values[choice] = choices.logOdds[choice] / LOG_ODDS_UNIT + leaning;
    }
    return choices.count;
  }

  private rate(position: ScoundrelPosition, random: Random): void {
    const { belief, choices, table, key } = this;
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
