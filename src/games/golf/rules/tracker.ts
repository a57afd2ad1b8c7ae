import { type GameEvent, type Mutable, NOBODY } from "../../../core/events.js";
import { HistoryLog, knockIn, type Turn } from "../../duel/rules/history.js";
import type { Memory } from "../../duel/rules/memory.js";
import { blankPosition, DuelTracker } from "../../duel/rules/tracker.js";
import type { Slots } from "./switches.js";
import { type GolfHabits, type GolfPosition, type GolfView, openingFlipsLeft } from "./view.js";

const NO_HABITS: GolfHabits = { timesOut: 0, pointsWhenOut: 0, marginWhenOut: 0 };
const NO_TURNS: readonly Turn[] = [];

export class GolfLog extends HistoryLog<GolfHabits> {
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

export class GolfTracker extends DuelTracker<GolfPosition, GolfView> {
  constructor(
    memory: Memory,
    private readonly slots: Slots,
  ) {
    super(
      memory,
      new GolfLog(slots),
      Object.assign(blankPosition(NO_HABITS), { phase: "draw" as const, dropped: false }),
    );
  }

  protected fill(position: Mutable<GolfPosition>, { phase }: GolfView, memory: Memory): void {
    position.mine = memory.mine;
    position.theirs = memory.theirs;
    position.others = memory.others;
    position.phase = phase;
    position.dropped = phase === "flip" && openingFlipsLeft(memory.mine) <= 0;
    // With six cards nobody has seen a face-down one, so how the round was played says nothing about them.
    if (this.slots === 6) position.turns = NO_TURNS;
  }
}
