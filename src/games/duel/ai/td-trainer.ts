// Teaches a Q-function's network by temporal differences, from whole matches against a mix of opponents.
import { bestOf } from "../../../ai/near-best.js";
import { type TrainingKernel, trainingKernel } from "../../../ai/network/kernel.js";
import { MOST_INPUTS } from "../../../ai/network/memory.js";
import type { NetworkShape } from "../../../ai/network/shape.js";
import { dequantize, learnerWeights } from "../../../ai/network/weights.js";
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
import { type Hands, type Memory, remember } from "../rules/memory.js";
import { STOCK, TAKE } from "../rules/moves.js";
import { DRAW_BIAS, PLAYING, widen } from "./network.js";
import { MOST_MOVES, type NetworkQFunction, type Recorder } from "./q-function.js";

/** How far a turn's target looks past the next turn's estimate. */
const LAMBDA = 0.6;
const RATE = 0.006;
/** The output sums every unit, so its weights must move more slowly than a feature's. */
const OUTPUT_PACE = 0.25;
/** The shares of decisions that go to the second-best move and to any move, so that it learns their values too. */
const SECOND_BEST = 0.03;
const ANY_MOVE = 0.01;
/** One match in this many is played without random moves, for the learning curve. */
const MEASURED_ONE_IN = 10;
/** Outputs start at zero, so a stage that training never meets adds nothing to the plain count of points. */
const SPREADS = { first: 0.1, output: 0 };

/** A position that the network valued. */
class Example {
  readonly inputs = new Int32Array(MOST_INPUTS);
  /** 0 if the value was certain. */
  count = 0;
  output = PLAYING;
  /** The value of the best move as the turn began, and of the position. */
  before = 0;
  after = 0;
  /** What the other seat gained by the luck of its next draw, where that is known. */
  theirLuck = 0;

  readonly note: Recorder = (value, sum, extra) => {
    this.after = value;
    this.theirLuck = 0;
    this.count = 0;
    if (sum === undefined || extra === undefined) return;
    this.output = sum.stage;
    this.count = sum.listInto(this.inputs);
    for (let index = 0; index < extra.length; index++) this.inputs[this.count++] = extra[index];
  };
}

/** Plays as the expert does, and corrects the network after each round. */
class TdTrainer<View> implements Bot<View> {
  memory: Memory | undefined;
  /** The other seat, if it is this network too and knows just what this seat does. */
  rival: TdTrainer<View> | undefined;
  private rate = 0;
  private explores = false;
  private readonly turns: Example[] = [];
  private readonly draw = new Example();
  private turnCount = 0;
  private before: number | undefined;
  private readonly points: number[] = [];
  private scoresSeen = 0;
  private readonly values = new Float64Array(MOST_MOVES);

  constructor(
    private readonly qFunction: NetworkQFunction<View>,
    private readonly kernel: TrainingKernel,
    private readonly random: Random,
  ) {}

  begin(memory: Memory, rate: number, explores: boolean): this {
    this.qFunction.reset();
    this.memory = memory;
    this.rate = rate;
    this.explores = explores;
    this.rival = undefined;
    return this;
  }

  observe(event: GameEvent): void {
    this.qFunction.observe(event);
    if (event.kind !== "score") return;
    this.points[event.mine ? 0 : 1] = event.points;
    if (++this.scoresSeen % 2 === 0) this.learn(this.qFunction.valueOfResult(this.points[0], this.points[1]));
  }

  choose(view: View, legal: readonly Move[]): Move {
    const { values, draw, qFunction } = this;
    qFunction.rate(view, legal, this.memory as Memory, values);
    const best = values[bestOf(values, legal.length)];
    if (draw.count > 0) {
      const luck = best - draw.after;
      this.rival?.noteTheirLuck(luck);
      this.correct(draw, DRAW_BIAS, luck);
    }
    if (legal.includes(TAKE)) this.before = best;
    const chosen = this.pick(legal.length);
    const move = legal[chosen];
    if (move === STOCK) qFunction.recordDraw(view, values[chosen], draw.note);
    // A flip has no afterstate of its own, and a draw does not end the turn.
    if (this.before === undefined || move === STOCK || move === TAKE) return move;
    if (this.turnCount === this.turns.length) this.turns.push(new Example());
    const turn = this.turns[this.turnCount++];
    turn.before = this.before;
    this.before = undefined;
    qFunction.record(move, view, turn.note);
    return move;
  }

