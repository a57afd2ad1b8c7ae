// How the expert of Golf and Scat learns: it plays as it always does, and each round is an episode of its own.
import { explore } from "../../../ai/learning/exploration.js";
import { type Student, type Study, type TdCourse, tdLearner } from "../../../ai/learning/td-learner.js";
import { Trace } from "../../../ai/learning/trace.js";
import { bestOf } from "../../../ai/near-best.js";
import type { TrainingKernel } from "../../../ai/network/kernel.js";
import type { GameEvent } from "../../../core/events.js";
import type { AnyGame, Move, RulesOf } from "../../../core/game.js";
import { type Learner, SELF } from "../../../core/kit/learner.js";
import type { Random } from "../../../core/random.js";
import { drawChanges, type RuleRange } from "../../../core/rule-range.js";
import type { Bot } from "../../../core/strategy.js";
import type { HistoryTracker } from "../rules/history.js";
import { type Hands, type Memory, type MemoryContext, remember } from "../rules/memory.js";
import { STOCK, TAKE } from "../rules/moves.js";
import type { DuelView } from "../rules/view.js";
import { AMONG_EQUALS, DRAW_BIAS, DRAW_GAIN, MOST_PLAYERS } from "./network.js";
import { type Depth, type MatchScore, MOST_MOVES, type NetworkQFunction } from "./q-function.js";
import { turnForTwo } from "./table-inputs.js";

/** From random weights, and from some that already play. */
const RATE = { fresh: 0.006, continued: 0.0036 };
const METHOD = { scale: "points", lambda: 0.6, outputPace: 0.5 } as const;
/** `AMONG_EQUALS` is largest as a round begins, so it learns from ever fewer of the turns after this many. */
const EARLY_TURNS = 8;
/** The share of turns that are played at depth 1. They cost three times as much, and teach the outputs for a draw. */
const WEIGHS_DRAWS = 0.4;
/** The sizes of table in mixes of rules. A larger one takes longer, and teaches more in a match. */
const TABLES = [2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6];

class DuelStudent implements Student<DuelView>, Bot<DuelView> {
  memory!: Memory;
  private study!: Study;
  private history!: HistoryTracker<object>;
  /** As this round began, once the seat has had a turn in it. */
  private score: MatchScore | undefined;
  private readonly points: number[] = [];
  private scoresSeen = 0;
  private depth: Depth = 0;
  /** What the best move was worth as this turn began, and a draw if that was chosen. */
  private best: number | undefined;
  private draw: number | undefined;
  /** For `AMONG_EQUALS`, which only the results of matches against itself teach. */
  private readonly equals: Trace;
  private readonly values = new Float64Array(MOST_MOVES);

  constructor(
    private readonly qFunction: NetworkQFunction,
    private readonly kernel: TrainingKernel,
    private readonly context: Omit<MemoryContext, "random">,
  ) {
    this.equals = new Trace(kernel, { ...METHOD, lambda: 1 });
  }

  begin(study: Study): this {
    this.study = study;
    this.equals.rate = study.trace.rate / 2;
    this.memory = remember({ ...this.context, random: study.random });
    this.history = this.qFunction.newHistory();
    return this;
  }

  observe(event: GameEvent): void {
    const { score, points } = this;
    this.history.observe(event);
    if (event.kind !== "score" || score === undefined) return;
    points[event.actor] = event.points;
    if (++this.scoresSeen <= score.opponents.length) return;
    const result = this.qFunction.valueOfResult(score, points);
    this.study.trace.close(result);
    this.equals.close(result);
    this.score = undefined;
    this.scoresSeen = 0;
  }

