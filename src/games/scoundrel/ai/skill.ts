// Scoundrel: each room is one decision, set against the slips of `casual`. It is priced in the chance of winning as
// `expectimax:depth=0` sees it: `casual` forgets fled cards, and would take a player's plans for them as mistakes.
import { decay, MOST_DISTANCE } from "../../../ai/network/log-odds.js";
import { FIRST_FREE_SLOT } from "../../../ai/network/memory.js";
import { NO_CARD } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { Decision, DecisionReader, LoadedBot, SkillPart } from "../../../core/kit/skill.js";
import { Random } from "../../../core/random.js";
import { Referee } from "../../../core/referee.js";
import { Hero } from "../rules/hero.js";
import { cardPlayed, FLEE } from "../rules/moves.js";
import { scoundrelDeck } from "../rules/switches.js";
import { ScoundrelTracker } from "../rules/tracker.js";
import type { ScoundrelView } from "../rules/view.js";
import { Belief } from "./belief.js";
import { Expectimax } from "./expectimax.js";
import { FORGETFUL_NETWORKS, loadNetwork, RECALLING_NETWORKS } from "./network/network.js";
import { type DungeonSetup, temperatureFor } from "./planners.js";
import { KIND_OF, statusOf } from "./status.js";

/** At this skill `seasoned` is `expectimax:depth=0`. */
const REMEMBERS_ALL = 1.5;

/** `casual` goes by `logOdds`. Above skill 1, `seasoned` goes in ever more rooms by `wins`. */
function chancesAt(skill: number, logOdds: readonly number[], wins: readonly number[]): number[] {
  const best = Math.max(...logOdds);
  const temperature = temperatureFor(Math.min(1, skill));
  const appeals = logOdds.map((odds) =>
    temperature === 0 ? Number(odds === best) : decay(Math.min(MOST_DISTANCE, (best - odds) / temperature)),
  );
  const total = appeals.reduce((sum, appeal) => sum + appeal);
  const remembers = Math.max(0, (skill - 1) / (REMEMBERS_ALL - 1));
  const surest = Math.max(...wins);
  const ties = wins.filter((chance) => chance === surest).length;
  return appeals.map(
    (appeal, choice) => ((1 - remembers) * appeal) / total + (wins[choice] === surest ? remembers / ties : 0),
  );
}

function reader([casual, expert]: readonly LoadedBot[], skills: readonly number[]): DecisionReader {
  const { rules, weights } = casual.setup as DungeonSetup;
  const glance = new Belief(loadNetwork(weights, FORGETFUL_NETWORKS), rules, FIRST_FREE_SLOT);
  const expectimax = new Expectimax(rules, loadNetwork(expert.setup.weights, RECALLING_NETWORKS), 0, 1);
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

  const weigh = (view: ScoundrelView, memory: ScoundrelTracker, line: readonly Move[]): Decision[] => {
    choices.listFrom(view);
    if (choices.count === 0) return [];
    random.reseed(memory.moves);
    glance.forget(memory.position(view), random);
    choices.rate(glance);
    const glanced = [...choices.logOdds.subarray(0, choices.count)];
    expectimax.endgame.reset();
    root.belief.recall(memory.position(view), random);
    const wins = chancesOfWinning();
    const best = Math.max(...wins);
    const [taken, reached] = follow(view, line, wins);
    const chances = skills.map((skill) => chancesAt(skill, glanced, wins));
    return [
      { costs: wins.map((chance) => best - chance), chances, taken, cost: Math.max(0, best - reached) },
    ];
  };

  return ({ game, seed, deal, moves, hinted }) => {
    const referee = new Referee(game, rules);
    const memory = new ScoundrelTracker(scoundrelDeck(rules), rules);
    referee.start([{ memory }], seed, deal);
    const decisions: Decision[] = [];
    for (let first = 0; first < moves.length; ) {
      const view = referee.state.view(0) as ScoundrelView;
      const end = first + (moves[first] === FLEE ? 1 : view.toPlay);
      const line = moves.slice(first, end);
      const weighed = hinted.some((place) => place >= first && place < end) ? [] : weigh(view, memory, line);
      for (const move of line) referee.play(move);
      // A log may stop in the middle of a room.
      if (end <= moves.length || referee.state.over) decisions.push(...weighed);
      first = end;
    }
    return decisions;
  };
}

export const scoundrelSkill: SkillPart = {
  standIn: (skill) => `${skill > 1 ? "seasoned" : "casual"}:skill=${skill}`,
  knots: [0, 0.25, 0.5, 0.75, 1, 1.25, REMEMBERS_ALL, 1.6],
  mostRead: REMEMBERS_ALL,
  bots: ["casual", "expectimax"],
  reader,
};
