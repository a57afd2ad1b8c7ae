import type { Evaluator } from "../core/kit/evaluator.js";
import type { Positions } from "../core/position.js";
import type { BotMaker, Setup } from "../core/strategy.js";

/** Bots that make the move which `evaluator` estimates best. The game must have `positions`. */
export function evaluatorPolicy({ game, rules }: Setup, evaluator: Evaluator): BotMaker {
  const positions = game.positions?.(rules) as Positions;
  return () => {
    const tracker = positions.track();
    return {
      memory: tracker,
      choose(view, legal) {
        if (legal.length === 1) return legal[0];
        const chances = evaluator.estimate(tracker.position(view));
        return chances.reduce((best, other) => (other.chance > best.chance ? other : best)).move;
      },
    };
  };
}
