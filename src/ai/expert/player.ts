// The expert for any game, at play: as a bot, and as the evaluator that advice and reviews come from.
import { InputError } from "../../core/errors.js";
import { blankEvent } from "../../core/events.js";
import type { AnyGame, Move } from "../../core/game.js";
import type { Evaluator, EvaluatorPart, MoveChance } from "../../core/kit/evaluator.js";
import { positionsOf } from "../../core/positions/history.js";
import { Random } from "../../core/random.js";
import type { Redealer } from "../../core/redealer.js";
import { weightsFile } from "../../core/settings.js";
import { type Bot, defineStrategy, type Memory, type Setup } from "../../core/strategy.js";
import { UNTRAINED, type Weights } from "../../core/weights.js";
import { calibrated } from "../calibration.js";
import { LOG_ODDS_BITS } from "../network/log-odds.js";
import type { NetworkShape } from "../network/shape.js";
import { loadKernel } from "../network/weights.js";
import { bestLine, type Line, Lines, type Reading } from "./lines.js";
import type { Sightings } from "./sightings.js";
import { readingOf, type Survey } from "./survey.js";

export const NETWORK = "any-game-1";
/** A seat that has made this many moves may be going round in circles, so it then makes a random one now and then. */
const PATIENCE = 1000;
const RESTLESS = 0.1;

export function shapeOf({ vocabulary }: Reading): NetworkShape {
  return {
    name: NETWORK,
    inputs: vocabulary.size,
    first: 64,
    second: 16,
    outputs: 1,
    fractionBits: LOG_ODDS_BITS,
  };
}

export function surveyIn(weights: Weights | undefined): Survey {
  const survey = weights?.header.details.survey;
  if (weights?.header.network === NETWORK && survey instanceof Object) return survey as Survey;
  throw new InputError(`this bot needs weights for the network ${NETWORK}. \`cardlab train\` makes them.`);
}

/** The search by `setup.weights`. It is dear to make, so make it in `prepare`. */
export function loadLines({ game, rules, weights }: Setup): Lines {
  const reading = readingOf(surveyIn(weights));
  return new Lines(game, rules, reading, loadKernel(shapeOf(reading), weights));
}

/** One seat in one game. It plays a line to its end before it searches again. */
export class ExpertPlayer implements Bot {
  readonly memory: Memory;
  protected plan: Line | undefined;
  protected moves = 0;
  private readonly sightings: Sightings;
  private redealer: Redealer | undefined;

  constructor(
    protected readonly lines: Lines,
    protected readonly random: Random,
  ) {
    this.sightings = lines.newSightings();
    this.memory = {
      observe: (event) => this.sightings.observe(event),
      borrow: (redealer) => {
        this.redealer = redealer;
      },
    };
  }

  choose(_view: unknown, legal: readonly Move[]): Move {
    const planned = this.plan?.move;
    const isRestless = ++this.moves > PATIENCE && this.random.chance(RESTLESS);
    if (isRestless || (legal.length === 1 && planned !== legal[0])) {
      this.plan = undefined;
      return this.random.pick(legal);
    }
    const line =
      planned !== undefined && legal.includes(planned) ? (this.plan as Line) : bestLine(this.rate());
    this.plan = line.rest;
    return line.move as Move;
  }

  overruled(): void {
    this.plan = undefined;
  }

  /** On this seat's move: the best line that starts with each legal move, in the game's order. Its chances are raw. */
  rate(forgets = false): Line[] {
    this.open(forgets);
    return this.lines.search();
  }

  protected open(forgets = false): void {
    const { lines } = this;
    if (this.redealer === undefined) throw new Error("the expert's `memory` must be seated with it");
    this.redealer.copy(lines.step(0).state, this.moves);
    lines.open(forgets ? lines.newSightings() : this.sightings);
  }
}

export const expert = defineStrategy([] as AnyGame[], {
  name: "expert",
  about: "Plays by a value network, which is trained on first use and kept until the game's file changes.",
  params: { weights: weightsFile({ default: UNTRAINED, about: "a file from `cardlab train`" }) },
  prepare: (_, setup) => loadLines(setup),
  create: (_, { prepared, random }) => new ExpertPlayer(prepared, random),
});

function evaluatorOf(setup: Setup): Evaluator {
  const { game, rules } = setup;
  const lines = loadLines(setup);
  const positions = positionsOf(game, rules);
  const [random, event, sightings] = [new Random(), blankEvent(), lines.newSightings()];
  const rate = (position: unknown): MoveChance[] => {
    const { state } = lines.step(0);
    random.reseed(0);
    state.events.clear();
    positions.sample(position, random, state);
    sightings.clear();
    for (let index = 0; index < state.events.count; index++)
      sightings.observe(state.events.read(index, state.seat, event));
    lines.open(sightings);
    return lines.search().map(({ move, chance, exact, score }) => ({
      move: move as Move,
      chance,
      exact,
      ...(score !== undefined && { score: game.better === "higher" ? score : -score }),
    }));
  };
  const evaluator = calibrated({ estimate: rate, evaluate: rate }, setup.weights, rules);
  if (!surveyIn(setup.weights).luck.endings) return evaluator;
  // This comes last, since a calibration draws a bad move's chance towards the best one's.
  const evaluate = (position: unknown): MoveChance[] =>
    evaluator
      // Written down, a position has no hidden card, whose place would otherwise steer the redeals.
      .evaluate(positions.read(positions.write(position)))
      .map((entry) => ({ ...entry, chance: lines.bounded(entry.move, entry.chance, random) }));
  return Object.assign(Object.create(evaluator), { evaluate });
}

export const expertEvaluator: EvaluatorPart = {
  weights: UNTRAINED,
  bot: expert.name,
  create: evaluatorOf,
};
