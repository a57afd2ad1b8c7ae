// Teaches the expert for any game, on the one trainer.
import { InputError } from "../../core/errors.js";
import { type AnyGame, LOSS, type Move, type Outcome } from "../../core/game.js";
import { type Learner, SELF } from "../../core/kit/learner.js";
import type { RuleRange, SwitchRange } from "../../core/rule-range.js";
import { defaultsOf, type Setting } from "../../core/settings.js";
import { type Bot, type BotMaker, prepareBots, type Strategy } from "../../core/strategy.js";
import { type Student, type Study, tdLearner } from "../learning/td-learner.js";
import { LOG_ODDS_UNIT } from "../network/log-odds.js";
import { layoutOf, type NetworkShape } from "../network/shape.js";
import { bestOf, type Line } from "./line.js";
import { Lines } from "./lines.js";
import { ExpertPlayer, expert, shapeOf, surveyIn } from "./player.js";
import { readingOf, type Survey, surveyOf } from "./survey.js";

/** The default training and a lesson, in microseconds of one core as `costOf` guesses them. */
const TRAINING_COST = 220_000_000;
const LESSON_COST = 300_000;
const MOST_GAMES = 160_000;
const ADAPTING_LESSONS = 150;
/** A position of a calibration costs about as much as this many training games. */
const GAMES_A_POSITION = 10;
const MOST_LESSON_POSITIONS = 12;
/** A teacher chooses ever less often over this share of the default training, or the first third of a short one. */
const TAUGHT_SHARE = 0.03;
/** At first it makes every choice: this is where its share would start, if that could pass 1. */
const FADE = 1.5;
/** With no teacher a game for one may never be won, so over this share a loss is graded by its score, ever less. */
const CONSOLED_SHARE = 0.5;
/** In a short training it is over this share of the default one, since the first wins come no sooner. */
const LEAST_CONSOLED = 0.15;
/** The learning rate, for a position with up to this many inputs on. With more, each takes a smaller step. */
const RATE = 0.007;
const USUAL_WIDTH = 200;
/** Units start switched on, and a lone player's chance starts low. Otherwise the first losses switch many off for good. */
const BIASES = { first: 0.3, second: 0.5, alone: -2 };
/** Advice prices bad moves too, so a seat that explores makes about this many random ones, up to this share of its lines. */
const STRAYS_A_GAME = 0.7;
/** The same where luck can end a game. Any more, and a long game would never be won. */
const RISKY_STRAYS = 2;
const MOST_STRAYING = 0.3;
/** A training game in which a seat moves this often is given up. */
const MOST_MOVES = 2000;
/** A switch with more values than this is trained from half its default to twice it. */
const FEW_VALUES = 8;

/** In play, a first-layer sum must stay below this to fit in 16 bits. */
const LARGEST_SUM = 0x8000 / LOG_ODDS_UNIT;

/** How many times too large a first-layer sum would be, if its unit's `width` most extreme weights were all on at once. */
function excessOf(parameters: Float32Array, shape: NetworkShape, width: number): number {
  const { firstLayer } = layoutOf(shape);
  let largest = 0;
  for (let unit = 0; unit < shape.first; unit++) {
    const weightOf = (_: unknown, input: number): number =>
      parameters[firstLayer + input * shape.first + unit];
    const weights = Float32Array.from({ length: shape.inputs }, weightOf).sort();
    for (const extremes of [weights.subarray(0, width), weights.subarray(-width)])
      largest = Math.max(largest, Math.abs(extremes.reduce((sum, weight) => sum + weight, 0)));
  }
  return Math.max(1, Math.ceil(largest / LARGEST_SUM));
}

/** The dearer a line's search, the more it pays to learn from that line again. */
function replaysOf({ tried, lines }: Survey): number {
  return Math.round(Math.sqrt(2 + tried / lines));
}

/** Of a training game, in microseconds. A timing would make the weights depend on the machine. */
function costOf(survey: Survey): number {
  const { lines, tried, rated, width } = survey;
  return 4 * lines + 0.6 * tried + 0.01 * width * (rated + 1.5 * lines * (2 + replaysOf(survey)));
}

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
  /** Whether the teacher is in the middle of a line. */
  private isTaught = false;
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
    const { borrow } = this.memory;
    this.memory.borrow = (redealer) => {
      borrow?.(redealer);
      teacher.memory?.borrow?.(redealer);
    };
    this.observe = (event) => {
      teacher.memory?.observe(event);
      teacher.observe?.(event);
    };
  }

  get settled(): Outcome | undefined {
    return this.moves > MOST_MOVES ? LOSS : undefined;
  }

  override choose(view: unknown, legal: readonly Move[]): Move {
    const { lines, random, teacher } = this;
    this.moves++;
    if (!legal.includes(this.plan?.move as Move)) {
      if (teacher !== undefined && (this.isTaught || random.chance(this.taughtShare))) {
        const move = teacher.choose(view, legal);
        this.open();
        this.isTaught = !lines.advance(0, move);
        if (!this.isTaught) this.note(1);
        return move;
      }
      this.plan = this.chooseLine();
    }
    const { move, rest } = this.plan as Line;
    this.plan = rest;
    return move as Move;
  }

  private chooseLine(): Line {
    const { trace, table, explores } = this.study;
    this.open();
    // It plays without `Foresight`, whose guide is what the network learns of plain play in the endings.
    const lines = this.lines.search();
    const best = bestOf(lines);
    const chosen = explores && this.random.chance(this.strayShare) ? this.random.pick(lines) : best;
    // The other seats must not learn to count on such gifts.
    for (const other of table)
      if (other !== trace) other.addLuck((chosen.chance - best.chance) / (table.length - 1));
    this.note(this.lines.follow(chosen), this.lines.consoled(best));
    return chosen;
  }

  /** Of the line that ends at step `depth`. */
  private note(depth: number, best?: number): void {
    const line = this.lines.rate(depth);
    const [chance, { exact }] = [this.lines.consoled(line), line];
    this.study.trace.add(exact ? 0 : this.lines.list.count, 0, chance, best);
    if (exact && this.lines.consolation > 0) this.study.trace.close(chance);
  }
}

