// Teaches the expert for any game, on the one trainer.
import { InputError } from "../../core/errors.js";
import { type AnyGame, LOSS, type Move, type Outcome } from "../../core/game.js";
import { type Learner, SELF } from "../../core/kit/learner.js";
import type { RuleRange, SwitchRange } from "../../core/rule-range.js";
import { defaultsOf, type Setting, type SettingValues } from "../../core/settings.js";
import { type Bot, type BotMaker, prepareBots, type Strategy } from "../../core/strategy.js";
import { type Student, type Study, tdLearner } from "../learning/td-learner.js";
import { layoutOf, type NetworkShape } from "../network/shape.js";
import { bestLine, type Line, Lines } from "./lines.js";
import { ExpertPlayer, expert, shapeOf, surveyIn } from "./player.js";
import { readingOf, surveyOf } from "./survey.js";

/** The default training and a lesson, in moves tried: about seven core-minutes, and a fifth of a second. */
const TRAINING_WORK = 130_000_000;
const LESSON_WORK = 60_000;
const MOST_GAMES = 2_000_000;
/** A teacher chooses ever less often over this share of the default training. */
const TAUGHT_SHARE = 0.09;
const RATE = 0.03;
/** At first it makes every choice: this is where its share would start, if that could pass 1. */
const FADE = 1.5;
/** Advice prices bad moves too, so a seat that explores makes about this many random ones, up to this share of its lines. */
const STRAYS_A_GAME = 0.7;
const MOST_STRAYING = 0.3;
/** A training game in which a seat moves this often is given up. */
const MOST_MOVES = 2000;
/** A switch with more values than this is trained from half its default to twice it. */
const FEW_VALUES = 8;

/** With hundreds of inputs on, a first-layer sum would overflow its 16 bits in play. So it is stored this much smaller. */
const HEADROOM = 8;

/** The same network, with first-layer sums that are `factor` times as large. */
function rescaled(parameters: Float32Array, shape: NetworkShape, factor: number): Float32Array {
  const { secondBias, firstLayer } = layoutOf(shape);
  return parameters.map((weight, place) => {
    if (place < secondBias) return weight / factor;
    return place < firstLayer ? weight : weight * factor;
  });
}

function nearDefault(setting: Setting): SwitchRange | undefined {
  if (setting.kind === "choice") return setting.options;
  if (setting.kind !== "integer") return undefined;
  const { min, max, or, default: usual } = setting;
  const words = or === undefined ? {} : { or: [or] };
  if (max - min < FEW_VALUES) return { min, max, ...words };
  if (typeof usual !== "number") return undefined;
  const [below, above] = [Math.max(1, Math.abs(usual) >> 1), Math.max(2, Math.abs(usual))];
  return { min: Math.max(min, usual - below), max: Math.min(max, usual + above), ...words };
}

/** The rules that one training serves. */
export function rangeOf({ switches }: AnyGame): RuleRange {
  const ranges = Object.entries(switches).map(([key, setting]) => [key, nearDefault(setting)]);
  return Object.fromEntries(ranges.filter(([, range]) => range !== undefined));
}

/** Plays as the expert does, or as its teacher would, and notes the end of each line. */
class Pupil extends ExpertPlayer {
  private isTaught = false;
  private isMidLine = false;
  /** What the best line was worth when this one began. */
  private best: number | undefined;
  readonly observe?: Bot["observe"];

  constructor(
    lines: Lines,
    private readonly study: Study,
    private readonly teacher: Bot | undefined,
    private readonly taughtShare: number,
    private readonly strayShare: number,
  ) {
    super(lines, study.random);
    if (teacher === undefined) return;
    this.memory.borrow = teacher.memory?.borrow?.bind(teacher.memory);
    this.observe = (event) => {
      teacher.memory?.observe(event);
      teacher.observe?.(event);
    };
  }

  get hasGivenUp(): boolean {
    return this.moves > MOST_MOVES;
  }

