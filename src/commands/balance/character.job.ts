// Watches the top rung play, alone or against itself, and measures what its games are like.
import { intervalOf } from "../../ai/advice.js";
import { bestOf } from "../../ai/review/pricing.js";
import { Follower } from "../../core/follower.js";
import { LOSS, type Move, WIN } from "../../core/game.js";
import type { Evaluator, MoveChance } from "../../core/kit/evaluator.js";
import type { Solver } from "../../core/kit/solver.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { loadSolver } from "../../run/load/solver.js";
import type { Chunk } from "../../run/plan.js";
import type { WeightsSpec } from "../../run/spec.js";
import { GROUPS } from "../../stats/jackknife.js";
import { emptyTally, type Tally } from "../../stats/tally.js";
import { addToRatio } from "./ratios.js";

type Options = {
  readonly weights: { [Key in keyof WeightsSpec]: WeightsSpec[Key] } | null;
  readonly solves: boolean;
};

/** A choice matters if the best move leads the next by this much. */
const MATTERS = 0.01;
/** Chances this close are one play reached in two ways. */
const TIE = 1e-9;
/** A game holds dozens of choices, so they are weighed in only one game of this many. */
const WEIGHED_EVERY = 5;

/** The lead that rollouts can show between two equal moves, by Newcombe's interval for a difference. */
function noiseBetween(best: MoveChance, next: MoveChance): number {
  if (best.samples === undefined && next.samples === undefined) return 0;
  const [below, above] = [best.chance - intervalOf(best).low, intervalOf(next).high - next.chance];
  return Math.sqrt(below * below + above * above);
}

export function matters(chances: readonly MoveChance[]): boolean {
  const best = bestOf(chances);
  const worse = chances.filter(({ chance }) => best.chance - chance > TIE);
  if (worse.length === 0) return false;
  const next = bestOf(worse);
  return best.chance - next.chance >= Math.max(MATTERS, noiseBetween(best, next));
}

class Observer {
  readonly tally: Tally = emptyTally();
  private game = 0;
  private seed = 0;
  private moves: readonly Move[] = [];

  constructor(
    private readonly follower: Follower,
    private readonly evaluator: Evaluator,
    private readonly solver?: Solver,
  ) {}

  observe(game: number, seed: number, moves: readonly Move[]): void {
    Object.assign(this, { game, seed, moves });
    const { state } = this.follower.referee;
    this.goTo(moves.length);
    const firstSeat = state.outcome(0);
    this.add("turns", state.turns);
    if (this.follower.referee.game.seats === 2) this.add("firstSeat", firstSeat);
    this.observeHalfway(firstSeat);
    if (Math.floor(game / GROUPS) % WEIGHED_EVERY === 0) this.weighChoices();
    if (this.solver !== undefined) this.solve(this.solver, firstSeat === LOSS);
  }

  private add(name: string, amount: number): void {
    addToRatio(this.tally, name, this.game, amount);
  }

  private goTo(played: number): void {
    this.follower.start(this.seed);
    for (const move of this.moves.slice(0, played)) this.follower.play(move);
  }

  private observeHalfway(firstSeat: number): void {
    const { follower } = this;
    const { state, game } = follower.referee;
    if (this.moves.length === 0) return;
    this.goTo(this.moves.length >> 1);
    const { chance } = bestOf(this.evaluator.estimate(follower.position()));
    const mover = state.seat === 0 ? firstSeat : WIN - firstSeat;
    if (chance < 0.5) this.add("comeback", mover);
    else if (chance > 0.5 && game.seats === 2) this.add("comeback", WIN - mover);
  }

  private weighChoices(): void {
    const { follower } = this;
    this.goTo(0);
    for (const move of this.moves) {
      if (follower.referee.legal().length > 1)
        this.add("matter", Number(matters(this.evaluator.estimate(follower.position()))));
      follower.play(move);
    }
  }

  /** Once no line can win, none can later, so the move that threw the game away is found by halving. */
  private solve(solver: Solver, isLost: boolean): void {
    const { state } = this.follower.referee;
    const isWinnableAfter = (played: number): boolean => {
      this.goTo(played);
      return solver.solveFrom(state, { anyLine: true }).winnable === true;
    };
    const isWinnable = !isLost || isWinnableAfter(0);
    this.add("winnable", Number(isWinnable));
    if (!isLost) return;
    let [open, closed] = [0, isWinnable ? this.moves.length : 0];
    while (closed - open > 1) {
      const middle = (open + closed) >> 1;
      if (isWinnableAfter(middle)) open = middle;
      else closed = middle;
    }
    this.goTo(closed);
    this.add("decidedIn", solver.roomReached(state));
  }
}

async function run(chunk: Chunk<Options>): Promise<JobResult> {
  const { plan, from, to } = chunk;
  const runner = await GameRunner.open(chunk);
  const { game, evaluator } = await loadEvaluator(plan.game, plan.options.weights ?? undefined);
  const solver = plan.options.solves ? await loadSolver(plan.game) : undefined;
  const observer = new Observer(new Follower(game, plan.game.rules), evaluator, solver);
  for (let number = from; number < to; number++) {
    const moves: Move[] = [];
    runner.watcher = { beforeMove: (move) => void moves.push(move) };
    runner.play(0, number);
    if (runner.forfeit === undefined) observer.observe(number, runner.dealSeed(number), moves);
  }
  return { tally: observer.tally, faults: runner.faults };
}

export const job = defineJob({ name: "balance/character", run });
