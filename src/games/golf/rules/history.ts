import { type GameEvent, NOBODY } from "../../../core/events.js";
import { HistoryTracker, knockIn } from "../../duel/rules/history.js";
import type { Slots } from "./switches.js";
import type { GolfHabits } from "./view.js";

const NO_HABITS: GolfHabits = { timesOut: 0, pointsWhenOut: 0, marginWhenOut: 0 };

export class GolfHistory extends HistoryTracker<GolfHabits> {
  /** Six cards: by seat, a bit for each slot that is face up. */
  private faceUp: number[] = [];
  private firstAllUp = NOBODY;

  constructor(private readonly slots: Slots) {
    super(NO_HABITS);
  }

  override observe(event: GameEvent): void {
    super.observe(event);
    if (this.slots === 4) return;
    const { kind, actor, slot } = event;
    if (kind === "round") {
      this.faceUp = [];
      this.firstAllUp = NOBODY;
    } else if (kind === "put" || kind === "flip") {
      this.faceUp[actor] |= 1 << slot;
      if (this.firstAllUp === NOBODY && this.faceUp[actor] === (1 << this.slots) - 1) this.firstAllUp = actor;
    }
  }

  protected noteEnding({ kind, mine, actor, viewer, points }: GameEvent): void {
    if (kind !== "score") return;
    const { turns, habits } = this;
    const wentOut = knockIn(turns)?.actor ?? this.firstAllUp;
    if (wentOut === NOBODY || wentOut === viewer || !(mine || actor === wentOut)) return;
    this.habits = {
      timesOut: habits.timesOut + +!mine,
      pointsWhenOut: habits.pointsWhenOut + (mine ? 0 : points),
      marginWhenOut: habits.marginWhenOut + (mine ? -points : points),
    };
  }
}
