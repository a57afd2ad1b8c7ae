// Scoundrel: each room is one decision, set against the slips of `casual`. It is priced in the chance of winning as
// `expectimax:depth=0` sees it: `casual` forgets fled cards, and would take a player's plans for them as mistakes.
import { temperatureFor } from "../../../strategies/scoundrel/casual.js";
import { LOG_ODDS_UNIT } from "../../ai/network/log-odds.js";
import { FIRST_FREE_SLOT } from "../../ai/network/memory.js";
import { NO_CARD } from "../../core/cards.js";
import type { Move } from "../../core/game.js";
import { Random } from "../../core/random.js";
import { Referee } from "../../core/referee.js";
import type { Weights } from "../../core/weights.js";
import { Belief } from "../../games/scoundrel/ai/belief.js";
import { Expectimax } from "../../games/scoundrel/ai/expectimax.js";
import {
  FORGETFUL_NETWORKS,
  loadNetwork,
  RECALLING_NETWORKS,
} from "../../games/scoundrel/ai/network/network.js";
import type { DungeonSetup } from "../../games/scoundrel/ai/planners.js";
import { KIND_OF, statusOf } from "../../games/scoundrel/ai/status.js";
import { scoundrel } from "../../games/scoundrel/rules/game.js";
import { Hero } from "../../games/scoundrel/rules/hero.js";
import { cardPlayed, FLEE } from "../../games/scoundrel/rules/moves.js";
import { scoundrelDeck } from "../../games/scoundrel/rules/switches.js";
import { ScoundrelTracker } from "../../games/scoundrel/rules/tracker.js";
import type { ScoundrelView } from "../../games/scoundrel/rules/view.js";
import { type Decision, type DecisionReader, SKILLS } from "./decisions.js";

function chancesAt(skill: number, logOdds: readonly number[]): number[] {
  const best = Math.max(...logOdds);
  const temperature = temperatureFor(skill) * LOG_ODDS_UNIT;
  const appeals = logOdds.map((odds) => (odds === best ? 1 : Math.exp((odds - best) / temperature)));
  const total = appeals.reduce((sum, appeal) => sum + appeal);
  return appeals.map((appeal) => appeal / total);
}

export function roomDecisions({ rules, weights }: DungeonSetup, expertWeights?: Weights): DecisionReader {
  const glance = new Belief(loadNetwork(weights, FORGETFUL_NETWORKS), rules, FIRST_FREE_SLOT);
  const expectimax = new Expectimax(rules, loadNetwork(expertWeights, RECALLING_NETWORKS), 0, 1);
  const { root } = expectimax;
  const { choices } = root;
  const hero = new Hero(rules);
  const referee = new Referee(scoundrel, rules);
  const random = new Random();

  const chancesOfWinning = (): number[] => {
    if (root.belief.unseenCount > 0) choices.rate(root.belief);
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
    const chances = SKILLS.map((skill) => chancesAt(skill, glanced));
    return [
      { costs: wins.map((chance) => best - chance), chances, taken, cost: Math.max(0, best - reached) },
    ];
  };

  return ({ record, deal, moves }) => {
    const memory = new ScoundrelTracker(scoundrelDeck(rules), rules);
    referee.start({ memory }, undefined, record.seed, deal);
    const decisions: Decision[] = [];
    for (let first = 0; first < moves.length; ) {
      const view = referee.state.view();
      const end = first + (moves[first] === FLEE ? 1 : view.toPlay);
      const line = moves.slice(first, end);
      if (!record.hinted.some((place) => place >= first && place < end))
        decisions.push(...weigh(view, memory, line));
      for (const move of line) referee.play(move);
      first = end;
    }
    return decisions;
  };
}
