// Scoundrel: each room is one decision, set against the slips of `casual`. It is priced in the chance of winning as
// `expectimax:depth=0` sees it: `casual` forgets fled cards, and would take a player's plans for them as mistakes.

import { NO_CARD } from "../../../core/cards.js";
import { Cursor } from "../../../core/cursor.js";
import type { Move } from "../../../core/game.js";
import type { Decision, DecisionReader, LoadedBot, SkillPart } from "../../../core/kit/skill.js";
import { Random } from "../../../core/random.js";
import { Hero } from "../rules/hero.js";
import { cardPlayed, FLEE } from "../rules/moves.js";
import type { ScoundrelPosition, ScoundrelView } from "../rules/view.js";
import { EXPERT_SKILL, Glance, temperOf } from "./dial.js";
import { loadNetwork } from "./network/network.js";
import type { DungeonSetup } from "./planners.js";
import { SearchPlanner } from "./search-planner.js";
import { KIND_OF, statusOf } from "./status.js";
import { FLED, type RoomEnd } from "./ways.js";

function reader([{ setup }]: readonly LoadedBot[], skills: readonly number[]): DecisionReader {
  const { rules, weights } = setup as DungeonSetup;
  const cursor = new Cursor(setup.game, rules);
  const glance = new Glance({ rules, weights });
  const tempers = skills.map((skill) => temperOf(skill));
  const planner = new SearchPlanner(rules, loadNetwork(weights), { depth: 0, samples: 1 });
  const { choices } = glance;
  const hero = new Hero(rules);
  const random = new Random();

  /** Undefined if the line is fatal. */
  const endOf = (view: ScoundrelView, line: readonly Move[]): RoomEnd | undefined => {
    if (line[0] === FLEE) return FLED;
    hero.copyFrom(view);
    for (const move of line) hero.play(move);
    const carried = view.room.find((card) => !line.some((move) => cardPlayed(move) === card)) ?? NO_CARD;
    return hero.dead ? undefined : { status: statusOf(hero), carried };
  };

  const weigh = (position: ScoundrelPosition, line: readonly Move[]): Decision[] => {
    random.reseed(cursor.moves.length);
    glance.look(position, random);
    if (choices.count === 0) return [];
    const ends = choices.ends();
    const wins = planner.chancesOf(position, ends);
    const best = Math.max(...wins);
    const ties = wins.filter((chance) => chance === best).length;
    const chances = tempers.map((temper) => {
      const inLapse = glance.chancesAt(temper.reach);
      return wins.map(
        (chance, choice) =>
          temper.lapse * inLapse[choice] + (chance === best ? (1 - temper.lapse) / ties : 0),
      );
    });
    const end = endOf(position, line);
    const taken = ends.findIndex(
      ({ status, carried }) => status === end?.status && KIND_OF[carried] === KIND_OF[end.carried],
    );
    // A way that another beats outright is not listed.
    const reached = wins[taken] ?? (end === undefined ? 0 : planner.chancesOf(position, [end])[0]);
    return [
      { costs: wins.map((chance) => best - chance), chances, taken, cost: Math.max(0, best - reached) },
    ];
  };

  return (played) => {
    const { moves, hinted = [] } = played;
    const decisions: Decision[] = [];
    cursor.start(played);
    for (let first = 0; first < moves.length; ) {
      const position = cursor.position() as ScoundrelPosition;
      const end = first + (moves[first] === FLEE ? 1 : position.toPlay);
      const line = moves.slice(first, end);
      const weighed = hinted.some((place) => place >= first && place < end) ? [] : weigh(position, line);
      for (const move of line) cursor.play(move);
      // A log may stop in the middle of a room.
      if (end <= moves.length || cursor.state.over) decisions.push(...weighed);
      first = end;
    }
    return decisions;
  };
}

export const scoundrelSkill: SkillPart = {
  standIn: (skill) => `${skill > 1 ? "seasoned" : "casual"}:skill=${skill}`,
  knots: [0, 0.25, 0.5, 0.75, 1, 1.3, EXPERT_SKILL],
  bots: ["casual"],
  reader,
};
