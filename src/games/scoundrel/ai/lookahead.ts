// The honest player's search. All it knows comes from the view and from a memory of events.
import type { Move } from "../../../core/game.js";
import type { Random } from "../../../core/random.js";
import type { ScoundrelRules } from "../rules/rules.js";
import type { ScoundrelView } from "../rules/view.js";
import type { Choices } from "./choices.js";
import { Foresight } from "./foresight.js";
import { movesOf } from "./line.js";
import type { DungeonMemory } from "./memory.js";
import type { Network } from "./network/network.js";
import { Race } from "./race.js";
import { MOST_WAYS } from "./room.js";
import { healthOf } from "./status.js";

const FEWEST_GUESSES = 8;
const SAMPLES_A_GUESS = 4;

export interface Effort {
  /** How many rooms ahead it looks. 0 is the value network alone. */
  readonly depth: number;
  /** The most draws of the next room that it tries for a choice. */
  readonly samples: number;
}

export class Lookahead {
  private readonly foresight: Foresight;
  private readonly race: Race;
  private readonly choices: Choices;
  private readonly chances = new Float64Array(MOST_WAYS);
  private readonly guesses: number;

  constructor(rules: ScoundrelRules, network: Network, { depth, samples }: Effort) {
    this.foresight = new Foresight(rules, network, depth, samples);
    this.race = new Race(this.foresight, samples);
    this.choices = this.foresight.root.choices;
    this.guesses = Math.max(FEWEST_GUESSES, depth === 0 ? 0 : Math.ceil(samples / SAMPLES_A_GUESS));
  }

  /** The moves through this room or, once the rest of the deck is known, to the end. None if the room is fatal. */
  plan(view: ScoundrelView, memory: DungeonMemory, random: Random): Move[] {
    const { choices } = this;
    const { root, endgame } = this.foresight;
    if (!this.survives(view)) return [];
    if (choices.wins(0)) return movesOf(choices.lineOf(this.healthiest()));
    if (this.mustGuess(view, memory)) {
      this.estimate(view, memory, random);
      return movesOf(choices.lineOf(this.likeliest()));
    }
    // A single unseen card is known by elimination.
    if (memory.unseenInDeck(view) === 0 || (memory.unseen.length === 1 && endgame.orderKnown)) {
      return this.winsKnownDeck(view, memory, random)
        ? endgame.search.moves()
        : movesOf(choices.lineOf(this.healthiest()));
    }
    root.prospect.recall(view, memory, random);
    const favourite = choices.rate(root.prospect);
    this.foresight.aim();
    if (this.foresight.isLeaf(root)) return movesOf(choices.lineOf(favourite));
    endgame.reset();
    if (!endgame.orderKnown) this.foresight.guessSeed = random.nextSeed();
    return movesOf(choices.lineOf(this.race.run(favourite, random)));
  }

  /** Whether the game can be won, once every card in the deck and its place are known. */
  winsKnownDeck(view: ScoundrelView, memory: DungeonMemory, random: Random): boolean {
    const { root, endgame } = this.foresight;
    endgame.reset();
    root.prospect.recall(view, memory, random);
    return endgame.winsFrom(view, root.prospect);
  }

  /** Whether there is any way to live through this room. */
  survives(view: ScoundrelView): boolean {
    this.choices.listFrom(view);
    return this.choices.count > 0;
  }

  /** The chance of winning with the best choice, weighing every one. Equal streams give equal draws. */
  chanceFrom(view: ScoundrelView, memory: DungeonMemory, random: Random): number {
    if (!this.survives(view)) return 0;
    if (this.choices.wins(0)) return 1;
    this.estimate(view, memory, random);
    return this.chances[this.likeliest()];
  }

  /** The chance of winning after fleeing, which the view must allow. */
  chanceOfFlight(view: ScoundrelView, memory: DungeonMemory, random: Random): number {
    this.choices.listFrom(view);
    const flight = this.choices.ways.count;
    this.estimate(view, memory, random, flight);
    return this.chances[flight];
  }

  /** Whether it has to guess which cards a short deal holds, or in what order shuffled rooms will come back. */
  private mustGuess(view: ScoundrelView, memory: DungeonMemory): boolean {
    const unseen = memory.unseenInDeck(view);
    return unseen === 0 ? !this.foresight.endgame.orderKnown : unseen < memory.unseen.length;
  }

  /** Fills `chances`, for the choices from `first` on. */
  private estimate(view: ScoundrelView, memory: DungeonMemory, random: Random, first = 0): void {
    const { foresight, choices, chances } = this;
    const { root } = foresight;
    const guesses = this.mustGuess(view, memory) ? this.guesses : 1;
    chances.fill(0);
    foresight.endgame.reset();
    for (let guess = 0; guess < guesses; guess++) {
      foresight.guessSeed = random.nextSeed();
      root.prospect.recall(view, memory, random);
      foresight.aim();
      if (root.prospect.unseenCount > 0 && foresight.isLeaf(root)) choices.rate(root.prospect);
      else if (root.prospect.unseenCount > 0) root.draw(random, guesses === 1 ? undefined : SAMPLES_A_GUESS);
      for (let choice = first; choice < choices.count; choice++)
        chances[choice] += foresight.chanceAfter(root, choice, random);
    }
    for (let choice = first; choice < choices.count; choice++) chances[choice] /= guesses;
  }

  private likeliest(): number {
    const { chances } = this;
    let best = this.healthiest();
    for (let choice = 0; choice < this.choices.count; choice++)
      if (chances[choice] > chances[best]) best = choice;
    return best;
  }

  /** The way that leaves most health, or the flight if there is no way. */
  private healthiest(): number {
    const { statuses, count } = this.choices.ways;
    let best = 0;
    for (let way = 1; way < count; way++) if (healthOf(statuses[way]) > healthOf(statuses[best])) best = way;
    return best;
  }
}
