// What every seat has seen the others do in this round. Bots infer their opponents' hidden cards from it.
import { type Card, NO_CARD } from "../../../core/cards.js";
import { type GameEvent, NO_SLOT } from "../../../core/events.js";
import type { Move, Seat } from "../../../core/game.js";
import type { Observer } from "../../../core/strategy.js";
import { KNOCK, STAND, STOCK, TAKE } from "./moves.js";

/** A finished turn, as an onlooker saw it. */
export interface Turn {
  readonly mine: boolean;
  readonly actor: Seat;
  /** How it began: `STOCK`, `TAKE`, `KNOCK` or `STAND`. */
  readonly move: Move;
  /** The top discard as it began. */
  readonly top: Card;
  /** Golf: the slot that was filled, or `NO_SLOT`. */
  readonly slot: number;
  /** The top discard as it ended. */
  readonly discarded: Card;
  /** Whether its draw refilled the stock. */
  readonly refill: boolean;
}

export interface History<Habits extends object = object> {
  /** This round's turns, oldest first. */
  readonly turns: readonly Turn[];
  /** What the opponents, taken together, did in earlier rounds. */
  readonly habits: Habits;
}

/** Builds a `History` from one seat's events. */
export abstract class HistoryTracker<Habits extends object> implements History<Habits>, Observer {
  turns: Turn[] = [];
  private top = NO_CARD;
  private move = STOCK;
  private refill = false;

  constructor(public habits: Habits) {}

  observe(event: GameEvent): void {
    switch (event.kind) {
      case "stock":
        this.move = STOCK;
        break;
      case "take":
        this.move = TAKE;
        break;
      case "put":
        this.add(event, this.move, event.slot, event.replaced);
        break;
      case "discard":
        this.add(event, this.move, NO_SLOT, event.card);
        break;
      case "knock":
      case "stand":
        this.add(event, event.kind === "knock" ? KNOCK : STAND, NO_SLOT, this.top);
        break;
      case "upcard":
        this.top = event.card;
        break;
      case "refill":
        this.refill = true;
        break;
      case "round":
        this.turns = [];
        break;
      case "reveal":
      case "score":
        this.noteEnding(event);
    }
  }

  /** Updates `habits` from the events that end a round. */
  protected abstract noteEnding(event: GameEvent): void;

  private add({ mine, actor }: GameEvent, move: Move, slot: number, discarded: Card): void {
    this.turns.push({ mine, actor, move, top: this.top, slot, discarded, refill: this.refill });
    this.top = discarded;
    this.refill = false;
  }
}

export function knockIn(turns: readonly Turn[]): Turn | undefined {
  return turns.find((turn) => turn.move === KNOCK);
}

/** The last turn before `end` in which `actor` filled `slot`, or -1. */
export function lastPutBy(turns: readonly Turn[], actor: Seat, slot: number, end = turns.length): number {
  let index = end - 1;
  while (index >= 0 && (turns[index].actor !== actor || turns[index].slot !== slot)) index--;
  return index;
}
