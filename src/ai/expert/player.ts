// The expert for any game, as a bot.
import { InputError } from "../../core/errors.js";
import type { AnyGame, Move } from "../../core/game.js";
import type { Random } from "../../core/random.js";
import type { Redealer } from "../../core/redealer.js";
import { weightsFile } from "../../core/settings.js";
import { type Bot, defineStrategy, type Memory, type Setup } from "../../core/strategy.js";
import { UNTRAINED, type Weights } from "../../core/weights.js";
import { LOG_ODDS_BITS } from "../network/log-odds.js";
import type { NetworkShape } from "../network/shape.js";
import { loadKernel } from "../network/weights.js";
import { Foresight } from "./foresight.js";
import { bestOf, type End, type Line, lineTo } from "./line.js";
import { Lines, type Reading } from "./lines.js";
import type { Sightings } from "./sightings.js";
import { readingOf, type Survey } from "./survey.js";

export const NETWORK = "any-game-2";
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
  /** The way on that `rate` last foresaw. */
  private foreseen: End | undefined;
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
    const line = planned !== undefined && legal.includes(planned) ? (this.plan as Line) : this.bestLine();
    this.plan = line.rest;
    return line.move as Move;
  }

  overruled(): void {
    this.plan = undefined;
  }

  /** On this seat's move: the best line that starts with each legal move, in the game's order. Its chances are raw. */
  rate(forgets = false): Line[] {
    this.open(forgets);
    const lines = this.lines.search();
    if (!this.lines.isForeseen) return lines;
    const foresight = new Foresight(this.lines);
    const kept = this.foreseen && { ...this.foreseen, moves: this.foreseen.moves.slice(1) };
    const end = kept?.moves.length && foresight.holds(kept) ? kept : foresight.search();
    this.foreseen = end;
    if (end === undefined) return lines;
    const capped = (line: Line): Line => ({ ...line, chance: Math.min(line.chance, end.chance) });
    return lines.map((line) => (line.move === end.moves[0] ? lineTo(end) : capped(line)));
  }

  private bestLine(): Line {
    this.open();
    const end = this.lines.isForeseen ? new Foresight(this.lines).search() : undefined;
    return end === undefined ? bestOf(this.lines.search()) : lineTo(end);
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
