// Watches the top rung play, alone or against itself, and measures what its games are like.
import { bestOf } from "../../ai/review/pricing.js";
import { Cursor } from "../../core/cursor.js";
import type { GameState, Move } from "../../core/game.js";
import type { Evaluator, MoveChance } from "../../core/kit/evaluator.js";
import type { Solver } from "../../core/kit/solver.js";
import { deriveSeed } from "../../core/random.js";
import { shareOf, wholeWin } from "../../core/seats.js";
import type { Play } from "../../core/transcript.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { loadSolver } from "../../run/load/solver.js";
import type { Chunk } from "../../run/plan.js";
import type { WeightsSpec } from "../../run/spec.js";
import { GROUPS } from "../../stats/jackknife.js";
import { emptyTally, type Tally } from "../../stats/tally.js";
import { Z_95 } from "../../stats/wilson.js";
import { addToRatio } from "./measures.js";

type Options = { readonly weights: WeightsSpec | null; readonly solves: boolean };

/** A choice matters if the best move leads the next by this much, and by more than the noise of any rollouts. */
const MATTERS = 0.01;
/** Chances this close are one play reached in two ways. */
const TIE = 1e-9;
/** A game's choices rise and fall together, so one of this many from every game tells more than all of a few games'. */
const WEIGHED_EVERY = 10;

export function matters(chances: readonly MoveChance[]): boolean {
  const best = bestOf(chances);
  const worse = chances.filter(({ chance }) => best.chance - chance > TIE);
  if (worse.length === 0) return false;
  const next = bestOf(worse);
  return best.chance - next.chance >= Math.max(MATTERS, Z_95 * (next.gapError ?? 0));
}

class Observer {
  readonly tally: Tally = emptyTally();
  private game = 0;

  constructor(
    private readonly cursor: Cursor,
    private readonly evaluator: Evaluator,
    private readonly solver?: Solver,
  ) {}

  observe(game: number, play: Play): void {
    const { state, seats } = this.cursor.seek(play);
    const shares = seats.map((seat) => shareOf(state, seat, seats.length));
    this.game = game;
    this.add("turns", state.turns);
    if (seats.length > 1) this.add("firstSeat", shares[0]);
    if (play.moves.length > 0) this.observeHalfway(play, shares);
    // The first games are weighed whole, so that a short run has cases enough.
    this.weighChoices(play, game < GROUPS ? 1 : WEIGHED_EVERY);
    if (this.solver !== undefined) this.solve(this.solver, play, shares[0] === 0);
  }

  private add(name: string, amount: number): void {
    addToRatio(this.tally, name, this.game, amount);
  }

  /** To be behind is to have less than a fair share's chance, or alone less than an even one. */
  private observeHalfway(play: Play, shares: readonly number[]): void {
    const cursor = this.cursor.seek(play, play.moves.length >> 1);
    const { chance } = bestOf(this.evaluator.estimate(cursor.position()));
    const [mover, even] = [shares[cursor.state.seat], 1 / Math.max(2, shares.length)];
    if (chance < even) this.add("comeback", mover);
    else if (chance > even && shares.length === 2) this.add("comeback", wholeWin(2) - mover);
  }

  private weighChoices(play: Play, every: number): void {
    const { cursor } = this;
    const first = deriveSeed(this.game, 0) % every;
    for (const { index } of cursor.steps(play)) {
      if (index % every === first && cursor.legal().length > 1)
        this.add("matter", Number(matters(this.evaluator.estimate(cursor.position()))));
    }
  }

  /** Once no line can win, none can later, so the move that threw the game away is found by halving. */
  private solve(solver: Solver, play: Play, isLost: boolean): void {
    const stateAfter = (played: number): GameState => this.cursor.seek(play, played).state;
    const isWinnableAfter = (played: number): boolean =>
      solver.solveFrom(stateAfter(played)).winnable === true;
    const isWinnable = !isLost || isWinnableAfter(0);
    this.add("winnable", Number(isWinnable));
    if (!isLost) return;
    let [open, closed] = [0, isWinnable ? play.moves.length : 0];
    while (closed - open > 1) {
      const middle = (open + closed) >> 1;
      if (isWinnableAfter(middle)) open = middle;
      else closed = middle;
    }
    this.add("decidedIn", solver.stageReached(stateAfter(closed)));
  }
}

async function run(chunk: Chunk<Options>): Promise<JobResult> {
  const { plan, from, to } = chunk;
  const runner = await GameRunner.open(chunk);
  const { game, evaluator } = await loadEvaluator(plan.game, plan.options.weights ?? undefined);
  const solver = plan.options.solves ? await loadSolver(plan.game) : undefined;
  const observer = new Observer(new Cursor(game, plan.game.rules), evaluator, solver);
  for (let number = from; number < to; number++) {
    const moves: Move[] = [];
    runner.watcher = { beforeMove: (move) => void moves.push(move) };
    runner.play(0, number);
    if (runner.forfeit === undefined) observer.observe(number, { seed: runner.dealSeed(number), moves });
  }
  return { tally: observer.tally, faults: runner.faults };
}

export const job = defineJob({ name: "balance/character", run });
