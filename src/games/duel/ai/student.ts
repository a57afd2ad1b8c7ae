// How the expert of Golf and Scat learns: it plays as it always does, and each round is an episode of its own.
import { explore } from "../../../ai/learning/exploration.js";
import { type Student, type Study, type TdCourse, tdLearner } from "../../../ai/learning/td-learner.js";
import { bestOf } from "../../../ai/near-best.js";
import type { TrainingKernel } from "../../../ai/network/kernel.js";
import { layoutOf, type NetworkShape } from "../../../ai/network/shape.js";
import type { GameEvent } from "../../../core/events.js";
import type { AnyGame, Move, RulesOf } from "../../../core/game.js";
import { type Learner, SELF } from "../../../core/kit/learner.js";
import type { Random } from "../../../core/random.js";
import { drawChanges, type RuleRange } from "../../../core/rule-range.js";
import type { Bot } from "../../../core/strategy.js";
import type { HistoryLog } from "../rules/history.js";
import { type Hands, type Memory, type MemoryContext, remember } from "../rules/memory.js";
import { STOCK, TAKE } from "../rules/moves.js";
import type { DuelView } from "../rules/view.js";
import { DRAW_BIAS, DRAW_GAIN, firstOutput, MOST_PLAYERS } from "./network.js";
import { type MatchScore, MOST_MOVES, type NetworkQFunction } from "./q-function.js";

const RATE = 0.006;
/** The sizes of table in mixes of rules. A larger one takes longer, and teaches more in a match. */
const TABLES = [2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6];

class DuelStudent implements Student<DuelView>, Bot<DuelView> {
  memory!: Memory;
  private study!: Study;
  private log!: HistoryLog<object>;
  /** As this round began, once the seat has had a turn in it. */
  private score: MatchScore | undefined;
  private readonly points: number[] = [];
  private scoresSeen = 0;
  /** What the best move was worth as this turn began, and a draw if that was chosen. */
  private best: number | undefined;
  private draw: number | undefined;
  private readonly values = new Float64Array(MOST_MOVES);

  constructor(
    private readonly qFunction: NetworkQFunction,
    private readonly kernel: TrainingKernel,
    private readonly context: Omit<MemoryContext, "random">,
  ) {}

  begin(study: Study): this {
    this.study = study;
    this.memory = remember({ ...this.context, random: study.random });
    this.log = this.qFunction.newLog();
    return this;
  }

  observe(event: GameEvent): void {
    const { score, points } = this;
    this.log.observe(event);
    if (event.kind !== "score" || score === undefined) return;
    points[event.actor] = event.points;
    if (++this.scoresSeen <= score.opponents.length) return;
    this.study.trace.close(this.qFunction.valueOfResult(score, points));
    this.score = undefined;
    this.scoresSeen = 0;
  }

  choose(view: DuelView, legal: readonly Move[]): Move {
    const { values, qFunction, study } = this;
    qFunction.rate(view, legal, this.memory, this.log, values, 1, true);
    const best = bestOf(values, legal.length);
    if (this.draw !== undefined) this.learnFromDraw(view, values[best] - this.draw);
    if (legal.includes(TAKE)) this.beginTurn(view, values[best]);
    if (legal[0] === STOCK) this.correct(DRAW_GAIN, view, values[0] - qFunction.valueOfDraw(view, 0));
    const chosen = study.explores ? explore(values, legal.length, study.random) : best;
    const move = legal[chosen];
    this.draw = move === STOCK ? values[chosen] : undefined;
    // A flip has no afterstate of its own, and a draw does not end the turn.
    if (this.best === undefined || move === STOCK || move === TAKE) return move;
    const { count, output } = qFunction.listAfter(move, view, this.kernel.inputs);
    // `best` is a mean over the draw, so the luck of the draw stays out of the last turn's target.
    study.trace.add(count, output, values[chosen], this.best);
    this.best = undefined;
    return move;
  }

  private beginTurn({ seat, opponents, totals, round, turn }: DuelView, best: number): void {
    this.best = best;
    this.score ??= { seat, opponents: [...opponents], totals: [...totals], round, turn };
  }

  private learnFromDraw(view: DuelView, luck: number): void {
    const { table } = this.study;
    // A lone opponent who knows just what this seat does has lost what it gained.
    if (table.length === 2 && this.context.game.hands?.theirsInSight) table[view.opponents[0]].addLuck(luck);
    this.correct(DRAW_BIAS, view, luck);
  }

  private correct(draws: typeof DRAW_BIAS | typeof DRAW_GAIN, view: DuelView, error: number): void {
    const { count, output } = this.qFunction.listDraw(draws, view, this.kernel.inputs);
    this.study.trace.correct(count, output, error);
  }
}

/**
 * Of ten matches: three against `greedy`, which the learning curve measures, one against it with other parameters, three
 * against `memory`, and three against itself. A mix keeps it from learning one opponent's habits.
 */
function league(greedyVariants: readonly string[]): string[] {
  const counter = "memory:capacity=all,decay=0,confusion=0";
  return greedyVariants.flatMap((params) => [
    ...["greedy", SELF, "memory", "greedy", SELF],
    ...[`greedy:${params}`, "memory", "greedy", counter, SELF],
  ]);
}

/** Weights that know only two players start larger tables from what they know of two. */
function copyOutputs(shape: NetworkShape, parameters: Float32Array): Float32Array {
  const { outputLayer } = layoutOf(shape);
  const startOf = (players: number): number => outputLayer + firstOutput(players) * shape.first;
  for (let players = 3; players <= MOST_PLAYERS; players++)
    parameters.copyWithin(startOf(players), outputLayer, startOf(3));
  return parameters;
}

interface DuelCourse<Played extends AnyGame> extends Pick<TdCourse<Played>, "shape" | "costOf"> {
  readonly game: Played & { readonly hands: Hands };
  /** Without `players`. */
  readonly range: RuleRange;
  /** Values for switches that public games often change, which mixes should meet more often. */
  common(random: Random): Partial<RulesOf<Played>>;
  readonly greedyVariants: readonly string[];
  qFunction(rules: RulesOf<Played>, kernel: TrainingKernel): NetworkQFunction;
}

export function duelLearner<Played extends AnyGame>(course: DuelCourse<Played>): Learner<Played> {
  const { game, shape, range } = course;
  const learner = tdLearner<Played>({
    game,
    shape,
    // Outputs start at zero, so a stage that training never meets adds nothing to the plain count.
    spreads: { first: 0.1, output: 0 },
    scale: "points",
    lambda: 0.6,
    outputPace: 0.25,
    rate: ({ lessons, pace }) => RATE * Math.sqrt(lessons) * pace,
    bot: "expert",
    measure: "Win rate against greedy",
    measuredOneIn: 10,
    defaultGames: 80_000,
    lessonGames: 100,
    mixGames: 20,
    adaptLessons: 250,
    lessonPositions: 100,
    costOf: course.costOf,
    opponents: league(course.greedyVariants),
    range: { ...range, players: { min: 2, max: MOST_PLAYERS } },
    drawRules: (random) => ({
      ...drawChanges(range, random),
      ...course.common(random),
      players: random.pick(TABLES),
    }),
    student: (rules, kernel) =>
      new DuelStudent(course.qFunction(rules, kernel), kernel, { game, rules }) as Student,
  });
  return {
    ...learner,
    import(rules, weights) {
      const parameters = learner.import(rules, weights);
      return weights.header.network === shape.name ? parameters : copyOutputs(shape, parameters);
    },
  };
}
