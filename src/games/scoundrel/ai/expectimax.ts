// Expectimax by whole rooms: the chance of winning after a choice, averaged over the cards that may come next.
// Its leaves are the value network's, or the exact search's once no card is unseen.

import { chanceOf, LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import { FIRST_FREE_SLOT } from "../../../ai/network/memory.js";
import { deriveSeed, type Random } from "../../../core/random.js";
import { Flight } from "../rules/flight.js";
import { ROOM_SIZE } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { Belief } from "./belief.js";
import { Choices } from "./choices.js";
import { Draws } from "./draws.js";
import { Endgame } from "./endgame.js";
import type { Network } from "./network/network.js";
import { MOST_WAYS } from "./ways.js";

/** Two rooms show six cards, so with that few unseen every line of two rooms ends in an exact search. */
const CLOSING_DEPTH = 2;
const CLOSING_CARDS = CLOSING_DEPTH * (ROOM_SIZE - 1);
/** Beyond the first room it tries fewer draws, and only choices this near the best in log-odds. */
const LATER_SAMPLES = 8;
const LATER_MARGIN = 0.2 * LOG_ODDS_UNIT;

/** One room of the line that is being looked at. */
class Ply {
  readonly choices: Choices;
  /** By choice, at the last draw: whether the game can be won without fleeing the next room. */
  readonly winsUnfled = new Uint8Array(MOST_WAYS);
  private readonly afterRoom: Draws;
  private readonly afterFlight: Draws;

  constructor(
    rules: ScoundrelRules,
    readonly level: number,
    readonly belief: Belief,
    samples: number,
    /** The room after this one, unless this is as far as the search looks. */
    readonly next?: Ply,
  ) {
    this.choices = new Choices(rules);
    this.afterRoom = new Draws(samples);
    this.afterFlight = new Draws(samples);
  }

  /** Whether the next two rooms show every unseen card. */
  get isClosing(): boolean {
    return this.belief.unseenCount <= CLOSING_CARDS;
  }

  /** Whether the next room shows every unseen card, whatever is chosen. */
  get isLastDraw(): boolean {
    return this.belief.unseenCount < ROOM_SIZE;
  }

  draw(random: Random, samples = this.afterRoom.samples): void {
    this.afterRoom.prepare(this.belief, ROOM_SIZE - 1, samples, random);
    if (this.choices.count === this.choices.ways.count) return;
    if (this.afterRoom.complete) this.afterFlight.prepare(this.belief, ROOM_SIZE, samples, random);
    else this.afterFlight.share(this.afterRoom);
  }

  drawsFor(choice: number): Draws {
    return this.choices.fledRoom(choice) === undefined ? this.afterRoom : this.afterFlight;
  }
}

export class Expectimax {
  /** The room on the table. */
  readonly root: Ply;
  readonly endgame: Endgame;
  /** Decides the guesses at the order of shuffled rooms. */
  guessSeed = 0;
  /** How many rooms it looks ahead. */
  horizon = 0;
  private readonly fleeingAllowed: boolean;
  private readonly endgameCards: number;

  constructor(
    rules: ScoundrelRules,
    network: Network,
    private readonly depth: number,
    samples: number,
  ) {
    const plyAt = (level: number): Ply =>
      new Ply(
        rules,
        level,
        new Belief(network, rules, FIRST_FREE_SLOT + level),
        level === 0 ? samples : Math.min(samples, LATER_SAMPLES),
        level < Math.max(depth, CLOSING_DEPTH) ? plyAt(level + 1) : undefined,
      );
    this.root = plyAt(0);
    this.endgame = new Endgame(rules);
    this.fleeingAllowed = new Flight(rules).isAllowed;
    this.endgameCards = this.endgame.orderKnown ? ROOM_SIZE : 0;
  }

  /** Starts a decision. */
  begin(random: Random): void {
    this.endgame.reset();
    if (!this.endgame.orderKnown) this.guessSeed = random.nextSeed();
  }

  /** Call it once the root's belief is ready. */
  setHorizon(): void {
    const closing = this.depth > 0 && this.root.isClosing;
    this.horizon = closing ? Math.max(this.depth, CLOSING_DEPTH) : this.depth;
  }

  /** Whether the root has so few unseen cards that it is searched to the end, whatever the depth. */
  get isEndgame(): boolean {
    return this.root.belief.unseenCount <= this.endgameCards;
  }

  /** In the endgame: lists every draw, so that `chanceAfter` is exact for the root's choices. */
  beginEndgame(random: Random): void {
    this.horizon = CLOSING_DEPTH;
    this.begin(random);
    this.root.draw(random, ROOM_SIZE);
  }

  /** In the endgame: the root's best choice. `favourite` is the network's, and wins a tie. */
  solveEndgame(favourite: number, random: Random): { choice: number; chance: number } {
    const { root } = this;
    const { choices } = root;
    this.beginEndgame(random);
    const best = { choice: favourite, chance: this.chanceAfter(root, favourite, random) };
    for (let choice = 0; choice < choices.count && best.chance < 1; choice++) {
      const chance = choice === favourite ? 0 : this.chanceAfter(root, choice, random, best.chance);
      if (chance > best.chance) Object.assign(best, { choice, chance });
    }
    return best;
  }

  /** Whether the search stops at this ply, and takes the network's ratings. */
  isLeaf(ply: Ply): boolean {
    return ply.level === this.horizon;
  }

  /**
   * A leaf must have been rated, and any other ply with unseen cards must have drawn. It gives up, with 0, as soon
   * as the chance cannot be above `toBeat`.
   */
  chanceAfter(ply: Ply, choice: number, random: Random, toBeat = 0): number {
    if (ply.choices.wins(choice)) return 1;
    if (ply.belief.unseenCount === 0) return this.chanceWithDraw(ply, choice, 0, random);
    if (this.isLeaf(ply)) return chanceOf(ply.choices.logOdds[choice]);
    const { count } = ply.drawsFor(choice);
    let total = 0;
    for (let draw = 0; draw < count; draw++) {
      if (total + (count - draw) <= toBeat * count) return 0;
      total += this.chanceWithDraw(ply, choice, draw, random);
    }
    return total / count;
  }

  /** The chance of winning after `choice`, if the ply's draw number `draw` comes next. */
  chanceWithDraw(ply: Ply, choice: number, draw: number, random: Random): number {
    const { choices, belief } = ply;
    const fledRoom = choices.fledRoom(choice);
    const carried = fledRoom === undefined ? 1 : 0;
    if (belief.unseenCount <= ROOM_SIZE - carried) return +this.winsLastDraw(ply, choice, draw);
    const { cards } = ply.drawsFor(choice);
    const from = draw * ROOM_SIZE;
    const next = ply.next as Ply;
    const { room } = next.choices;
    room[0] = choices.ways.carried[choice];
    for (let place = carried; place < ROOM_SIZE; place++) room[place] = cards[from + place - carried];
    next.choices.list(choices.ways.statuses[choice], this.mayFleeAfter(ply, choice));
    if (next.choices.count === 0) return 0;
    next.belief.follow(belief, fledRoom, cards, from, ROOM_SIZE - carried);
    return this.bestChance(next, random);
  }

  private mayFleeAfter(ply: Ply, choice: number): boolean {
    return this.fleeingAllowed && ply.choices.fledRoom(choice) === undefined;
  }

  /** The draws are the last unseen cards in each order, and are taken from 0 up. Only a flight tells them apart. */
  private winsLastDraw(ply: Ply, choice: number, draw: number): boolean {
    const { endgame } = this;
    const { choices, belief, winsUnfled } = ply;
    const { cards } = ply.drawsFor(choice);
    const mayFlee = this.mayFleeAfter(ply, choice);
    if (endgame.orderKnown) {
      if (draw === 0) winsUnfled[choice] = +endgame.winsAfter(choices, choice, belief, cards, 0, false);
      if (winsUnfled[choice] === 1 || !mayFlee) return winsUnfled[choice] === 1;
    } else endgame.guessFrom(deriveSeed(this.guessSeed, draw));
    return endgame.winsAfter(choices, choice, belief, cards, draw * ROOM_SIZE, mayFlee);
  }

  private bestChance(ply: Ply, random: Random): number {
    const { choices } = ply;
    const favourite = choices.rate(ply.belief);
    if (this.isLeaf(ply)) return chanceOf(choices.logOdds[favourite]);
    ply.draw(random);
    const margin = ply.isLastDraw ? Number.POSITIVE_INFINITY : LATER_MARGIN;
    let best = this.chanceAfter(ply, favourite, random);
    for (let choice = 0; choice < choices.count && best < 1; choice++) {
      if (choice === favourite || choices.logOdds[favourite] - choices.logOdds[choice] > margin) continue;
      best = Math.max(best, this.chanceAfter(ply, choice, random, best));
    }
    return best;
  }
}
