// What the bundled Scoundrel bots are made from, with their weights loaded.
import type { Random } from "../../../core/random.js";
import type { Bot } from "../../../core/strategy.js";
import type { Weights } from "../../../core/weights.js";
import { type ScoundrelRules, scoundrelDeck } from "../rules/switches.js";
import { ScoundrelTracker } from "../rules/tracker.js";
import type { ScoundrelView } from "../rules/view.js";
import { loadNetwork } from "./network/network.js";
import { PlannedBot, type Planner } from "./planned-bot.js";
import { type Effort, SearchPlanner } from "./search-planner.js";

export interface DungeonSetup {
  readonly rules: ScoundrelRules;
  readonly weights?: Weights;
}

/** Makes the bot for one game. Build it once, in a strategy's `prepare`. */
export type DungeonPlayer = (random: Random) => Bot<ScoundrelView>;

export function playerOf(planner: Planner, rules: ScoundrelRules): DungeonPlayer {
  const deck = scoundrelDeck(rules);
  return (random) => new PlannedBot(planner, rules, new ScoundrelTracker(deck, rules), random);
}

/** Remembers every card, searches `depth` rooms ahead, and plays exactly once the rest of the deck is known. */
export function searchingPlayer({ rules, weights }: DungeonSetup, effort: Effort): DungeonPlayer {
  return playerOf(new SearchPlanner(rules, loadNetwork(weights), effort), rules);
}
