// How `casual` plans a room: by a softmax of the network's ratings, with no search and no memory of fled rooms.

import { decay, MOST_DISTANCE } from "../../../ai/network/log-odds.js";
import { FIRST_FREE_SLOT } from "../../../ai/network/memory.js";
import type { Move } from "../../../core/game.js";
import type { Random } from "../../../core/random.js";
import type { ScoundrelRules } from "../rules/switches.js";
import type { ScoundrelPosition } from "../rules/view.js";
import { Belief } from "./belief.js";
import { Choices } from "./choices.js";
import { movesOf } from "./line.js";
import type { Network } from "./network/network.js";
import type { Planner } from "./planned-bot.js";
import { MOST_WAYS } from "./ways.js";

export class SoftmaxPlanner implements Planner {
  private readonly belief: Belief;
  private readonly choices: Choices;
  private readonly cumulative = new Float64Array(MOST_WAYS);

  /** A choice whose log-odds of winning are lower by `temperature` is picked e times less often. */
  constructor(
    rules: ScoundrelRules,
    network: Network,
    private readonly temperature: number,
  ) {
    this.belief = new Belief(network, rules, FIRST_FREE_SLOT);
    this.choices = new Choices(rules);
  }

  plan(position: ScoundrelPosition, random: Random): Move[] {
    const { choices, belief } = this;
    choices.listFrom(position);
    if (choices.count === 0) return [];
    belief.forget(position, random);
    const best = choices.rate(belief);
    return movesOf(choices.lineOf(this.temperature === 0 ? best : this.pick(best, random)));
  }

  private pick(best: number, random: Random): number {
    const { cumulative } = this;
    const { logOdds, count } = this.choices;
    let total = 0;
    for (let choice = 0; choice < count; choice++) {
      total += decay(Math.min(MOST_DISTANCE, (logOdds[best] - logOdds[choice]) / this.temperature));
      cumulative[choice] = total;
    }
    const point = random.fraction() * total;
    let picked = 0;
    while (picked < count - 1 && cumulative[picked] <= point) picked++;
    return picked;
  }
}