  private noteTheirLuck(luck: number): void {
    if (this.turnCount > 0) this.turns[this.turnCount - 1].theirLuck = luck;
  }

  private pick(count: number): number {
    const { values, random } = this;
    const best = bestOf(values, count);
    const luck = this.explores ? random.fraction() : 1;
    if (luck >= ANY_MOVE + SECOND_BEST) return best;
    if (luck < ANY_MOVE) return random.below(count);
    values[best] = Number.NEGATIVE_INFINITY;
    return bestOf(values, count);
  }

  private learn(result: number): void {
    let target = result;
    while (this.turnCount > 0) {
      const turn = this.turns[--this.turnCount];
      const error = target + turn.theirLuck - turn.after;
      if (turn.count > 0) this.correct(turn, turn.output, error);
      // `before` is a mean over the draw, so the luck of the draw and any random move stay out of the target.
      target = turn.before + LAMBDA * error;
    }
  }

  /** Uses the example up. */
  private correct(example: Example, output: number, error: number): void {
    const { kernel } = this;
    const { inputs, count } = example;
    for (let index = 0; index < count; index++) kernel.inputs[index] = inputs[index];
    kernel.predict(count, output);
    kernel.correct(count, output, error * this.rate, OUTPUT_PACE);
    example.count = 0;
  }
}

interface Course<Played extends AnyGame> extends Pick<Learner<Played>, "costOf"> {
  readonly game: Played & { readonly hands: Hands };
  readonly shape: NetworkShape;
  /** The network of release 0.1.0, whose weights a wider one can start from. */
  readonly small: NetworkShape;
  qFunction(rules: RulesOf<Played>, kernel: TrainingKernel): NetworkQFunction<ViewOf<Played>>;
  /** Every tenth, from the first, is `greedy`, which the learning curve measures. */
  readonly opponents: readonly string[];
}

/**
 * Of ten matches: three against `greedy`, one against it with other parameters, one against `memory`, two against the
 * expert with the `earlier` weights, and three against itself. A mix keeps it from learning one opponent's habits.
 */
export function league(greedyVariants: readonly string[], earlier: string): string[] {
  const expert = `expert:weights=${earlier}`;
  return greedyVariants.flatMap((params, index) => {
    const memory = index % 3 === 2 ? "memory" : "memory:capacity=all,decay=0,confusion=0";
    return ["greedy", SELF, expert, "greedy", `greedy:${params}`, SELF, "greedy", expert, memory, SELF];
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
  const [ours, twin] = [0, 1].map(() => new TdTrainer(course.qFunction(rules, kernel), kernel, random));
  const playSelf = (rate: number): Outcome => {
    const seat = random.below(2);
    twin.begin(remember(context), rate, false);
    if (course.game.hands.theirsInSight) [ours.rival, twin.rival] = [twin, ours];
    referee.start([seat === 0 ? ours : twin, seat === 0 ? twin : ours], random.nextSeed());
    referee.playOut();
    return referee.state.outcome(seat);
  };
  return {
    parameters: kernel.weights,
    teach({ seed, from, to, lessons, pace }) {
      const results = { games: 0, wins: 0, draws: 0 };
      const rate = RATE * Math.sqrt(lessons) * pace;
      for (let match = from; match < to; match++) {
        random.reseed(deriveSeed(seed, match));
        const measured = match % MEASURED_ONE_IN === 0;
        const opponent = opponents[match % opponents.length];
        ours.begin(remember(context), rate, !measured);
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
  const { shape, small } = course;
  const weights = learnerWeights(shape, SPREADS);
  return {
    ...weights,
    import: (rules, from) =>
      from.header.network === small.name
        ? widen(dequantize(small, from), small, weights.initialize(rules, new Random(0)), shape)
        : weights.import(rules, from),
    bot: "expert",
    measure: "Win rate against greedy",
    defaultGames: 80_000,
    lessonGames: 100,
    adaptLessons: 250,
    lessonPositions: 100,
    costOf: course.costOf,
    opponents: course.opponents,
    create: (rules, opponents) => createTrainer(course, rules, opponents),
  };
}
