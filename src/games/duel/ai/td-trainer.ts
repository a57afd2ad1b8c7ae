// Teaches a judge's network by temporal differences, from whole matches against a mix of opponents.
import { type TrainingKernel, trainingKernel } from "../../../ai/network/kernel.js";
import { MOST_INPUTS } from "../../../ai/network/memory.js";
import type { NetworkShape } from "../../../ai/network/shape.js";
import { learnerWeights } from "../../../ai/network/weights.js";
import type { GameEvent } from "../../../core/events.js";
import {
  type AnyGame,
  DRAW,
  type Move,
  type Outcome,
  type RulesOf,
  type ViewOf,
  WIN,
} from "../../../core/game.js";
import { type Learner, type Opponent, SELF, type Trainer } from "../../../core/kit/learner.js";
import { deriveSeed, Random } from "../../../core/random.js";
import { Referee } from "../../../core/referee.js";
import type { Bot } from "../../../core/strategy.js";
import { type Memory, remember } from "../rules/memory.js";
import { STOCK, TAKE } from "../rules/moves.js";
import { bestOf, MOST_MOVES, type NetworkJudge } from "./judge.js";
import { PLAYING, type Stage, type StageSum } from "./network.js";

/** How far a turn's target looks past the next turn's estimate. */
const LAMBDA = 0.6;
const RATE = 0.008;
/** The output sums every unit, so its weights must move more slowly than a feature's. */
const OUTPUT_PACE = 0.25;
/** The share of decisions made at random, so that it also learns what it would not choose. */
const EXPLORATION = 0.03;
/** One match in this many is played without random moves, for the learning curve. */
const MEASURED_ONE_IN = 10;
/** Outputs start at zero, so a stage that training never meets adds nothing to the plain count of points. */
const SPREADS = { first: 0.1, output: 0 };

class Turn {
  readonly inputs = new Int32Array(MOST_INPUTS);
  count = 0;
  /** Undefined if the value was certain. */
  stage: Stage | undefined = PLAYING;
  /** The value of the best move as the turn began, and of the position that the turn left. */
  before = 0;
  after = 0;
}

/** Plays as the expert does, and corrects the network after each round. */
class TdTrainer<View> implements Bot<View> {
  memory: Memory | undefined;
  private rate = 0;
  private exploration = 0;
  private readonly turns: Turn[] = [];
  private turnCount = 0;
  private before: number | undefined;
  private readonly points: number[] = [];
  private scoresSeen = 0;
  private readonly values = new Float64Array(MOST_MOVES);

  constructor(
    private readonly judge: NetworkJudge<View>,
    private readonly kernel: TrainingKernel,
    private readonly random: Random,
  ) {}

  begin(memory: Memory, rate: number, exploration: number): this {
    this.judge.reset();
    this.memory = memory;
    this.rate = rate;
    this.exploration = exploration;
    return this;
  }

  observe(event: GameEvent): void {
    this.judge.observe(event);
    if (event.kind !== "score") return;
    this.points[event.mine ? 0 : 1] = event.points;
    if (++this.scoresSeen % 2 === 0) this.learn(this.judge.valueOfResult(this.points[0], this.points[1]));
  }

  choose(view: View, legal: readonly Move[]): Move {
    const { values, random } = this;
    this.judge.rate(view, legal, this.memory as Memory, values);
    const best = bestOf(values, legal.length);
    const move = random.chance(this.exploration) ? random.pick(legal) : legal[best];
    if (legal.includes(TAKE)) this.before = values[best];
    // An opening flip is no part of a turn, and a draw does not end one.
    if (this.before === undefined || move === STOCK || move === TAKE) return move;
    this.judge.record(move, view, this.note);
    return move;
  }

  private readonly note = (value: number, sum?: StageSum, extra?: Int32Array): void => {
    if (this.turnCount === this.turns.length) this.turns.push(new Turn());
    const turn = this.turns[this.turnCount++];
    turn.before = this.before as number;
    turn.after = value;
    turn.stage = sum?.stage;
    this.before = undefined;
    if (sum === undefined || extra === undefined) return;
    turn.count = sum.listInto(turn.inputs);
    for (const feature of extra) turn.inputs[turn.count++] = feature;
  };

  private learn(result: number): void {
    let target = result;
    while (this.turnCount > 0) {
      const turn = this.turns[--this.turnCount];
      const error = target - turn.after;
      if (turn.stage !== undefined) this.nudge(turn, turn.stage, error * this.rate);
      // `before` is a mean over the draw, so the luck of the draw and any random move stay out of the target.
      target = turn.before + LAMBDA * error;
    }
  }

  private nudge({ inputs, count }: Turn, stage: Stage, step: number): void {
    const { kernel } = this;
    for (let index = 0; index < count; index++) kernel.inputs[index] = inputs[index];
    kernel.predict(count, stage);
    kernel.correct(count, stage, step, OUTPUT_PACE);
  }
}

interface Course<Played extends AnyGame> {
  readonly game: Played;
  readonly shape: NetworkShape;
  judge(rules: RulesOf<Played>, kernel: TrainingKernel): NetworkJudge<ViewOf<Played>>;
  /** Every tenth, from the first, is `greedy`, which the learning curve measures. */
  readonly opponents: readonly string[];
}

/**
 * Of ten matches: four against `greedy`, two against it with other parameters, two against `memory`, and two
 * against itself. A mix keeps it from learning one opponent's habits.
 */
export function opponentMix(greedyVariants: readonly string[]): string[] {
  return greedyVariants.flatMap((params, index) => {
    const memory = index % 2 === 0 ? "memory:capacity=all,decay=0,confusion=0" : "memory";
    return ["greedy", SELF, `greedy:${params}`, "greedy", memory];
  });
}

function createTrainer<Played extends AnyGame>(
  course: Course<Played>,
  rules: RulesOf<Played>,
  opponents: readonly (Opponent | typeof SELF)[],
): Trainer {
  const kernel = trainingKernel(course.shape);
  const random = new Random();
  const context = { game: course.game, rules, random };
  const referee = new Referee(course.game, rules);
  const [ours, twin] = [0, 1].map(() => new TdTrainer(course.judge(rules, kernel), kernel, random));
  const playSelf = (rate: number): Outcome => {
    const seat = random.below(2);
    twin.begin(remember(context), rate, 0);
    referee.start(seat === 0 ? ours : twin, seat === 0 ? twin : ours, random.nextSeed());
    referee.playOut();
    return referee.state.outcome(seat);
  };
  return {
    parameters: kernel.weights,
    teach({ seed, from, to, pace }) {
      const results = { games: 0, wins: 0, draws: 0 };
      const rate = RATE * pace;
      for (let match = from; match < to; match++) {
        random.reseed(deriveSeed(seed, match));
        const measured = match % MEASURED_ONE_IN === 0;
        const opponent = opponents[match % opponents.length];
        ours.begin(remember(context), rate, measured ? 0 : EXPLORATION);
        const outcome = opponent === SELF ? playSelf(rate) : opponent(ours, match);
        if (!measured) continue;
        results.games++;
        results.wins += +(outcome === WIN);
        results.draws += +(outcome === DRAW);
      }
      return results;
    },
  };
}

export function duelLearner<Played extends AnyGame>(course: Course<Played>): Learner<Played> {
  return {
    ...learnerWeights(course.shape, SPREADS),
    bot: "expert",
    measure: "Win rate against greedy",
    defaultGames: 80_000,
    lessonGames: 100,
    opponents: course.opponents,
    create: (rules, opponents) => createTrainer(course, rules, opponents),
  };
}
