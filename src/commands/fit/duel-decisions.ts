// Golf and Scat: each move is a decision, priced by the expert and set against the dial.

import { NO_LIMITS } from "../../ai/memory-limits.js";
import type { GameEvent } from "../../core/events.js";
import { Random } from "../../core/random.js";
import { Referee } from "../../core/referee.js";
import type { SettingValues } from "../../core/settings.js";
import type { Setup, Strategy } from "../../core/strategy.js";
import type { Dial } from "../../games/duel/ai/dial.js";
import { DialLikelihood } from "../../games/duel/ai/dial-likelihood.js";
import { MOST_MOVES } from "../../games/duel/ai/q-function.js";
import { CardMemory, type MemoryContext } from "../../games/duel/rules/memory.js";
import { type Decision, type DecisionReader, SKILLS } from "./decisions.js";

export function duelDecisions(dial: Strategy, params: SettingValues, setup: Setup): DecisionReader {
  // A dial has one Q-function, and two are needed at once: one that lapses, and one that never does.
  const [lapsing, perfect] = [0, 1].map(() => dial.prepare?.(params, setup) as Dial<unknown>);
  const context = { ...setup, random: new Random() } as MemoryContext;
  const referee = new Referee(setup.game, setup.rules);
  const values = new Float64Array(MOST_MOVES);

  return ({ record, deal, moves }, seat) => {
    const reader = new DialLikelihood(lapsing, context, SKILLS);
    const qFunction = perfect.judges();
    const memory = new CardMemory(context, NO_LIMITS);
    const follower = {
      observe(event: GameEvent): void {
        for (const observer of [reader, memory, qFunction]) observer.observe(event);
      },
    };
    referee.start(seat === 0 ? follower : undefined, seat === 1 ? follower : undefined, record.seed, deal);
    const hinted = new Set(record.hinted);
    const decisions: Decision[] = [];
    for (const [place, move] of moves.entries()) {
      const legal = referee.legal();
      if (referee.state.seat === seat && legal.length > 1 && !hinted.has(place)) {
        const view = referee.state.view(seat);
        qFunction.rate(view, legal, memory, values);
        const best = Math.max(...values.subarray(0, legal.length));
        const costs = Array.from(legal, (_, option) => best - values[option]);
        const taken = legal.indexOf(move);
        decisions.push({ costs, chances: reader.read(view, legal, move), taken, cost: costs[taken] });
      }
      referee.play(move);
    }
    return decisions;
  };
}
