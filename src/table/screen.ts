// One browser's part in a game. Several people may share it, so it knows who holds it, and whose cards it may show.
import type { Seat } from "../core/game.js";
import { FACE_DOWN, type Scene } from "../core/kit/scene.js";
import type { LiveGame } from "./live-game.js";
import type { Stage } from "./protocol.js";

/** The scene with every card face down and no words about them, for when several players can see it. */
export function conceal({ areas, sheet, chapter }: Scene): Scene {
  const covered = areas.map(({ name, columns, small, plate, spots }) => ({
    name,
    columns,
    small,
    plate: plate && {},
    spots: spots.map(({ face, piled }) => ({ face: face && FACE_DOWN, piled })),
  }));
  return { areas: covered, sheet, chapter };
}

export class Screen {
  /** The seat whose player has said that they have the device. */
  private holder?: Seat;

  constructor(
    private readonly live: LiveGame,
    readonly seats: readonly Seat[],
  ) {}

  /** Whether the game would go on without it. */
  get isWatching(): boolean {
    return !this.live.state.over && this.seats.every((seat) => this.live.isOut(seat));
  }

  /** It shows the seat that is needed next. The next to move looks last, which saves a hand-over. */
  get seat(): Seat {
    const { live } = this;
    const turnsUntil = (seat: Seat): number =>
      (seat - live.state.seat + live.seats.length) % live.seats.length;
    const inTurn = this.seats.toSorted((a, b) => turnsUntil(a) - turnsUntil(b));
    const next = inTurn.find((seat) => !live.isOut(seat)) ?? inTurn[0];
    if (this.isOpenToAll) return this.holder ?? next;
    const lookers = [...inTurn.filter((seat) => seat !== next), next];
    return lookers.find((seat) => live.stills[seat].length > 0) ?? next;
  }

  get stage(): Stage {
    const { live, seat } = this;
    if (this.seats.length > 1 && !this.isOpenToAll && seat !== this.holder) return "handover";
    if (live.stills[seat].length > 0) return "look";
    if (live.state.over) return "over";
    return live.state.seat === seat && !live.paused ? "move" : "wait";
  }

  /** Its player has taken the device, or has seen enough. */
  proceed(): void {
    const { live, seat } = this;
    if (this.stage === "handover") this.holder = seat;
    else if (this.isOpenToAll) {
      for (const each of this.seats) live.stills[each].shift();
      this.holder = undefined;
    } else live.stills[seat].shift();
  }

  /** Whether what comes next is no secret from anybody at the device. */
  private get isOpenToAll(): boolean {
    const stills = this.seats.map((seat) => this.live.stills[seat].at(0));
    return stills.some(Boolean)
      ? stills.every((still) => still?.shared)
      : this.live.state.over || this.isWatching;
  }
}
