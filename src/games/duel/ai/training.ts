// Teaches a judge's network by temporal differences, from whole matches against a mix of opponents.
import type { GameEvent } from "../../../core/events.js";
import { type AnyGame, DRAW, type Move, type RulesOf, type ViewOf, WIN } from "../../../core/game.js";
import type { Learner, Trainee } from "../../../core/kit/learner.js";
import { deriveSeed, Random } from "../../../core/random.js";
import { Referee } from "../../../core/referee.js";
import type { Bot, BotMaker } from "../../../core/strategy.js";
import { type Memory, remember } from "../rules/memory.js";
import { STOCK, TAKE } from "../rules/moves.js";
import { bestOf, MOST_MOVES, type NetworkJudge } from "./judge.js";
import {
  FeatureSum,
  initialWeights,
  type NetworkShape,
  NO_FEATURE,
  outputRow,
  PLAYING,
  packWeights,
  type Stage,
  type StageSum,
  UNITS,
} from "./network.js";

/** How far a turn's target looks past the next turn's estimate. */
const LAMBDA = 0.6;
const FIRST_RATE = 0.008;
const LAST_RATE = 0.0001;
/** The output sums every unit, so its weights must move more slowly than a feature's. */
const OUTPUT_PACE = 0.25;
/** The share of decisions made at random, so that it also learns what it would not choose. */
const EXPLORATION = 0.03;
const LESSON_MATCHES = 100;

class Turn {
  readonly sum: FeatureSum;
  /** Undefined if the value was certain. */
  stage: Stage | undefined = PLAYING;
  /** The value of the best move as the turn began, and of the position that the turn left. */
  before = 0;
  after = 0;

  constructor(weights: Float32Array) {
    this.sum = new FeatureSum(weights);
  }
}

/** Plays as the expert does, and corrects the network after each round. */
class Pupil<View> implements Bot<View> {
  memory: Memory | undefined;
  private rate = 0;
  private exploration = 0;
  private readonly turns: Turn[] = [];
  private turnCount = 0;
  private before: number | undefined;
  private readonly points: number[] = [];
  private scoresSeen = 0;
  private readonly values = new Float64Array(MOST_MOVES);
  private readonly nudges = new Float32Array(UNITS);

  constructor(
    private readonly judge: NetworkJudge<View>,
    private readonly weights: Float32Array,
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
    if (this.turnCount === this.turns.length) this.turns.push(new Turn(this.weights));
    const turn = this.turns[this.turnCount++];
    turn.before = this.before as number;
    turn.after = value;
    turn.stage = sum?.stage;
    this.before = undefined;
    if (sum === undefined || extra === undefined) return;
    turn.sum.clear();
    sum.addTo(turn.sum);
    for (const feature of extra) if (feature !== NO_FEATURE) turn.sum.add(feature);
  };

  private learn(result: number): void {
    let target = result;
    while (this.turnCount > 0) {
      const turn = this.turns[--this.turnCount];
      const error = target - turn.after;
      if (turn.stage !== undefined) this.nudge(turn.sum, turn.stage, error * this.rate);
      // `before` is a mean over the draw, so the luck of the draw and any random move stay out of the target.
      target = turn.before + LAMBDA * error;
    }
  }

  private nudge(sum: FeatureSum, stage: Stage, amount: number): void {
    const { weights, nudges } = this;
    const inputs = sum.inputs();
    const out = outputRow(stage) * UNITS;
    for (let unit = 0; unit < UNITS; unit++) {
      const active = +(inputs[unit] > 0) * amount;
      nudges[unit] = active * weights[out + unit];
      weights[out + unit] += active * inputs[unit] * OUTPUT_PACE;
    }
    sum.nudge(nudges);
  }
}

interface Course<Played extends AnyGame> {
  readonly game: Played;
  readonly shape: NetworkShape;
  readonly defaultGames: number;
  judge(rules: RulesOf<Played>, weights: Float32Array): NetworkJudge<ViewOf<Played>>;
  /** Met in turn, a match each. `self` learns too. The first is `greedy`, which the learning curve measures. */
  opponents(rules: RulesOf<Played>): readonly (BotMaker | "self")[];
}

function createTrainee<Played extends AnyGame>(
  course: Course<Played>,
  rules: RulesOf<Played>,
  weights: Float32Array,
): Trainee {
  const random = new Random();
  const context = { game: course.game, rules, random };
  const referee = new Referee(course.game, rules);
  const opponents = course.opponents(rules);
  const [pupil, twin] = [0, 1].map(() => new Pupil(course.judge(rules, weights), weights, random));
  return ({ seed, from, to, total }) => {
    const results = { games: 0, wins: 0, draws: 0 };
    for (let match = from; match < to; match++) {
      random.reseed(deriveSeed(seed, match));
      const left = 1 - match / total;
      const rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * left;
      const measured = match % opponents.length === 0;
      const opponent = opponents[match % opponents.length];
      const ours = pupil.begin(remember(context), rate, measured ? 0 : EXPLORATION);
      const theirs =
        opponent === "self" ? twin.begin(remember(context), rate, 0) : opponent(random.nextSeed());
      const seat = random.below(2);
      referee.start(seat === 0 ? ours : theirs, seat === 0 ? theirs : ours, random.nextSeed());
      referee.playOut();
      if (!measured) continue;
      results.games++;
      results.wins += +(referee.state.outcome(seat) === WIN);
      results.draws += +(referee.state.outcome(seat) === DRAW);
    }
    return results;
  };
}

export function duelLearner<Played extends AnyGame>(course: Course<Played>): Learner<Played> {
  return {
    game: course.game,
    network: course.shape.name,
    bot: "expert",
    measure: "Win rate against greedy",
    defaultGames: course.defaultGames,
    lessonGames: LESSON_MATCHES,
    initialize: (_, random) => initialWeights(course.shape, random),
    create: (rules, weights) => createTrainee(course, rules, weights),
    export: (_, weights) => ({ data: packWeights(weights), details: { units: UNITS } }),
  };
}
