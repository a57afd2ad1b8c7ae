// Keeps the position that is open in a `Lines`, so that other positions can be searched with it meanwhile.
import type { GameState, Seat } from "../../core/game.js";
import type { Random } from "../../core/random.js";
import type { Lines } from "./lines.js";
import type { Sightings } from "./sightings.js";

export class Bookmark {
  readonly seat: Seat;
  private readonly state: GameState;
  private readonly recalled: Sightings;

  constructor(private readonly lines: Lines) {
    this.state = lines.newState();
    this.state.copyFrom(lines.step(0).state);
    this.seat = this.state.seat;
    this.recalled = lines.recalled;
  }

  /** Makes `state` a fresh redeal of the position, and `sightings` what its seat recalls there. */
  redealInto(state: GameState, sightings: Sightings, random: Random): void {
    state.copyFrom(this.state);
    state.redeal(this.seat, random);
    sightings.copyFrom(this.recalled);
  }

  reopen(): void {
    this.lines.step(0).state.copyFrom(this.state);
    this.lines.open(this.recalled);
  }
}
