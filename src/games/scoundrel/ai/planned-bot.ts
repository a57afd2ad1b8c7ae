// Turns a planner of whole rooms into a bot, which is asked for one move at a time.
import { NO_CARD } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { Random } from "../../../core/random.js";
import type { Bot } from "../../../core/strategy.js";
import type { Weights } from "../../../core/weights.js";
import { Hero } from "../rules/hero.js";
import { cardPlayed, FLEE } from "../rules/moves.js";
import { type ScoundrelRules, scoundrelDeck } from "../rules/switches.js";
import { ScoundrelTracker } from "../rules/tracker.js";
import type { ScoundrelPosition, ScoundrelView } from "../rules/view.js";
import { statusOf } from "./status.js";

export interface DungeonSetup {
  readonly rules: ScoundrelRules;
  readonly weights?: Weights;
}

/** Makes the bot for one game. Build it once, in a strategy's `prepare`. */
export type DungeonPlayer = (random: Random) => Bot<ScoundrelView>;

export interface Planner {
  /** The next moves, or none if every way is fatal. */
  plan(position: ScoundrelPosition, random: Random): Move[];
}

/** It plans again whenever the game has not gone as planned, so it can also give hints to another player. */
class PlannedBot implements Bot<ScoundrelView> {
  private moves: Move[] = [];
  private next = 0;
  /** What the next view should hold, if the last answer was played. */
  private readonly hero: Hero;
  private movesExpected = 0;
  private cardExpected = NO_CARD;

  constructor(
    private readonly planner: Planner,
    rules: ScoundrelRules,
    readonly memory: ScoundrelTracker,
    private readonly random: Random,
  ) {
    this.hero = new Hero(rules);
  }

  choose(view: ScoundrelView, legal: readonly Move[]): Move {
    const { memory, hero } = this;
    const isOnCourse =
      memory.moves === this.movesExpected &&
      memory.lastPlayed === this.cardExpected &&
      statusOf(view) === statusOf(hero);
    if (!isOnCourse || this.next >= this.moves.length) {
      this.moves = this.planner.plan(memory.position(view), this.random);
      this.next = 0;
    }
    if (this.moves.length === 0) return legal[0];
    const move = this.moves[this.next++];
    this.movesExpected = memory.moves + 1;
    this.cardExpected = move === FLEE ? NO_CARD : cardPlayed(move);
    hero.copyFrom(view);
    if (move !== FLEE) hero.play(move);
    return move;
  }
}

export function playerOf(rules: ScoundrelRules, planner: Planner): DungeonPlayer {
  const deck = scoundrelDeck(rules);
  return (random) => new PlannedBot(planner, rules, new ScoundrelTracker(deck, rules), random);
}
