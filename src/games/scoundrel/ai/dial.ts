// Scoundrel's weaker players. A turn is a whole room, and in a lapse they forget where the cards that they fled lie.
// They make no blunder, since a way that is fatal, or that another beats outright, is never listed.
import { along, type Temper } from "../../../ai/dial.js";
import { pickNearBest } from "../../../ai/near-best.js";
import { FLEE } from "../rules/moves.js";
import { Glance } from "./glance.js";
import { loadNetwork } from "./network/network.js";
import { type DungeonPlayer, type DungeonSetup, type Planner, playerOf } from "./planned-bot.js";
import { type Effort, SearchPlanner } from "./search-planner.js";

/** `casual` runs to skill 1, and `seasoned` on to this, where it has no lapses. */
export const EXPERT_SKILL = 1.6;
/** By `casual`'s skill. With the reach, which is in log-odds, they are set so that `casual` wins 41% of games. */
const LAPSES = [1, 1, 1, 0.65, 0.5];
const REACH_AT_TEMPERATURE_1 = 2.65;
/** In log-odds: how much the hastiest player would rather fight than flee. */
const MOST_HASTE = 0.6;

/** `casual`'s: from 1 at skill 0, through 2/9 at a half, to 0. It spreads win rates about evenly over the skills. */
export function temperatureFor(skill: number): number {
  return (1 - skill) / (1 + 2.5 * skill);
}

export function temperOf(skill: number, style = 0): Temper {
  return {
    lapse: along(LAPSES, Math.min(1, skill)) * Math.min(1, (EXPERT_SKILL - skill) / (EXPERT_SKILL - 1)),
    reach: REACH_AT_TEMPERATURE_1 * temperatureFor(Math.min(1, skill)),
    search: 0,
    haste: MOST_HASTE * style,
  };
}

function weakenedPlayer(
  setup: DungeonSetup,
  { lapse, reach, haste }: Temper,
  careful?: Planner,
): DungeonPlayer {
  const glance = new Glance(setup);
  return playerOf(setup.rules, {
    plan(position, random) {
      if (careful !== undefined && lapse === 0) return careful.plan(position, random);
      if (careful !== undefined && !random.chance(lapse)) {
        // A careful plan may run to the end of the game, but the next room can be a lapse.
        const moves = careful.plan(position, random);
        return moves.slice(0, moves[0] === FLEE ? 1 : position.toPlay);
      }
      const count = glance.look(position, random, haste);
      return count === 0
        ? []
        : glance.choices.ways.movesOf(pickNearBest(glance.values, count, reach, random.fraction()));
    },
  });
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
  return weakenedPlayer(setup, temper, careful);
}

/** Forgets the rooms that it fled, and slips more as `temperature` rises from 0. */
export function forgetfulPlayer(setup: DungeonSetup, temperature: number): DungeonPlayer {
  return weakenedPlayer(setup, {
    lapse: 1,
    search: 0,
    reach: REACH_AT_TEMPERATURE_1 * temperature,
    haste: 0,
  });
}
