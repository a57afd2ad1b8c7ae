// Golf and Scat: each move is a decision, priced by the expert and set against the dial.

import { NO_LIMITS } from "../../../ai/memory-limits.js";
import type { GameEvent } from "../../../core/events.js";
import type { Decision, DecisionReader, LoadedBot, SkillPart } from "../../../core/kit/skill.js";
import { Random } from "../../../core/random.js";
import { Referee } from "../../../core/referee.js";
import { CardMemory, type MemoryContext } from "../rules/memory.js";
import type { Dial } from "./dial.js";
import { DialLikelihood } from "./dial-likelihood.js";
import { MOST_MOVES } from "./q-function.js";

/** The dial keeps the weights that it was released with, so the expert is a step beyond its top. */
const EXPERT = 1.1;

function reader(
  [{ strategy: dial, params, setup }]: readonly LoadedBot[],
  skills: readonly number[],
): DecisionReader {
  // A dial has one Q-function, and two are needed at once: one that lapses, and one that never does.
  const [lapsing, perfect] = [0, 1].map(() => dial.prepare?.(params, setup) as Dial<unknown>);
  const context = { ...setup, random: new Random() } as MemoryContext;
  const values = new Float64Array(MOST_MOVES);

  return ({ game, seed, deal, moves, seat, hinted }) => {
    const referee = new Referee(game, setup.rules);
    const likelihood = new DialLikelihood(lapsing, context, skills);
    const qFunction = perfect.judges();
    const memory = new CardMemory(context, NO_LIMITS);
    const follower = {
      observe(event: GameEvent): void {
        for (const observer of [likelihood, memory, qFunction]) observer.observe(event);
      },
    };
    referee.start([seat === 0 ? follower : undefined, seat === 1 ? follower : undefined], seed, deal);
    const decisions: Decision[] = [];
    for (const [place, move] of moves.entries()) {
      const legal = referee.legal();
      if (referee.state.seat === seat && legal.length > 1 && !hinted.includes(place)) {
        const view = referee.state.view(seat);
        qFunction.rate(view, legal, memory, values);
        const best = Math.max(...values.subarray(0, legal.length));
        const costs = Array.from(legal, (_, option) => best - values[option]);
        const taken = legal.indexOf(move);
        decisions.push({ costs, chances: likelihood.read(view, legal, move), taken, cost: costs[taken] });
      }
      referee.play(move);
    }
    return decisions;
  };
}

export const duelSkill: SkillPart = {
  standIn: (skill) => (skill >= EXPERT ? "expert" : `dial:skill=${Math.min(1, skill)}`),
  knots: [0, 0.2, 0.4, 0.6, 0.8, 1, EXPERT],
  mostRead: 1,
  bots: ["dial"],
  reader,
};