/** `greedy` is the game's own, if it has one. It teaches a game for one, and is the yardstick in any other. */
export function expertLearner(game: AnyGame, greedy: Strategy | undefined): Learner {
  const range = rangeOf(game);
  const greedyUnder = (rules: object): BotMaker | undefined =>
    greedy && prepareBots(greedy, defaultsOf(greedy.params), { game, rules });
  const survey = surveyOf(game, range, greedyUnder);
  const reading = readingOf(survey);
  const shape = shapeOf(reading);
  const isAlone = game.seats === 1;
  const yardstick = greedy?.name ?? "random";
  const defaultGames = Math.min(MOST_GAMES, Math.ceil(TRAINING_COST / costOf(survey)));
  const lessonGames = Math.ceil(LESSON_COST / costOf(survey));
  // Where luck ends a game, no search shows that a move is fatal: it must be tried.
  const strays = ((survey.luck.endings ? RISKY_STRAYS : STRAYS_A_GAME) * game.seats) / survey.lines;
  const strayShare = Math.min(MOST_STRAYING, strays);
  const learner = tdLearner({
    game,
    shape,
    spreads: { first: 0.06, second: 0.2, output: 0.3 },
    bot: expert.name,
    measure: isAlone ? "Win rate" : `Win rate against ${yardstick}`,
    defaultGames,
    lessonGames,
    adaptLessons: Math.min(ADAPTING_LESSONS, defaultGames / lessonGames / 2),
    range,
    usualShare: 0.7,
    lessonPositions: Math.min(MOST_LESSON_POSITIONS, lessonGames / GAMES_A_POSITION),
    opponents: isAlone ? undefined : [yardstick, SELF],
    scale: "log-odds",
    lambda: 0.4,
    replays: replaysOf(survey),
    measuredOneIn: isAlone ? 8 : 2,
    rate: ({ pace }) => RATE * Math.min(1, USUAL_WIDTH / survey.width) * pace,
    student(rules, kernel): Student {
      const lines = new Lines(game, rules, reading, kernel);
      const teachers = isAlone ? greedyUnder(rules) : undefined;
      let pupil: Pupil | undefined;
      return {
        begin(study) {
          const { lesson, explores, random } = study;
          const taught = Math.min(lesson.total / 3, TAUGHT_SHARE * defaultGames);
          const taughtShare = explores && !lesson.continues ? FADE * (1 - lesson.from / taught) : 0;
          const isConsoled = isAlone && greedy === undefined && !lesson.continues;
          const consoled = Math.max(CONSOLED_SHARE * lesson.total, LEAST_CONSOLED * defaultGames);
          lines.consolation = isConsoled ? Math.max(0, 1 - lesson.from / consoled) : 0;
          const teacher = taughtShare > 0 ? teachers?.(random.nextSeed()) : undefined;
          pupil = new Pupil(lines, study, teacher, taughtShare, strayShare);
          return pupil;
        },
        get settled(): Outcome | undefined {
          return pupil?.settled;
        },
      };
    },
  });
  return {
    ...learner,
    initialize(rules, random) {
      const parameters = learner.initialize(rules, random);
      const { secondBias, outputLayer, outputBias, firstLayer } = layoutOf(shape);
      const [always] = reading.vocabulary.places.get("") ?? [0];
      const firstBias = firstLayer + always * shape.first;
      parameters.fill(BIASES.first, firstBias, firstBias + shape.first);
      parameters.fill(BIASES.second, secondBias, outputLayer);
      parameters[outputBias] = isAlone ? BIASES.alone : 0;
      return parameters;
    },
    import(rules, weights) {
      if (JSON.stringify(surveyIn(weights)) === JSON.stringify(survey))
        return rescaled(learner.import(rules, weights), shape, Number(weights.header.details.shrunk));
      throw new InputError(
        `${game.name} has changed since these weights were made, so training cannot go on from them.`,
      );
    },
    export(rules, parameters) {
      // Good play may turn on more inputs than the survey's did.
      const shrunk = excessOf(parameters, shape, 2 * survey.width);
      const { data, details } = learner.export(rules, rescaled(parameters, shape, 1 / shrunk));
      return { data, details: { ...details, shrunk, survey } };
    },
  };
}
