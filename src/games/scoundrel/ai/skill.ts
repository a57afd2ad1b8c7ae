// Scoundrel: each room is one decision, set against the slips of `casual`. It is priced in the chance of winning as
// `expectimax:depth=0` sees it: `casual` forgets fled cards, and would take a player's plans for them as mistakes.
import { decisionsOf, type Weighed } from "../../../ai/dial-likelihood.js";
import { NO_CARD } from "../../../core/cards.js";
import { Cursor } from "../../../core/cursor.js";
import type { Move } from "../../../core/game.js";
import type { DecisionReader, LoadedBot, PlayedSeat, SkillPart } from "../../../core/kit/skill.js";
import { Random } from "../../../core/random.js";
import { Hero } from "../rules/hero.js";
import { cardPlayed, FLEE } from "../rules/moves.js";
import type { ScoundrelPosition, ScoundrelView } from "../rules/view.js";
import { EXPERT_SKILL, temperOf } from "./dial.js";
import { Glance } from "./glance.js";
import { loadNetwork } from "./network/network.js";
import type { DungeonSetup } from "./planned-bot.js";
import { SearchPlanner } from "./search-planner.js";
import { KIND_OF, statusOf } from "./status.js";
import { FLED, type RoomEnd } from "./ways.js";

/** Undefined if the line is fatal. */
function endOf(hero: Hero, view: ScoundrelView, line: readonly Move[]): RoomEnd | undefined {
  if (line[0] === FLEE) return FLED;
  hero.copyFrom(view);
  for (const move of line) hero.play(move);
  const carried = view.room.find((card) => !line.some((move) => cardPlayed(move) === card)) ?? NO_CARD;
  return hero.dead ? undefined : { status: statusOf(hero), carried };
}

function reader([{ setup }]: readonly LoadedBot[], skills: readonly number[]): DecisionReader {
  const { rules, weights } = setup as DungeonSetup;
  const cursor = new Cursor(setup.game, rules);
  const glance = new Glance({ rules, weights });
  const planner = new SearchPlanner(rules, loadNetwork(weights), { depth: 0, samples: 1 });
  const [hero, random] = [new Hero(rules), new Random()];

  function weigh(position: ScoundrelPosition, line: readonly Move[], turn: number): Weighed[] {
    random.reseed(turn);
    if (glance.look(position, random) === 0) return [];
    const ends = glance.choices.ends();
    const worths = planner.chancesOf(position, ends);
    const best = worths.filter((chance) => chance === Math.max(...worths));
    const careful = worths.map((chance) => +(chance === best[0]) / best.length);
    const end = endOf(hero, position, line);
    const taken = ends.findIndex(
      ({ status, carried }) => status === end?.status && KIND_OF[carried] === KIND_OF[end.carried],
    );
    // A way that another beats outright is not listed.
    const worth = worths[taken] ?? (end === undefined ? 0 : planner.chancesOf(position, [end])[0]);
    return [{ turn, glance: glance.values, quick: careful, full: careful, worths, taken, worth }];
  }

  function* weighRooms(played: PlayedSeat): Iterable<Weighed> {
    const { moves, hinted = [] } = played;
    cursor.start(played);
    for (let first = 0; first < moves.length; ) {
      const position = cursor.position() as ScoundrelPosition;
      const end = first + (moves[first] === FLEE ? 1 : position.toPlay);
      const line = moves.slice(first, end);
      const weighed = hinted.some((place) => place >= first && place < end)
        ? []
        : weigh(position, line, first);
      for (const move of line) cursor.play(move);
      // A log may stop in the middle of a room.
      if (end <= moves.length || cursor.state.over) yield* weighed;
      first = end;
    }
  }

  const tempers = skills.map((skill) => temperOf(skill));
  return (played) => decisionsOf(weighRooms(played), tempers);
}

export const scoundrelSkill: SkillPart = {
  standIn: (skill) => `${skill > 1 ? "seasoned" : "casual"}:skill=${skill}`,
  knots: [0, 0.25, 0.5, 0.75, 1, 1.3, EXPERT_SKILL],
  bots: ["casual"],
  reader,
};
