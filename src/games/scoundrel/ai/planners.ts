// What the bundled Scoundrel bots are made from, with their weights loaded.
import type { Random } from "../../../core/random.js";
import type { Bot } from "../../../core/strategy.js";
import type { Weights } from "../../../core/weights.js";
import type { ScoundrelRules } from "../rules/rules.js";
import type { ScoundrelView } from "../rules/view.js";
import { Instinct } from "./instinct.js";
import { type Effort, Lookahead } from "./lookahead.js";
import { FORGETFUL_NETWORK, loadNetwork, RECALLING_NETWORK } from "./network/network.js";
import { PlannedBot } from "./planned-bot.js";

export interface DungeonSetup {
  readonly rules: ScoundrelRules;
  readonly weights?: Weights;
}

/** Makes the bot for one game. Build it once, in a strategy's `prepare`. */
type DungeonPlayer = (random: Random) => Bot<ScoundrelView>;

/** Remembers every card, searches `depth` rooms ahead, and plays exactly once the rest of the deck is known. */
export function searchingPlayer({ rules, weights }: DungeonSetup, effort: Effort): DungeonPlayer {
  const planner = new Lookahead(rules, loadNetwork(weights, RECALLING_NETWORK), effort);
  return (random) => new PlannedBot(planner, rules, random);
}

/** Forgets the rooms that it fled, and slips more as `temperature` rises from 0. */
export function forgetfulPlayer({ rules, weights }: DungeonSetup, temperature: number): DungeonPlayer {
  const planner = new Instinct(rules, loadNetwork(weights, FORGETFUL_NETWORK), temperature);
  return (random) => new PlannedBot(planner, rules, random);
}
