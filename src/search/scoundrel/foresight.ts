// Expectimax by whole rooms: the chance of winning after a choice, averaged over the cards that may come next.
// Its leaves are the value network's, or the exact search's once no card is unseen.
import { deriveSeed, type Random } from "../../core/random.js";
import { ROOM_SIZE, type ScoundrelRules } from "../../games/scoundrel/rules.js";
import { Choices } from "./choices.js";
import { Draws } from "./draws.js";
import { Endgame } from "./endgame.js";
import type { Network } from "./network/network.js";
import { chanceOf, LOG_ODDS_UNIT } from "./network/odds.js";
import { FIRST_FREE_SLOT } from "./network/shape.js";
import { Prospect } from "./prospect.js";

export const F = { inner: 8, innerMargin: 0.2 };

/** One room of the line that is being looked at. */
export class Ply {
  readonly choices: Choices;
  private readonly afterRoom: Draws;
  private readonly afterFlight: Draws;

  constructor(
    rules: ScoundrelRules,
    readonly prospect: Prospect,
    samples: number,
    /** The room after this one, unless this is as far as the search looks. */
    readonly next?: Ply,
  ) {
    this.choices = new Choices(rules);
    this.afterRoom = new Draws(samples);
    this.afterFlight = new Draws(samples);
  }

  draw(random: Random, samples = this.afterRoom.samples): void {
    this.afterRoom.prepare(this.prospect, ROOM_SIZE - 1, samples, random);
    if (this.choices.count === this.choices.ways.count) return;
    if (this.afterRoom.complete) this.afterFlight.prepare(this.prospect, ROOM_SIZE, samples, random);
    else this.afterFlight.share(this.afterRoom);
  }

  drawsFor(choice: number): Draws {
    return this.choices.fledRoom(choice) === undefined ? this.afterRoom : this.afterFlight;
  }
}

export class Foresight {
  /** The room on the table. */
  readonly root: Ply;
  readonly endgame: Endgame;
  /** Decides the guesses at the order of shuffled rooms. */
  guessSeed = 0;
  private readonly fleeingAllowed: boolean;

  constructor(rules: ScoundrelRules, network: Network, depth: number, samples: number) {
    const plyAt = (level: number): Ply =>
      new Ply(
        rules,
        new Prospect(network, rules.health, FIRST_FREE_SLOT + level),
        level === 0 ? samples : Math.min(samples, F.inner),
        level < depth ? plyAt(level + 1) : undefined,
      );
    this.root = plyAt(0);
    this.endgame = new Endgame(rules);
    this.fleeingAllowed = rules.flee === "once";
  }

  /** The ply must have been rated and have drawn, as far as it has unseen cards and a next ply. */
  chanceAfter(ply: Ply, choice: number, random: Random): number {
    if (ply.choices.wins(choice)) return 1;
    if (ply.prospect.unseenCount === 0) return this.chanceWithDraw(ply, choice, 0, random);
    if (ply.next === undefined) return chanceOf(ply.choices.logOdds[choice]);
    const { count } = ply.drawsFor(choice);
    let total = 0;
    for (let draw = 0; draw < count; draw++) total += this.chanceWithDraw(ply, choice, draw, random);
    return total / count;
  }

  /** The chance of winning after `choice`, if the ply's draw number `draw` comes next. */
  chanceWithDraw(ply: Ply, choice: number, draw: number, random: Random): number {
    const { choices, prospect } = ply;
    const fledRoom = choices.fledRoom(choice);
    const carried = fledRoom === undefined ? 1 : 0;
    const mayFlee = this.fleeingAllowed && fledRoom === undefined;
    const { cards } = ply.drawsFor(choice);
    const from = draw * ROOM_SIZE;
    if (prospect.unseenCount <= ROOM_SIZE - carried) {
      if (!this.endgame.orderKnown) this.endgame.guessFrom(deriveSeed(this.guessSeed, draw));
      return +this.endgame.winsAfter(choices, choice, prospect, cards, from, mayFlee);
    }
    const next = ply.next as Ply;
    const { room } = next.choices;
    room[0] = choices.ways.carried[choice];
    for (let place = carried; place < ROOM_SIZE; place++) room[place] = cards[from + place - carried];
    next.choices.list(choices.ways.statuses[choice], mayFlee);
    if (next.choices.count === 0) return 0;
    next.prospect.follow(prospect, fledRoom, cards, from, ROOM_SIZE - carried);
    return this.bestChance(next, random);
  }

  private bestChance(ply: Ply, random: Random): number {
    const { choices } = ply;
    const best = choices.logOdds[choices.rate(ply.prospect)];
    if (ply.next === undefined) return chanceOf(best);
    ply.draw(random);
    let chance = 0;
    for (let choice = 0; choice < choices.count && chance < 1; choice++) {
      if (best - choices.logOdds[choice] > F.innerMargin * LOG_ODDS_UNIT) continue;
      chance = Math.max(chance, this.chanceAfter(ply, choice, random));
    }
    return chance;
  }
}
