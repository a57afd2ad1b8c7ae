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
import { Expectimax } from "./expectimax.js";
import { loadNetwork } from "./network/network.js";
import type { DungeonSetup } from "./planners.js";
import { KIND_OF, statusOf } from "./status.js";

function reader([{ setup }]: readonly LoadedBot[], skills: readonly number[]): DecisionReader {
  const { rules, weights } = setup as DungeonSetup;
  const cursor = new Cursor(setup.game, rules);
  const glance = new Glance({ rules, weights });
  const tempers = skills.map((skill) => temperOf(skill));
  const expectimax = new Expectimax(rules, loadNetwork(weights), 0, 1);
  const { root } = expectimax;
  const { choices } = root;
  const hero = new Hero(rules);
  const random = new Random();

  const chancesOfWinning = (): number[] => {
    expectimax.setHorizon();
    if (root.belief.unseenCount > 0) choices.rate(root.belief);
    if (root.belief.unseenCount > 0 && expectimax.isEndgame) expectimax.beginEndgame(random);
    return Array.from({ length: choices.count }, (_, choice) => expectimax.chanceAfter(root, choice, random));
  };

  /** Which of `choices` the line comes to, and its chance of winning. It may spoil `choices`. */
  const follow = (
    view: ScoundrelView,
    line: readonly Move[],
    wins: readonly number[],
  ): [taken: number, chance: number] => {
    const { statuses, carried, count } = choices.ways;
    if (line[0] === FLEE) return [count, wins[count]];
    hero.copyFrom(view);
    for (const move of line) hero.play(move);
    if (hero.health <= 0) return [-1, 0];
    const status = statusOf(hero);
    const left = view.room.find((card) => !line.some((move) => cardPlayed(move) === card)) ?? NO_CARD;
    const taken = statuses
      .subarray(0, count)
      .findIndex((after, way) => after === status && KIND_OF[carried[way]] === KIND_OF[left]);
    if (taken >= 0) return [taken, wins[taken]];
    // A way that another beats outright is not listed, so it is priced in the place of one that is.
    [statuses[0], carried[0]] = [status, left];
    return [-1, chancesOfWinning()[0]];
  };

  const weigh = (position: ScoundrelPosition, line: readonly Move[]): Decision[] => {
    choices.listFrom(position);
    if (choices.count === 0) return [];
    random.reseed(cursor.moves.length);
    glance.look(position, random);
    expectimax.endgame.reset();
    root.belief.recall(position, random);
    const wins = chancesOfWinning();
    const best = Math.max(...wins);
    const ties = wins.filter((chance) => chance === best).length;
    const chances = tempers.map((temper) => {
      const inLapse = glance.chancesAt(temper.reach);
      return wins.map(
        (chance, choice) =>
          temper.lapse * inLapse[choice] + (chance === best ? (1 - temper.lapse) / ties : 0),
      );
    });
    const [taken, reached] = follow(position, line, wins);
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
