// The one trainer. A game gives a student, which plays by the network and notes what it chose. This seats it, plays
// the games, and learns from each by TD(λ).
import { type AnyGame, DRAW, type Outcome, type RulesOf, type ViewOf, WIN } from "../../core/game.js";
import {
  type Learner,
  type Lesson,
  type Opponent,
  type Results,
  SELF,
  type Trainer,
} from "../../core/kit/learner.js";
import { deriveSeed, Random } from "../../core/random.js";
import { Referee } from "../../core/referee.js";
import { everySeat, winShare } from "../../core/seats.js";
import type { Bot } from "../../core/strategy.js";
import { type TrainingKernel, trainingKernel } from "../network/kernel.js";
import type { NetworkShape } from "../network/shape.js";
import { learnerWeights, type Spreads } from "../network/weights.js";
import { type Episode, type TdMethod, Trace } from "./trace.js";

/** What a student is lent for one game. */
export interface Study {
  readonly trace: Trace;
  readonly random: Random;
  readonly lesson: Lesson;
  /** Whether to play a random move now and then. Only one seat does, and none in a game that the curve counts. */
  readonly explores: boolean;
  /** When the network plays itself, the trace of every seat, by seat. Against an opponent it is empty. */
  readonly table: readonly Trace[];
}

/** A game's inputs, plain count and search. */
export interface Student<View = unknown> {
  /** The bot for one game. What it leaves open in the trace is closed with its share of the win. */
  begin(study: Study): Bot<View>;
  /** In a game for one, the result once it is known without playing on. `begin` must clear it. */
  readonly settled?: Outcome;
}

type Given = Exclude<
  keyof Learner,
  "network" | "earlier" | "initialize" | "import" | "widen" | "export" | "create"
>;

export interface TdCourse<Played extends AnyGame> extends TdMethod, Pick<Learner<Played>, Given> {
  readonly game: Played;
  readonly shape: NetworkShape;
  readonly spreads: Spreads;
  /** One game in this many is played without random moves, for the learning curve. By default every game counts. */
  readonly measuredOneIn?: number;
  /** How often a lesson ends by learning from all its games again. That costs far less than a search does. */
  readonly replays?: number;
  rate(lesson: Lesson): number;
  /** Is called for each seat under each mix of rules. Each has a kernel's accumulators to share with the other seats. */
  student(rules: RulesOf<Played>, kernel: TrainingKernel): Student<ViewOf<Played>>;
}

class TdTrainer<Played extends AnyGame> implements Trainer {
  readonly parameters: Float32Array;
  private readonly random = new Random();
  private readonly referee: Referee;
  private readonly traces: Trace[];
  private readonly students: Student[] = [];

  constructor(
    private readonly course: TdCourse<Played>,
    private readonly kernel: TrainingKernel,
    private readonly rules: RulesOf<Played>,
    private readonly opponents: readonly (Opponent | typeof SELF)[],
    private readonly episodes: Episode[],
  ) {
    this.parameters = kernel.weights;
    this.referee = new Referee(course.game, rules);
    this.traces = everySeat(this.referee.seats).map(
      () => new Trace(kernel, course, course.replays ? episodes : undefined),
    );
  }

  teach(lesson: Lesson): Results {
    const { course, opponents, random, episodes } = this;
    const { whole = lesson } = lesson;
    if (lesson.from === whole.from) episodes.length = 0;
    const results = { games: 0, wins: 0, draws: 0 };
    for (const trace of this.traces) trace.rate = course.rate(lesson);
    for (let game = lesson.from; game < lesson.to; game++) {
      random.reseed(deriveSeed(lesson.seed, game));
      const isMeasured = game % (course.measuredOneIn ?? 1) === 0;
      const opponent = opponents[game % opponents.length] ?? SELF;
      const study = { random, lesson, explores: !isMeasured };
      const outcome = opponent === SELF ? this.playSelf(study) : this.playAgainst(opponent, game, study);
      if (!isMeasured) continue;
      results.games++;
      results.wins += +(outcome === WIN);
      results.draws += +(outcome === DRAW);
    }
    for (let replay = 0; lesson.to === whole.to && replay < (course.replays ?? 0); replay++) {
      random.shuffle(episodes);
      for (const episode of episodes) this.traces[0].replay(episode);
    }
    return results;
  }

  private studentAt(seat: number): Student {
    this.students[seat] ??= this.course.student(this.rules, this.kernel);
    return this.students[seat];
  }

  private playAgainst(opponent: Opponent, game: number, study: Omit<Study, "trace" | "table">): Outcome {
    const [trace] = this.traces;
    const outcome = opponent(this.studentAt(0).begin({ ...study, trace, table: [] }), game);
    trace.close(outcome / WIN);
    return outcome;
  }

  private playSelf(study: Omit<Study, "trace" | "table">): Outcome {
    const { referee, random, traces } = this;
    const { state, seats } = referee;
    const ours = random.below(seats);
    const lineup = traces.map((trace, seat) =>
      this.studentAt(seat).begin({
        ...study,
        trace,
        table: traces,
        explores: study.explores && seat === ours,
      }),
    );
    const student = this.studentAt(ours);
    referee.start(lineup, random.nextSeed());
    while (!state.over && student.settled === undefined) referee.play(referee.ask());
    const { settled } = student;
    for (const [seat, trace] of traces.entries())
      trace.close(settled === undefined ? winShare(state, seat, seats) : settled / WIN);
    return settled ?? state.outcome(ours);
  }
}

export function tdLearner<Played extends AnyGame>(course: TdCourse<Played>): Learner<Played> {
  let kernel: TrainingKernel | undefined;
  const episodes: Episode[] = [];
  return {
    ...course,
    ...learnerWeights(course.shape, course.spreads),
    create(rules, opponents) {
      kernel ??= trainingKernel(course.shape);
      // Accumulators belong to a kernel object, so a copy of it starts with all of them free.
      return new TdTrainer(course, { ...kernel }, rules, opponents, episodes);
    },
  };
}
