import type { Card } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import { HistoryTracker, knockIn } from "../../duel/rules/history.js";
import { handValue, THIRTY_ONE } from "./scoring.js";
import type { ScatRules } from "./switches.js";
import type { ScatHabits } from "./view.js";

const NO_HABITS: ScatHabits = { lowestKnock: 0 };

export class ScatHistory extends HistoryTracker<ScatHabits> {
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
