// Scoundrel's value network, as `train` sees it.
import { tdLearner } from "../../../ai/learning/td-learner.js";
import { ACE, standardDeck } from "../../../core/cards.js";
import { rulesOf } from "../../../core/game.js";
import type { Learner, Lesson } from "../../../core/kit/learner.js";
import { formatCard } from "../../../core/notation.js";
import type { Random } from "../../../core/random.js";
import { drawChanges, type RuleRange } from "../../../core/rule-range.js";
import type { SettingValues } from "../../../core/settings.js";
import { Flight } from "../rules/flight.js";
import { scoundrel } from "../rules/game.js";
import { scoundrelDeck, scoundrelSwitches } from "../rules/switches.js";
import { SCOUNDREL_NETWORK } from "./network/network.js";
import { extendHealth } from "./network/warm-start.js";
import { ScoundrelStudent } from "./student.js";

const HIGHEST_RATE = 0.025;
const RATE_FOR_A_MILLION = 0.014;
const LEAST_HEALTH = 8;
const LOW_HEALTHS = 10;
const LOW_HEALTH_SHARE = 0.35;
const NO_FLIGHT_SHARE = 0.2;

const usualDeck = scoundrelDeck(rulesOf(scoundrel));
const redCourt = standardDeck().filter((card) => !usualDeck.includes(card));

/** The rules that public games use. */
const RANGE: RuleRange = {
  health: { min: LEAST_HEALTH, max: 40 },
  maxHealth: { min: LEAST_HEALTH, max: 40, or: ["health"] },
  weapon: { min: 0, max: ACE },
  wear: scoundrelSwitches.wear.options,
  flee: scoundrelSwitches.flee.options,
  fleeOrder: scoundrelSwitches.fleeOrder.options,
  potions: scoundrelSwitches.potions.options,
  remove: { cards: usualDeck.map(formatCard).join("+"), most: 6 },
  add: { cards: redCourt.map(formatCard).join("+"), most: redCourt.length },
  potionBonus: "any",
  lossCounts: "any",
  overkill: "any",
};

/** Most house rules make the game easier, and one that is nearly always won teaches little. So many mixes get a hardship. */
function drawRules(random: Random): SettingValues {
  const changes = drawChanges(RANGE, random);
  if (random.chance(LOW_HEALTH_SHARE))
    return { ...changes, health: LEAST_HEALTH + random.below(LOW_HEALTHS) };
  return random.chance(NO_FLIGHT_SHARE) ? { ...changes, flee: "never" } : changes;
}

/** A longer run can afford smaller steps. These steps are noisier than the comparisons', so at first they fade faster. */
function rate({ total, pace }: Lesson): number {
  const first = Math.min(HIGHEST_RATE, RATE_FOR_A_MILLION * Math.sqrt(Math.sqrt(1_000_000 / total)));
  return first * pace * Math.max(pace, 0.6);
}

const learner = tdLearner({
  game: scoundrel,
  shape: SCOUNDREL_NETWORK,
  spreads: { first: 0.03, second: 0.2, output: 0.3 },
  scale: "log-odds",
  lambda: 0.5,
  rate,
  range: RANGE,
  drawRules,
  bot: "expectimax",
  quickBot: "expectimax:depth=0",
  measure: "Win rate of depth=0",
  measuredOneIn: 4,
  lessonGames: 250,
  defaultGames: 1_000_000,
  costOf: (rules) => (new Flight(rules).shuffles ? 3 : 1),
  student: (rules, kernel) => new ScoundrelStudent(rules, kernel),
});

export const SCOUNDREL_LEARNERS: readonly Learner<typeof scoundrel>[] = [
  { ...learner, import: (rules, weights) => extendHealth(learner.import(rules, weights), weights, rules) },
];
