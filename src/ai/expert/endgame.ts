// Where luck decides a lone player's last moves, a network errs most: the chance then hangs on just which cards are left.
// Such endings are short, so this plays them out, and overrules a chance that the playouts refute.
import type { GameState, Move } from "../../core/game.js";
import type { Random } from "../../core/random.js";
import { winShare } from "../../core/seats.js";
import { Z_95 } from "../../stats/wilson.js";
import { Bookmark } from "./bookmark.js";
import { bestOf } from "./line.js";
import type { Lines } from "./lines.js";
import type { Sightings } from "./sightings.js";

/** An ending is short if the searches of its first few playouts try at most this many moves each. */
const MOST_TRIES = 24;
const TRIAL_PLAYOUTS = 8;
/** The playouts stop at the end of a round in which they agree with the chance. */
const ROUND = 50;
const MOST_PLAYOUTS = 250;

export class Endgame {
  private readonly root: Bookmark;
  private readonly state: GameState;
  private readonly sightings: Sightings;

  /** For the position that is open in `lines`, which it leaves open. */
  constructor(
    private readonly lines: Lines,
    private readonly random: Random,
  ) {
    this.root = new Bookmark(lines);
    this.state = lines.newState();
    this.state.events.enabled = true;
    this.sightings = lines.newSightings();
  }

  /** `chance`, or what `move` really wins if the ending is short and that is clearly different. */
  checked(move: Move, chance: number): number {
    const result = this.overruling(move, chance) ?? chance;
    this.root.reopen();
    return result;
  }

  private overruling(move: Move, chance: number): number | undefined {
    const start = this.lines.tried;
    let won = 0;
    for (let playouts = 1; ; playouts++) {
      const share = this.playOut(
        move,
        start + MOST_TRIES * (playouts <= TRIAL_PLAYOUTS ? TRIAL_PLAYOUTS : 2 * playouts),
      );
      if (share === undefined) return undefined;
      won += share;
      if (playouts % ROUND > 0) continue;
      const errors = Math.abs(won / playouts - chance) / Math.sqrt((chance * (1 - chance)) / playouts);
      if (!(errors > (playouts < MOST_PLAYOUTS ? 1 : Z_95))) return undefined;
      if (playouts === MOST_PLAYOUTS) return won / playouts;
    }
  }

  /** Undefined if the count of tried moves passes `limit` first. */
  private playOut(first: Move, limit: number): number | undefined {
    const { lines, state, sightings, random } = this;
    const { seat } = this.root;
    this.root.redealInto(state, sightings, random);
    for (let move = first; lines.tried <= limit; move = bestOf(lines.search()).move as Move) {
      state.events.clear();
      state.play(move);
      if (state.over) return winShare(state, seat, 1);
      sightings.observeAll(state.events, seat);
      const seen = lines.step(0).state;
      seen.copyFrom(state);
      seen.redeal(seat, random);
      lines.open(sightings);
    }
    return undefined;
  }
}
