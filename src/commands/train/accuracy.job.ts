// Plays plain players against the expert, and plays out some of the moves that the evaluator calls mistakes. A move
// that a sensible player picks is better than others with the same rating, so random moves would not do.
import { meanOf } from "../../ai/race.js";
import { bestOf } from "../../ai/review/pricing.js";
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import { Cursor } from "../../core/cursor.js";
import type { MoveChance } from "../../core/kit/evaluator.js";
import { Random } from "../../core/random.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { Seeds } from "../../run/jobs/seeds.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { loadBot } from "../../run/load/load.js";
import type { Chunk } from "../../run/plan.js";
import type { WeightsSpec } from "../../run/spec.js";
import { emptyTally, type Tally } from "../../stats/tally.js";

/** The chances of the best move and of the one that was played. */
export type Pair = readonly [best: number, played: number];

/** What the evaluator said, and what two independent races found. The product of their errors has no noise on average. */
export type Trial = readonly [said: Pair, first: Pair, second: Pair];

type Options = { readonly weights: WeightsSpec };

/** The share of a player's choices that are looked at, and of those that it makes at random. */
const LOOKED_AT = 0.3;
const SLIPS = 0.03;
/** The samples in a race. A whole game's result is far noisier than the chance after a round. */
const SAMPLES = { round: 5, game: 24 };
const DIGITS = 1e6;

async function run({ plan, from, to }: Chunk<Options>): Promise<JobResult<Tally, Trial[]>> {
  const { rules } = plan.game;
  const { game, evaluator, positions, policy } = await loadEvaluator(plan.game, plan.options.weights);
  const racer = new RolloutEvaluator({ game, rules, policy });
  const samples = "betweenRounds" in positions ? SAMPLES.round : SAMPLES.game;
  const cursor = new Cursor(game, rules);
  const players = await Promise.all(plan.bots.map((bot) => loadBot(bot, plan.game)));
  const experts = cursor.seats.map(() => policy());
  const seeds = new Seeds(plan.seed);
  const random = new Random();
  const data: Trial[] = [];

  const tryOut = (pair: readonly MoveChance[]): Trial => {
    const moves = pair.map(({ move }) => move);
    const raced = (): number[] => {
      const race = racer.race(cursor.position(), moves, {
        seed: random.nextSeed(),
        samples,
        horizon: "round",
      });
      return moves.map((_, place) => Math.round((DIGITS * meanOf(race, place)) / racer.win) / DIGITS);
    };
    return [pair.map(({ chance }) => chance), raced(), raced()] as unknown as Trial;
  };

  for (let number = from; number < to; number++) {
    random.reseed(seeds.bot(number));
    const seat = random.below(experts.length);
    const lineup = experts
      .with(seat, players[number % players.length])
      .map((make) => make(random.nextSeed()));
    for (cursor.start({ seed: seeds.deal(number) }, lineup); !cursor.state.over; ) {
      const isPlayers = cursor.state.seat === seat && cursor.legal().length > 1;
      let move = cursor.ask();
      if (isPlayers && random.chance(SLIPS)) {
        move = random.pick(cursor.legal());
        lineup[seat].overruled?.();
      }
      if (isPlayers && random.chance(LOOKED_AT)) {
        const chances = evaluator.evaluate(cursor.position());
        const pair = [bestOf(chances), chances.find((entry) => entry.move === move) as MoveChance];
        if (pair[0].chance > pair[1].chance && !pair.some(({ exact }) => exact)) data.push(tryOut(pair));
      }
      cursor.play(move);
    }
  }
  const tally = emptyTally();
  tally.sums.playouts = 4 * samples * data.length;
  return { tally, data };
}

export const job = defineJob({
  name: "train/accuracy",
  run,
  merge: (earlier, later) => earlier.concat(later),
});
