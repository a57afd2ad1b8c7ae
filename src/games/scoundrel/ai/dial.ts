// Scoundrel's weaker players. A turn is a whole room, and in a lapse they forget where the cards that they fled lie.
// They make no blunder, since a way that is fatal, or that another beats outright, is never listed.
import { Options, type Temper } from "../../../ai/dial.js";
import { LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import { FIRST_FREE_SLOT } from "../../../ai/network/memory.js";
import type { Move } from "../../../core/game.js";
import type { Random } from "../../../core/random.js";
import { FLEE } from "../rules/moves.js";
import type { ScoundrelPosition } from "../rules/view.js";
import { Belief } from "./belief.js";
import { Choices } from "./choices.js";
import { movesOf } from "./line.js";
import { loadNetwork } from "./network/network.js";
import type { Planner } from "./planned-bot.js";
import { type DungeonPlayer, type DungeonSetup, playerOf } from "./planners.js";
import { type Effort, SearchPlanner } from "./search-planner.js";
import { MOST_WAYS } from "./ways.js";

/** `casual` has a lapse in every room, up to skill 1. `seasoned` has ever fewer, and none at this skill. */
export const EXPERT_SKILL = 1.6;
/** In log-odds. It is set so that `casual` wins 41% of games. */
const REACH_AT_TEMPERATURE_1 = 2.2;
/** In log-odds: how much the hastiest player would rather fight than flee. */
const MOST_HASTE = 0.6;

/** `casual`'s: from 1 at skill 0, through 2/9 at a half, to 0. It spreads win rates about evenly over the skills. */
export function temperatureFor(skill: number): number {
  return (1 - skill) / (1 + 2.5 * skill);
}

export function temperOf(skill: number, style = 0): Temper {
  return {
    lapse: Math.min(1, (EXPERT_SKILL - skill) / (EXPERT_SKILL - 1)),
    reach: REACH_AT_TEMPERATURE_1 * temperatureFor(Math.min(1, skill)),
    haste: MOST_HASTE * style,
  };
}

/** A room as it looks in a lapse. */
export class Glance {
  readonly choices: Choices;
  private readonly belief: Belief;
  private readonly options = new Options(MOST_WAYS);
  private readonly staysToFight = (choice: number): number =>
    Number(this.choices.fledRoom(choice) === undefined);

  constructor({ rules, weights }: DungeonSetup) {
    this.belief = new Belief(loadNetwork(weights), rules, FIRST_FREE_SLOT);
    this.choices = new Choices(rules);
  }

  /** Lists and rates the choices. There are none if every way is fatal. */
  look(position: ScoundrelPosition, random: Random): void {
    const { choices, belief, options } = this;
    choices.listFrom(position);
    options.count = choices.count;
    if (choices.count === 0) return;
    belief.forget(position, random);
    choices.rate(belief);
    for (let choice = 0; choice < choices.count; choice++)
      options.values[choice] = choices.logOdds[choice] / LOG_ODDS_UNIT;
  }

  weigh(temper: Temper): Options {
    return this.options.weigh(temper, true, this.staysToFight);
  }
}

function weakenedPlanner(setup: DungeonSetup, temper: Temper, careful?: Planner): Planner {
  const glance = new Glance(setup);
  return {
    plan(position: ScoundrelPosition, random: Random): Move[] {
      if (careful !== undefined && temper.lapse === 0) return careful.plan(position, random);
      if (careful !== undefined && !random.chance(temper.lapse)) {
        // A careful plan may run to the end of the game, but the next room can be a lapse.
        const moves = careful.plan(position, random);
        return moves.slice(0, moves[0] === FLEE ? 1 : position.toPlay);
      }
      glance.look(position, random);
      if (glance.choices.count === 0) return [];
      return movesOf(glance.choices.lineOf(glance.weigh(temper).pick(random.fraction())));
    },
  };
}

/** The player of a skill from 0 to 1.6. Above 1, it searches with `effort` in the rooms where it takes care. */
export function playerAtSkill(
  setup: DungeonSetup,
  { skill, style }: { skill: number; style?: number },
  effort?: Effort,
): DungeonPlayer {
  const careful = effort && new SearchPlanner(setup.rules, loadNetwork(setup.weights), effort);
  return playerOf(weakenedPlanner(setup, temperOf(skill, style), careful), setup.rules);
}

/** Forgets the rooms that it fled, and slips more as `temperature` rises from 0. */
export function forgetfulPlayer(setup: DungeonSetup, temperature: number): DungeonPlayer {
  const temper = { lapse: 1, reach: REACH_AT_TEMPERATURE_1 * temperature, haste: 0 };
  return playerOf(weakenedPlanner(setup, temper), setup.rules);
}