  choose(view: DuelView, legal: readonly Move[]): Move {
    const { values, qFunction, study } = this;
    if (legal[0] === STOCK) this.depth = study.random.chance(WEIGHS_DRAWS) ? 1 : 0;
    qFunction.rate(view, legal, this.memory, this.history, values, this.depth, true);
    const best = bestOf(values, legal.length);
    if (this.draw !== undefined) this.learnFromDraw(view, values[best] - this.draw);
    if (legal.includes(TAKE)) this.beginTurn(view, values[best]);
    if (legal[0] === STOCK && this.depth === 1)
      this.correct(DRAW_GAIN, view, values[0] - qFunction.valueOfDraw(view, 0));
    // Against itself, random moves would teach the other seats to wait for one, and a round may have a hundred turns.
    const chosen =
      study.explores && study.table.length === 0 ? explore(values, legal.length, study.random) : best;
    const move = legal[chosen];
    this.draw = move === STOCK ? values[chosen] : undefined;
    // A flip has no afterstate of its own, and a draw does not end the turn.
    if (this.best === undefined || move === STOCK || move === TAKE) return move;
    const { count, output } = qFunction.listAfter(move, view, this.kernel.inputs);
    // `best` is a mean over the draw, so the luck of the draw stays out of the last turn's target.
    study.trace.add(count, output, values[chosen], this.best);
    if (study.table.length > 0) this.noteAmongEquals(view, values[chosen], this.best);
    this.best = undefined;
    return move;
  }

  private noteAmongEquals(view: DuelView, value: number, best: number): void {
    const { qFunction } = this;
    const [valueThere, bestThere] = [qFunction.amongEquals(value), qFunction.amongEquals(best)];
    const { count, output } = qFunction.listTurn(AMONG_EQUALS, view, this.kernel.inputs);
    const teaches = this.study.random.below(turnForTwo(view) + 1) < EARLY_TURNS;
    this.equals.add(teaches ? count : 0, output, valueThere, bestThere);
  }

  private beginTurn({ seat, opponents, totals, round, turn }: DuelView, best: number): void {
    this.best = best;
    this.score ??= { seat, opponents: [...opponents], totals: [...totals], round, turn };
  }

  private learnFromDraw(view: DuelView, luck: number): void {
    const { table } = this.study;
    // A lone opponent who knows just what this seat does has lost what it gained.
    if (table.length === 2 && this.context.game.hands?.theirsInSight) table[view.opponents[0]].addLuck(luck);
    if (this.depth === 1) this.correct(DRAW_BIAS, view, luck);
  }

  private correct(draws: typeof DRAW_BIAS | typeof DRAW_GAIN, view: DuelView, error: number): void {
    const { count, output } = this.qFunction.listTurn(draws, view, this.kernel.inputs);
    this.study.trace.correct(count, output, error);
  }
}

/**
 * Of ten matches: three against `greedy`, which the learning curve measures, one against it with other parameters, three
 * against itself, and three against `memory` or the first expert, who is sound but knows no house rule. A mix keeps it
 * from learning one opponent's habits.
 */
function league(game: string, greedyVariants: readonly string[]): string[] {
  const firstExpert = `expert:depth=0,weights=${game}-1`;
  const others = ["memory", "memory:capacity=all,decay=0,confusion=0", firstExpert];
  return greedyVariants.flatMap((params, index) => [
    ...["greedy", SELF, "memory", "greedy", SELF],
    ...[`greedy:${params}`, firstExpert, "greedy", others[index], SELF],
  ]);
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
  return tdLearner<Played>({
    game,
    shape,
    // Outputs start at zero, so a stage that training never meets adds nothing to the plain count.
    spreads: { first: 0.1, output: 0 },
    ...METHOD,
    rate: ({ lessons, pace, continues }) =>
      (continues ? RATE.continued : RATE.fresh) * Math.sqrt(lessons) * pace,
    bot: "expert",
    quickBot: "expert:depth=0",
    measure: "Win rate against greedy",
    measuredOneIn: 10,
    defaultGames: 80_000,
    lessonGames: 200,
    mixGames: 20,
    usualShare: 0.4,
    adaptLessons: 60,
    lessonPositions: 100,
    costOf: course.costOf,
    opponents: league(game.name, course.greedyVariants),
    range: { ...range, players: { min: 2, max: MOST_PLAYERS } },
    drawRules: (random) => ({
      ...drawChanges(range, random),
      players: random.pick(TABLES),
      ...course.common(random),
    }),
    student: (rules, kernel) =>
      new DuelStudent(course.qFunction(rules, kernel), kernel, { game, rules }) as Student,
  });
}