  override choose(view: unknown, legal: readonly Move[]): Move {
    const { lines, random, teacher } = this;
    this.moves++;
    if (!this.isMidLine) this.isTaught = teacher !== undefined && random.chance(this.taughtShare);
    if (!this.isTaught && !legal.includes(this.plan?.move as Move)) this.plan = this.chooseLine();
    const move = this.isTaught ? (teacher as Bot).choose(view, legal) : (this.plan?.move as Move);
    this.plan = this.isTaught ? undefined : this.plan?.rest;
    this.isMidLine = this.plan?.move !== undefined;
    if (this.isMidLine) return move;
    this.open();
    const ends = lines.advance(0, move);
    this.isMidLine = this.isTaught && !ends;
    if (this.isMidLine) return move;
    const { chance, exact } = lines.rate(1);
    this.study.trace.add(exact ? 0 : lines.list.count, 0, chance, this.isTaught ? chance : this.best);
    return move;
  }

  private chooseLine(): Line {
    const lines = this.rate();
    const best = bestLine(lines);
    this.best = best.chance;
    return this.study.explores && this.random.chance(this.strayShare) ? this.random.pick(lines) : best;
  }
}

/** `greedy` is the game's own, if it has one. It teaches a game for one, and is the yardstick in any other. */
export function expertLearner(game: AnyGame, greedy: Strategy | undefined): Learner {
  const range = rangeOf(game);
  const greedyUnder = (rules: object): BotMaker | undefined =>
    greedy && prepareBots(greedy, defaultsOf(greedy.params), { game, rules });
  const survey = surveyOf(game, range, greedyUnder as (rules: SettingValues) => BotMaker | undefined);
  const reading = readingOf(survey);
  const shape = shapeOf(reading);
  const isAlone = game.seats === 1;
  const yardstick = greedy?.name ?? "random";
  const defaultGames = Math.min(MOST_GAMES, Math.ceil(TRAINING_WORK / survey.work));
  const strayShare = Math.min(MOST_STRAYING, STRAYS_A_GAME / survey.turns);
  const learner = tdLearner({
    game,
    shape,
    spreads: { first: 0.03, second: 0.2, output: 0.3 },
    bot: expert.name,
    measure: isAlone ? "Win rate" : `Win rate against ${yardstick}`,
    defaultGames,
    lessonGames: Math.ceil(
      (LESSON_WORK * defaultGames) / Math.min(TRAINING_WORK, defaultGames * survey.work),
    ),
    range,
    usualShare: 0.6,
    lessonPositions: 20,
    opponents: isAlone ? undefined : [yardstick, SELF],
    scale: "log-odds",
    lambda: 0.6,
    measuredOneIn: isAlone ? 8 : 2,
    rate: ({ pace }) => RATE * pace,
    student(rules, kernel): Student {
      const lines = new Lines(game, rules, reading, kernel);
      const teachers = isAlone ? greedyUnder(rules) : undefined;
      let pupil: Pupil | undefined;
      return {
        begin(study) {
          const { lesson, explores, random } = study;
          const taughtShare =
            explores && !lesson.continues ? FADE * (1 - lesson.from / (TAUGHT_SHARE * defaultGames)) : 0;
          pupil = new Pupil(
            lines,
            study,
            taughtShare > 0 ? teachers?.(random.nextSeed()) : undefined,
            taughtShare,
            strayShare,
          );
          return pupil;
        },
        get settled(): Outcome | undefined {
          return pupil?.hasGivenUp ? LOSS : undefined;
        },
      };
    },
  });
  return {
    ...learner,
    import(rules, weights) {
      if (JSON.stringify(surveyIn(weights)) === JSON.stringify(survey))
        return rescaled(learner.import(rules, weights), shape, HEADROOM);
      throw new InputError(
        `${game.name} has changed since these weights were made, so training cannot go on from them.`,
      );
    },
    export(rules, parameters) {
      const { data, details } = learner.export(rules, rescaled(parameters, shape, 1 / HEADROOM));
      return { data, details: { ...details, survey } };
    },
  };
}
