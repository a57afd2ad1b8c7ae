// A player's choices in one room: each way through it, and the flight.

import { LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import { type Card, NO_CARD } from "../../../core/cards.js";
import { ROOM_SIZE } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import type { ScoundrelView } from "../rules/view.js";
import type { Belief } from "./belief.js";
import { FLIGHT, type Line } from "./line.js";
import { healthOf, type Status, statusOf } from "./status.js";
import { FLED, MOST_WAYS, type RoomEnd, RoomWays } from "./ways.js";

const CERTAIN = 32 * LOG_ODDS_UNIT;

export class Choices {
  /** The flight, if there is one, is listed after the ways. */
  readonly ways: RoomWays;
  count = 0;
  readonly room = new Uint8Array(ROOM_SIZE);
  /** The network's opinion of each choice, once `rate` has asked it. */
  readonly logOdds = new Int32Array(MOST_WAYS);

  constructor(rules: ScoundrelRules) {
    this.ways = new RoomWays(rules);
  }

  /** There are none if the hero cannot survive the room. */
  listFrom(view: ScoundrelView): void {
    this.ways.listFrom(view, view.room, view.toPlay);
    this.takeRoom(view);
  }

  /** Lists `ends` as the ways, to be judged. They have no lines. */
  listEnds(view: ScoundrelView, ends: readonly RoomEnd[]): void {
    const { ways } = this;
    for (ways.count = 0; ways.count < ends.length; ways.count++) {
      ways.statuses[ways.count] = ends[ways.count].status;
      ways.carried[ways.count] = ends[ways.count].carried;
    }
    this.takeRoom(view);
  }

  /** For a new room of four, which the caller has written into `room`. */
  list(status: Status, mayFlee: boolean): void {
    this.ways.list(status, this.room, 0, ROOM_SIZE);
    this.addFlight(status, mayFlee);
  }

  lineOf(choice: number): Line {
    return choice === this.ways.count ? FLIGHT : this.ways.lineOf(choice);
  }

  endOf(choice: number): RoomEnd {
    const { statuses, carried, count } = this.ways;
    return choice === count ? FLED : { status: statuses[choice], carried: carried[choice] };
  }

  /** The room, if `choice` flees it. */
  fledRoom(choice: number): Uint8Array | undefined {
    return choice === this.ways.count ? this.room : undefined;
  }

  /** Whether `choice` plays the last card. */
  wins(choice: number): boolean {
    return choice < this.ways.count && this.ways.carried[choice] === NO_CARD;
  }

  /** Fills `logOdds`, and returns the best choice. There must be one. */
  rate(belief: Belief): number {
    const { logOdds } = this;
    const { statuses, carried, count } = this.ways;
    let best = 0;
    for (let choice = 0; choice < this.count; choice++) {
      const status = statuses[choice];
      const card: Card = carried[choice];
      if (choice === count) logOdds[choice] = belief.afterFlight(status, this.room);
      else if (card === NO_CARD) logOdds[choice] = CERTAIN + healthOf(status) * LOG_ODDS_UNIT;
      else logOdds[choice] = belief.afterRoom(status, card);
      if (logOdds[choice] > logOdds[best]) best = choice;
    }
    return best;
  }

  /** Lists in `into` up to `size` rated choices within `margin` of the best, best first, and returns how many. `into` needs a place to spare. */
  shortlist(best: number, size: number, margin: number, into: Int32Array): number {
    const { logOdds } = this;
    let listed = 0;
    for (let choice = 0; choice < this.count; choice++) {
      if (logOdds[best] - logOdds[choice] > margin) continue;
      let place = listed;
      for (; place > 0 && logOdds[into[place - 1]] < logOdds[choice]; place--) into[place] = into[place - 1];
      into[place] = choice;
      listed = Math.min(size, listed + 1);
    }
    return listed;
  }

  private takeRoom(view: ScoundrelView): void {
    for (let place = 0; place < view.room.length; place++) this.room[place] = view.room[place];
    this.addFlight(statusOf(view), view.mayFlee);
  }

  private addFlight(status: Status, mayFlee: boolean): void {
    const { ways } = this;
    ways.statuses[ways.count] = status;
    ways.carried[ways.count] = NO_CARD;
    this.count = ways.count + +mayFlee;
  }
}
