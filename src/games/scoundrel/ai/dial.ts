// Scoundrel's weaker players. A turn is a whole room, and in a lapse they forget where the cards that they fled lie.
// They make no blunder, since a way that is fatal, or that another beats outright, is never listed.
import { along, type Temper } from "../../../ai/dial.js";
import { nearBestChances, pickByChance } from "../../../ai/near-best.js";
import { LOG_ODDS_UNIT } from "../../../ai/network/log-odds.js";
import { type Card, NO_CARD } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { Random } from "../../../core/random.js";
import { FLEE, isMonster, strength } from "../rules/moves.js";
import type { ScoundrelPosition } from "../rules/view.js";
import { Choices } from "./choices.js";
import { ForgetfulRatings } from "./forgetful-ratings.js";
import { loadNetwork } from "./network/network.js";
import type { Planner } from "./planned-bot.js";
import { type DungeonPlayer, type DungeonSetup, playerOf } from "./planners.js";
import { type Effort, SearchPlanner } from "./search-planner.js";
import { MOST_WAYS } from "./ways.js";

/** `casual` runs to skill 1, and `seasoned` on to this, where it has no lapses. */
export const EXPERT_SKILL = 1.6;
/** By `casual`'s skill. With the reach, which is in log-odds, they are set so that `casual` wins 41% of games. */
const LAPSES = [1, 1, 1, 0.65, 0.5];
const REACH_AT_TEMPERATURE_1 = 2.65;
/**
 * In log-odds, for each point of a monster that is put off. The network leaves an ending that only one who remembers
 * its order can play, so without this dread half of all deaths would come in the last room.
 */
const DREAD = 0.05;
/** The points of monsters in a room that is no more dreadful to flee than to face. */
const USUAL_ROOM = 18;
/** In log-odds: how much the hastiest player would rather fight than flee. */
const MOST_HASTE = 0.6;

/** `casual`'s: from 1 at skill 0, through 2/9 at a half, to 0. It spreads win rates about evenly over the skills. */
export function temperatureFor(skill: number): number {
  return (1 - skill) / (1 + 2.5 * skill);
}

type RoomTemper = Omit<Temper, "search">;

export function temperOf(skill: number, style = 0): RoomTemper {
  return {
    lapse: along(LAPSES, Math.min(1, skill)) * Math.min(1, (EXPERT_SKILL - skill) / (EXPERT_SKILL - 1)),
    reach: REACH_AT_TEMPERATURE_1 * temperatureFor(Math.min(1, skill)),
    haste: MOST_HASTE * style,
  };
}

function dreadOf(card: Card): number {
  return card !== NO_CARD && isMonster(card) ? DREAD * strength(card) : 0;
}

/** A room as it looks in a lapse. */
export class Glance {
  readonly choices: Choices;
  private readonly ratings: ForgetfulRatings;
  private readonly values = new Float64Array(MOST_WAYS);
  private readonly chances = new Float64Array(MOST_WAYS);

  constructor({ rules, weights }: DungeonSetup) {
    this.ratings = new ForgetfulRatings(loadNetwork(weights), rules);
    this.choices = new Choices(rules);
  }

  /** Lists and rates the choices. There are none if every way is fatal. */
  look(position: ScoundrelPosition, random: Random, haste = 0): void {
    const { choices } = this;
    choices.listFrom(position);
    if (choices.count === 0) return;
    this.ratings.rate(choices, position, random);
    for (let choice = 0; choice < choices.count; choice++) {
      const fled = choices.fledRoom(choice);
      const leaning =
        fled === undefined
          ? haste - dreadOf(choices.ways.carried[choice])
          : fled.reduce((sum, card) => sum - dreadOf(card), DREAD * USUAL_ROOM);
      this.values[choice] = choices.logOdds[choice] / LOG_ODDS_UNIT + leaning;
    }
  }

  /** Of each choice. The array is reused. */
  chancesAt(reach: number): Float64Array {
    nearBestChances(this.values, this.choices.count, reach, this.chances);
    return this.chances;
  }
}

function weakenedPlanner(setup: DungeonSetup, temper: RoomTemper, careful?: Planner): Planner {
  const glance = new Glance(setup);
  return {
    plan(position: ScoundrelPosition, random: Random): Move[] {
      if (careful !== undefined && temper.lapse === 0) return careful.plan(position, random);
      if (careful !== undefined && !random.chance(temper.lapse)) {
        // A careful plan may run to the end of the game, but the next room can be a lapse.
        const moves = careful.plan(position, random);
        return moves.slice(0, moves[0] === FLEE ? 1 : position.toPlay);
      }
      const { choices } = glance;
      glance.look(position, random, temper.haste);
      if (choices.count === 0) return [];
      const chances = glance.chancesAt(temper.reach);
      return choices.ways.movesOf(pickByChance(chances, choices.count, random.fraction()));
    },
  };
}

/** The player of a skill from 0 to 1.6. `effort` is that of the rooms in which it takes care. */
export function playerAtSkill(
  setup: DungeonSetup,
  { skill, style }: { skill: number; style?: number },
  effort: Effort = { depth: 0, samples: 1 },
): DungeonPlayer {
  const temper = temperOf(skill, style);
  const careful =
    temper.lapse === 1 ? undefined : new SearchPlanner(setup.rules, loadNetwork(setup.weights), effort);
  return playerOf(weakenedPlanner(setup, temper, careful), setup.rules);
}

/** Forgets the rooms that it fled, and slips more as `temperature` rises from 0. */
export function forgetfulPlayer(setup: DungeonSetup, temperature: number): DungeonPlayer {
  const temper = { lapse: 1, reach: REACH_AT_TEMPERATURE_1 * temperature, haste: 0 };
  return playerOf(weakenedPlanner(setup, temper), setup.rules);
}
