// The dial of a user's own game: its learned expert, weakened. In a lapse it knows only what is in view.
import { type AnyGame, type GameState, MOVE_CODES, type Move } from "../../core/game.js";
import { Random } from "../../core/random.js";
import { defineStrategy, type Setup } from "../../core/strategy.js";
import { type Care, type Dial, type Judge, type Scale, skillParam, styleParam, weakened } from "../dial.js";
import { dialSkill } from "../dial-likelihood.js";
import type { Lines } from "./lines.js";
import { ExpertPlayer, expert, loadLines } from "./player.js";

/** In chances of winning. */
const SCALE: Scale = {
  lapse: [1, 0.9, 0.75, 0.55, 0.3, 0],
  reach: [4, 0.8, 0.4, 0.25, 0.2, 0.15],
  haste: [-0.1, 0.1],
};
/** A blunder gives up this much chance, by all that the seat has seen. */
const BLUNDER = 0.5;
/** A move's haste is read from the length of this many random playouts, each of no more than so many moves. */
const PLAYOUTS = 6;
const LONGEST_PLAYOUT = 200;

class LineJudge implements Judge {
  /** The contract has no turns within a game, so each move is one. */
  turn = 0;
  readonly memory;
  private readonly player: ExpertPlayer;
  private readonly random = new Random();
  private readonly buffer = new Uint8Array(MOVE_CODES);
  private chances: number[] = [];
  private legal: Move[] = [];
  private lengths: number[] | undefined;

  constructor(
    private readonly lines: Lines,
    private readonly scratch: GameState,
  ) {
    this.player = new ExpertPlayer(lines, this.random);
    this.memory = this.player.memory;
  }

  /** Its `memory` is told all that it needs. */
  observe(): void {}

  look(legal: readonly Move[]): void {
    this.turn++;
    this.legal = [...legal];
    this.chances = this.player.rate().map(({ chance }) => chance);
    this.lengths = undefined;
  }

  best(): Move {
    return this.legal[this.chances.indexOf(Math.max(...this.chances))];
  }

  rate(_view: unknown, moves: readonly Move[], care: Care, values: Float64Array): void {
    const chances = care === "lapse" ? this.player.rate(true).map(({ chance }) => chance) : this.chances;
    values.set(moves.map((move) => chances[this.legal.indexOf(move)]));
  }

  isBlunder(_view: unknown, move: Move): boolean {
    return Math.max(...this.chances) - this.chances[this.legal.indexOf(move)] >= BLUNDER;
  }

  hasteOf(_view: unknown, move: Move): number {
    this.lengths ??= this.legal.map((each) => this.movesLeftAfter(each));
    const [shortest, longest] = [Math.min(...this.lengths), Math.max(...this.lengths)];
    return shortest === longest
      ? 0
      : (longest - this.lengths[this.legal.indexOf(move)]) / (longest - shortest);
  }

  /** In the round, over all the playouts. They start from the copy that was just rated, which holds no hidden card. */
  private movesLeftAfter(move: Move): number {
    const { random, buffer, lines, scratch } = this;
    const { state } = lines.step(0);
    let total = 0;
    for (let playout = 0; playout < PLAYOUTS; playout++) {
      random.reseed(playout);
      scratch.copyFrom(state);
      scratch.play(move);
      for (
        let left = LONGEST_PLAYOUT;
        left > 0 && !scratch.over && scratch.rounds === state.rounds;
        left--, total++
      )
        scratch.play(buffer[random.below(scratch.legalMoves(buffer))]);
    }
    return total;
  }
}

function dialOf(setup: Setup): Dial & { readonly lines: Lines } {
  const [lines, scratch] = [loadLines(setup), setup.game.create(setup.rules)];
  return { scale: SCALE, lines, newJudge: () => new LineJudge(lines, scratch) };
}

export const dial = /* @__PURE__ */ defineStrategy([] as AnyGame[], {
  name: "dial",
  about:
    "The expert at a chosen skill: the lower, the more often it forgets and settles for a near-best move.",
  version: 2,
  params: { skill: skillParam(), style: styleParam(), weights: expert.params.weights },
  prepare: (_, setup) => dialOf(setup),
  create({ skill, style }, { prepared, random }) {
    if (skill === 1 && style === 0) return new ExpertPlayer(prepared.lines, random);
    return weakened(prepared, { skill, style }, random, MOVE_CODES);
  },
});

export const expertSkill = /* @__PURE__ */ dialSkill(({ setup }) => dialOf(setup));
