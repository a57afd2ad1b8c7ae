// A player's choices in one room: each way through it, and the flight.

import { LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import { type Card, NO_CARD } from "../../../core/cards.js";
import { ROOM_SIZE } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import type { ScoundrelView } from "../rules/view.js";
import type { Belief } from "./belief.js";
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
    this.takeRoom(view, view.mayFlee);
  }

  /** Lists `ends` as the choices, to be judged. They have no lines, and a flight must be the last. */
  listEnds(view: ScoundrelView, ends: readonly RoomEnd[]): void {
    const { ways } = this;
    ways.count = 0;
    for (const end of ends) {
      if (end === FLED) break;
      ways.statuses[ways.count] = end.status;
      ways.carried[ways.count++] = end.carried;
    }
    this.takeRoom(view, ways.count < ends.length);
  }

  /** For a new room of four, which the caller has written into `room`. */
  list(status: Status, mayFlee: boolean): void {
    this.ways.list(status, this.room, 0, ROOM_SIZE);
    this.addFlight(status, mayFlee);
  }

  endOf(choice: number): RoomEnd {
    const { statuses, carried, count } = this.ways;
    return choice === count ? FLED : { status: statuses[choice], carried: carried[choice] };
  }

  ends(): RoomEnd[] {
    return Array.from({ length: this.count }, (_, choice) => this.endOf(choice));
  }

  /** The room, if `choice` flees it. */
  fledRoom(choice: number): Uint8Array | undefined {
    return choice === this.ways.count ? this.room : undefined;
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

  /** Up to `size` rated choices within `margin` of `best`, the better first. */
  shortlist(best: number, size: number, margin: number): number[] {
    const { logOdds } = this;
    const listed: number[] = [];
    for (let choice = 0; choice < this.count; choice++) {
      if (logOdds[best] - logOdds[choice] > margin) continue;
      let place = listed.length;
      for (; place > 0 && logOdds[listed[place - 1]] < logOdds[choice]; place--)
        listed[place] = listed[place - 1];
      listed[place] = choice;
      if (listed.length > size) listed.pop();
    }
    return listed;
  }

  private takeRoom(view: ScoundrelView, mayFlee: boolean): void {
    for (let place = 0; place < view.room.length; place++) this.room[place] = view.room[place];
    this.addFlight(statusOf(view), mayFlee);
  }

  private addFlight(status: Status, mayFlee: boolean): void {
    const { ways } = this;
    ways.statuses[ways.count] = status;
    ways.carried[ways.count] = NO_CARD;
    this.count = ways.count + +mayFlee;
  }
}
