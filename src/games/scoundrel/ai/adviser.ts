// The honest chance of each legal move, for explaining a game and for hints. Like a bot, it is told only events
// and views.
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import { deriveSeed, Random } from "../../../core/random.js";
import type { Observer } from "../../../core/strategy.js";
import { Hero } from "../rules/hero.js";
import { cardPlayed, FLEE, ROOM_SIZE, scoundrelDeck } from "../rules/rules.js";
import type { ScoundrelView } from "../rules/view.js";
import { Lookahead } from "./lookahead.js";
import { DungeonMemory } from "./memory.js";
import { loadNetwork, RECALLING_NETWORK } from "./network/network.js";
import type { DungeonSetup } from "./planners.js";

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
  private readonly memory: DungeonMemory;
  private readonly lookahead: Lookahead;
  private readonly hero: Hero;
  private readonly orderKnown: boolean;

  constructor({ rules, weights }: DungeonSetup) {
    this.memory = new DungeonMemory(scoundrelDeck(rules));
    this.lookahead = new Lookahead(rules, loadNetwork(weights, RECALLING_NETWORK), {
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
  advise(view: ScoundrelView, legal: readonly Move[]): Advice[] {
    return legal.map((move) => {
      // Every move in a room meets the same draws, so that its chances agree from one move to the next.
      const random = new Random(deriveSeed(view.deckSize, this.memory.fled.length));
      if (move === FLEE)
        return {
          move,
          chance: this.lookahead.chanceOfFlight(view, this.memory, random),
          exact: this.isExact(view, ROOM_SIZE),
        };
      const after = this.after(view, move);
      const chance = after.health > 0 ? this.lookahead.chanceFrom(after, this.memory, random) : 0;
      const isFatal = after.health <= 0 || !this.lookahead.survives(after);
      return { move, chance, exact: isFatal || this.isExact(view, ROOM_SIZE - 1) };
    });
  }

  /** It is when the next `drawn` cards leave nothing unknown. */
  private isExact(view: ScoundrelView, drawn: number): boolean {
    const unseen = this.memory.unseenInDeck(view);
    if (view.toPlay === view.room.length) return true;
    return this.orderKnown && (unseen === 0 || (unseen <= drawn && unseen === this.memory.unseen.length));
  }

  private after(view: ScoundrelView, move: Move): ScoundrelView {
    this.hero.copyFrom(view);
    this.hero.play(move);
    const { health, weapon, weaponReach, potionSpent } = this.hero;
    const room = view.room.filter((card) => card !== cardPlayed(move));
    return {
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
