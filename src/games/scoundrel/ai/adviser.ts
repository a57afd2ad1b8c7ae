// The honest chance of each legal move, for explaining a game and for hints. Like a bot, it is told only events
// and views.
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import { deriveSeed, Random } from "../../../core/random.js";
import type { Observer } from "../../../core/strategy.js";
import { Hero } from "../rules/hero.js";
import { cardPlayed, FLEE, ROOM_SIZE, scoundrelDeck } from "../rules/rules.js";
import { ScoundrelTracker } from "../rules/tracker.js";
import { type ScoundrelPosition, type ScoundrelView, unseenInDeck } from "../rules/view.js";
import { loadNetwork, RECALLING_NETWORK } from "./network/network.js";
import type { DungeonSetup } from "./planners.js";
import { SearchPlanner } from "./search-planner.js";

const SAMPLES = 512;

interface Advice {
  readonly move: Move;
  /** Of winning, with this move and then the best honest play. */
  readonly chance: number;
  /** Whether `chance` is worked out exactly. If not, it rests on the value network or on samples. */
  readonly exact: boolean;
}

/** Follows one game. */
export class Adviser implements Observer {
  private readonly memory: ScoundrelTracker;
  private readonly lookahead: SearchPlanner;
  private readonly hero: Hero;
  private readonly orderKnown: boolean;

  constructor({ rules, weights }: DungeonSetup) {
    this.memory = new ScoundrelTracker(scoundrelDeck(rules));
    this.lookahead = new SearchPlanner(rules, loadNetwork(weights, RECALLING_NETWORK), {
      depth: 1,
      samples: SAMPLES,
    });
    this.hero = new Hero(rules);
    this.orderKnown = rules.fleeOrder === "drawn";
  }

  observe(event: GameEvent): void {
    this.memory.observe(event);
  }

  /** One entry for each of `legal`, in order. The same position always gets the same answer. */
  advise(shown: ScoundrelView, legal: readonly Move[]): Advice[] {
    const view = this.memory.position(shown);
    return legal.map((move) => {
      // Every move in a room meets the same draws, so that its chances agree from one move to the next.
      const random = new Random(deriveSeed(view.deckSize, view.fled.length));
      if (move === FLEE)
        return {
          move,
          chance: this.lookahead.chanceOfFlight(view, random),
          exact: this.isExact(view, ROOM_SIZE),
        };
      const after = this.after(view, move);
      const chance = after.health > 0 ? this.lookahead.chanceFrom(after, random) : 0;
      const isFatal = after.health <= 0 || !this.lookahead.survives(after);
      return { move, chance, exact: isFatal || this.isExact(view, ROOM_SIZE - 1) };
    });
  }

  /** It is when the next `drawn` cards leave nothing unknown. */
  private isExact(view: ScoundrelPosition, drawn: number): boolean {
    const unseen = unseenInDeck(view);
    if (view.toPlay === view.room.length) return true;
    return this.orderKnown && (unseen === 0 || (unseen <= drawn && unseen === view.unseen.length));
  }

  private after(view: ScoundrelPosition, move: Move): ScoundrelPosition {
    this.hero.copyFrom(view);
    this.hero.play(move);
    const { health, weapon, weaponReach, potionSpent } = this.hero;
    const room = view.room.filter((card) => card !== cardPlayed(move));
    return {
      ...view,
      health,
      weapon,
      weaponReach,
      potionSpent,
      room,
      toPlay: view.toPlay - 1,
      mayFlee: false,
      deckSize: view.deckSize,
    };
  }
}
