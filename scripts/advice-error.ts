// How far an evaluator's estimates lie from long rollouts: node dist/scripts/advice-error.js GAME POSITIONS ROLLOUTS
import { intervalOf } from "../src/ai/advice.js";
import { RolloutEvaluator } from "../src/ai/rollout-evaluator.js";
import { Follower } from "../src/core/follower.js";
import { WIN } from "../src/core/game.js";
import { Random, seedFromText } from "../src/core/random.js";
import { loadEvaluator } from "../src/run/load/evaluator.js";
import { resolveGame } from "../src/run/load/resolve-game.js";

/** The share of moves made at random on the way to a position, so that poor positions are met too. */
const SLIPS = 0.05;

const [name, positionCount, rollouts] = [process.argv[2], Number(process.argv[3]), Number(process.argv[4])];
const { spec } = await resolveGame(name);
const { game, positions, evaluator, policy } = await loadEvaluator(spec);
const player = new RolloutEvaluator({ game, rules: spec.rules, policy });
const follower = new Follower(game, spec.rules);
const random = new Random(seedFromText(name, "advice error, confirmed"));

/** One decision of a fresh game. */
function drawPosition(): unknown {
  const met: unknown[] = [];
  for (follower.start(random.nextSeed()); !follower.referee.state.over; ) {
    met.push(positions.copy(follower.position()));
    const chances = evaluator.estimate(follower.position()).toSorted((a, b) => b.chance - a.chance);
    follower.play((random.chance(SLIPS) ? random.pick(chances) : chances[0]).move);
  }
  return random.pick(met);
}

let [tried, held, squares] = [0, 0, 0];
while (tried < positionCount) {
  const position = drawPosition();
  const { move, chance, exact } = random.pick(evaluator.evaluate(position));
  if (exact) continue;
  let halfWins = 0;
  for (let rollout = 0; rollout < rollouts; rollout++)
    halfWins += player.outcomes(position, [move], random.nextSeed())[0];
  const rate = halfWins / WIN / rollouts;
  const { low, high } = intervalOf({ move, chance, exact });
  tried++;
  if (rate >= low && rate <= high) held++;
  squares += (rate - chance) ** 2 - (rate * (1 - rate)) / (rollouts - 1);
}
const error = (100 * Math.sqrt(Math.max(0, squares / tried))).toFixed(1);
console.log(
  `${name}: ${held} of ${tried} intervals held the rollouts' rate. The estimates' own RMS error: ${error} points.`,
);
