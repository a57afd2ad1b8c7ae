// Follows one seat through a match of Golf or Scat: a memory for the cards, and a log for how they were played.
import type { Card } from "../../../core/cards.js";
import type { GameEvent, Mutable } from "../../../core/events.js";
import type { Tracker } from "../../../core/position.js";
import type { HistoryLog } from "./history.js";
import type { Memory } from "./memory.js";
import type { DuelPosition } from "./position.js";
import { BlankDuelView, type DuelView } from "./view.js";

export abstract class DuelTracker<Position extends DuelPosition, View extends DuelView>
  implements Tracker<Position, View>
{
  private refilled: Card[] = [];

  constructor(
    private readonly memory: Memory,
    private readonly log: HistoryLog<Position["habits"]>,
    private readonly current: Mutable<Position>,
  ) {}

  observe(event: GameEvent): void {
    if (event.kind === "refill") this.refilled = this.memory.discards.slice(0, -1);
    else if (event.kind === "round" && this.refilled.length > 0) this.refilled = [];
    this.memory.observe(event);
    this.log.observe(event);
  }

  position(view: View): Position {
    const { memory, log } = this;
    const position: Mutable<DuelPosition> = this.current;
    position.seat = view.seat;
    position.opponents = view.opponents;
    position.topDiscard = view.topDiscard;
    position.stockSize = view.stockSize;
    position.drawn = view.drawn;
    position.took = view.took;
    position.mayKnock = view.mayKnock;
    position.lastTurn = view.lastTurn;
    position.knocker = view.knocker;
    position.round = view.round;
    position.turn = view.turn;
    position.totals = view.totals;
    position.myTotal = view.myTotal;
    position.theirTotal = view.theirTotal;
    position.discards = memory.discards;
    position.refilled = this.refilled;
    position.turns = log.turns;
    position.habits = log.habits;
    this.fill(this.current, view, memory);
    return this.current;
  }

  /** Sets the hands, and the fields that only this game has. */
  protected abstract fill(position: Mutable<Position>, view: View, memory: Memory): void;
}

export function blankPosition<Habits extends object>(habits: Habits): DuelPosition<Habits> {
  return {
    ...new BlankDuelView(),
    mine: [],
    theirs: [],
    others: [],
    discards: [],
    refilled: [],
    turns: [],
    habits,
  };
}

/** Turns and habits are never changed in place, so a copy shares them. */
export function copyPosition<Position extends DuelPosition>(position: Position): Position {
  const { mine, opponents, totals, discards, refilled, turns } = position;
  const others = position.others.map((cards) => [...cards]);
  return {
    ...position,
    mine: [...mine],
    theirs: others[0],
    others,
    opponents: [...opponents],
    totals: [...totals],
    discards: [...discards],
    refilled: [...refilled],
    turns: [...turns],
  };
}
