// Once a lone player has seen every card, and the rest come back in order, the game may hold no more luck. This then
// looks past the ends of lines for a win, always from the position that the network likes best.
import type { Move } from "../../core/game.js";
import { Random } from "../../core/random.js";
import { Bookmark } from "./bookmark.js";
import { folded } from "./glance.js";
import { bestOf, type End } from "./line.js";
import type { Lines } from "./lines.js";
import type { Sightings } from "./sightings.js";

/** The most positions that a search goes on from, and the least chance of one. */
const MOST_POSITIONS = 150;
const HOPELESS = 0.02;
/** An ending is sure once its moves have led to it on this many redeals. */
const PROOFS = 12;
/** The chance of a position that has been gone on from, so that it is not picked again. */
const DONE = -1;

export class Foresight {
  private readonly random = new Random();
  private readonly root: Bookmark;
  private readonly sightings: Sightings;

  /** For the position that is open in `lines`. Each method leaves it open. */
  constructor(private readonly lines: Lines) {
    this.root = new Bookmark(lines);
    this.sightings = lines.newSightings();
  }

  /** The best way on that it finds, or the best that starts with `first`. Undefined if luck turns up after all. */
  search(first?: Move): End | undefined {
    const { lines } = this;
    const ends = lines.ends([], first);
    const met = new Set<number>();
    for (let left = MOST_POSITIONS; ; left--) {
      const best = bestOf(ends);
      if (best.exact || best.chance < HOPELESS || left === 0) return this.holds(best) ? best : undefined;
      if (!this.reach(best)) return void this.root.reopen();
      ends[ends.indexOf(best)] = { ...best, chance: DONE };
      for (const end of lines.ends(best.moves)) {
        const key = folded(folded(end.view, end.shown), end.moves.length);
        if (!met.has(key)) ends.push(end);
        met.add(key);
      }
    }
  }

  /** Whether the moves of `end` lead there from here, whatever the seat has not seen. */
  holds(end: End): boolean {
    let proofs = end.exact ? PROOFS : 1;
    while (proofs > 0 && this.reach(end)) proofs--;
    this.root.reopen();
    return proofs === 0;
  }

  /** Plays the moves of `end` on a fresh redeal, and opens that position. Returns whether it looks as it did before. */
  private reach(end: End): boolean {
    const { lines, sightings, root } = this;
    const { state, moves, glance } = lines.step(0);
    root.redealInto(state, sightings, this.random);
    for (const move of end.moves) {
      if (state.over || !moves.subarray(0, state.legalMoves(moves)).includes(move)) return false;
      state.events.clear();
      state.play(move);
      sightings.observeAll(state.events, root.seat);
    }
    lines.open(sightings, end.shown);
    return glance.digest === end.view;
  }
}
