// Expectimax by whole rooms: the chance of winning after a choice, averaged over the cards that may come next.
// Its leaves are the value network's.

import { chanceOf, LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import { FIRST_FREE_SLOT } from "../../../ai/network/memory.js";
import type { Random } from "../../../core/random.js";
import { Flight } from "../rules/flight.js";
import { ROOM_SIZE } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { Belief } from "./belief.js";
import { Choices } from "./choices.js";
import { Draws } from "./draws.js";
import type { Network } from "./network/network.js";

/** Beyond the first room it tries fewer draws, and only choices this near the best in log-odds. */
const LATER_SAMPLES = 8;
const LATER_MARGIN = 0.2 * LOG_ODDS_UNIT;
const NO_DRAW = -1;

/** One room of the line that is being looked at, and through `next` the rooms after it. */
export class Expectimax {
  readonly choices: Choices;
  readonly belief: Belief;
  readonly draws: Draws;
  private readonly next?: Expectimax;
  private readonly fleeingAllowed: boolean;
  /** The draw that the next room's belief has followed. All ways through this room can share it. */
  private followed = NO_DRAW;

  /** It looks `depth` rooms ahead. No other search may use `network`. */
  constructor(rules: ScoundrelRules, network: Network, depth: number, samples: number) {
    this.choices = new Choices(rules);
    this.belief = new Belief(network, rules, FIRST_FREE_SLOT + depth);
    this.draws = new Draws(samples);
    this.fleeingAllowed = new Flight(rules).isAllowed;
    if (depth > 0) this.next = new Expectimax(rules, network, depth - 1, Math.min(samples, LATER_SAMPLES));
  }

  /** Whether it takes the network's ratings here. The network cannot rate a deck that has no unseen card. */
  get isLeaf(): boolean {
    return this.next === undefined || this.belief.unseenCount <= ROOM_SIZE;
  }

  draw(random: Random): void {
    this.draws.prepare(this.belief.unseenSet, random);
    this.followed = NO_DRAW;
  }

  /** The chance of winning after `choice`, if draw number `draw` comes next. */
  chanceWithDraw(choice: number, draw: number, random: Random): number {
    const { choices } = this;
    const { cards } = this.draws;
    const next = this.next as Expectimax;
    const { room } = next.choices;
    const fledRoom = choices.fledRoom(choice);
    const carried = fledRoom === undefined ? 1 : 0;
    const from = draw * ROOM_SIZE;
    room[0] = choices.ways.carried[choice];
    for (let place = carried; place < ROOM_SIZE; place++) room[place] = cards[from + place - carried];
    next.choices.list(choices.ways.statuses[choice], this.fleeingAllowed && fledRoom === undefined);
    if (next.choices.count === 0) return 0;
    if (fledRoom !== undefined || draw !== this.followed)
      next.belief.follow(this.belief, fledRoom, cards, from, ROOM_SIZE - carried);
    this.followed = fledRoom === undefined ? draw : NO_DRAW;
    return next.bestChance(random);
  }

  private bestChance(random: Random): number {
    const { choices, draws } = this;
    const top = choices.logOdds[choices.rate(this.belief)];
    if (this.isLeaf) return chanceOf(top);
    this.draw(random);
    let best = 0;
    for (let choice = 0; choice < choices.count; choice++) {
      if (top - choices.logOdds[choice] > LATER_MARGIN) continue;
      let total = 0;
      for (let draw = 0; draw < draws.count; draw++) total += this.chanceWithDraw(choice, draw, random);
      best = Math.max(best, total / draws.count);
    }
    return best;
  }
}
