import type { Card } from "../../../core/cards.js";
import type { GameEvent, Mutable } from "../../../core/events.js";
import { HistoryLog, knockIn } from "../../duel/rules/history.js";
import type { Memory } from "../../duel/rules/memory.js";
import { blankPosition, DuelTracker } from "../../duel/rules/tracker.js";
import { handValue, THIRTY_ONE } from "./scoring.js";
import type { ScatRules } from "./switches.js";
import type { ScatHabits, ScatPosition, ScatView } from "./view.js";

const NO_HABITS: ScatHabits = { lowestKnock: 0 };

export class ScatLog extends HistoryLog<ScatHabits> {
  private shown: Card[] = [];

  constructor(private readonly rules: ScatRules) {
    super(NO_HABITS);
  }

  protected noteEnding({ kind, mine, actor, card }: GameEvent): void {
    if (mine || knockIn(this.turns)?.actor !== actor) return;
    if (kind === "reveal") {
      this.shown.push(card);
      return;
    }
    const worth = handValue(this.shown, this.rules);
    this.habits = { lowestKnock: Math.min(this.habits.lowestKnock || THIRTY_ONE, worth) };
    this.shown = [];
  }
}

function putInOrder(cards: readonly Card[], into: Card[]): Card[] {
  const lowest = Math.min(cards[0], cards[1], cards[2]);
  const highest = Math.max(cards[0], cards[1], cards[2]);
  into[0] = lowest;
  into[1] = cards[0] + cards[1] + cards[2] - lowest - highest;
  into[2] = highest;
  return into;
}

export class ScatTracker extends DuelTracker<ScatPosition, ScatView> {
  private readonly mine = [0, 0, 0];
  private others: Card[][] = [];

  constructor(memory: Memory, rules: ScatRules) {
    super(
      memory,
      new ScatLog(rules),
      Object.assign(blankPosition(NO_HABITS), { hand: [], mustDiscard: false }),
    );
  }

  protected fill(position: Mutable<ScatPosition>, view: ScatView, memory: Memory): void {
    position.mine = putInOrder(memory.mine, this.mine);
    if (this.others.length !== memory.others.length) this.others = memory.others.map((cards) => [...cards]);
    for (let other = 0; other < this.others.length; other++)
      putInOrder(memory.others[other], this.others[other]);
    position.others = this.others;
    position.theirs = this.others[0];
    position.hand = view.hand;
    position.mustDiscard = view.mustDiscard;
  }
}
