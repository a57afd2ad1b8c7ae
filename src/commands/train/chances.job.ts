// Plays the expert's games, and sets the evaluator's chances for some of their moves beside how they ended.
import { Follower } from "../../core/follower.js";
import type { Move } from "../../core/game.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import { Random } from "../../core/random.js";
import { Referee } from "../../core/referee.js";
import type { BotMaker } from "../../core/strategy.js";
import { defineJob } from "../../run/jobs/job.js";
import { KeptLoads } from "../../run/jobs/kept.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { loadBot } from "../../run/load/load.js";
import type { Chunk } from "../../run/plan.js";
import { Seeds } from "../../run/seeds.js";
import { botKey, gameKey } from "../../run/spec.js";
import { emptyTally, type Tally } from "../../stats/tally.js";
import { addGame, type Forecast } from "./calibration/forecasts.js";

type Settings = {
  /** The chance that a move is looked at. A fixed count for each game would favour short games, which are lost. */
  readonly share: number;
  /** About how many moves a game has. */
  readonly length: number;
};

/**
 * Advice prices bad moves too, in the positions of weaker players. So this share of games has a last random move,
 * with a few others before it. Only that move and the expert's play after it are looked at.
 */
const STRAYING = 0.5;
const SLIPS_A_GAME = 4;

const makers = new KeptLoads<BotMaker>();

function addForecasts(forecasts: Forecast[], evaluator: Evaluator, follower: Follower, move: Move): void {
  const position = follower.position();
  const { seat } = follower.referee.state;
  const stage = evaluator.stage?.(position) ?? 0;
  for (const method of ["estimate", "evaluate"] as const) {
    const entry = evaluator[method](position).find((one) => one.move === move);
    // What is exact without search is exact with it.
    if (entry?.exact !== false) return;
    forecasts.push({ method, stage, seat, chance: entry.chance });
  }
}

async function run({ plan, from, to }: Chunk<Settings>): Promise<{ tally: Tally }> {
  const { share, length } = plan.options;
  const [expert] = plan.bots;
  const { game, evaluator } = await loadEvaluator(plan.game, expert.weights);
  const maker = (seat: number): Promise<BotMaker> =>
    makers.get(seat + gameKey(plan.game) + botKey(expert), () => loadBot(expert, plan.game));
  const first = await maker(0);
  const second = game.seats === 2 ? await maker(1) : undefined;
  const referee = new Referee(game, plan.game.rules);
  const follower = new Follower(game, plan.game.rules);
  const seeds = new Seeds(plan.seed);
  const random = new Random();
  const tally = emptyTally();
  tally.sums.moves = 0;
  for (let number = from; number < to; number++) {
    random.reseed(seeds.opponent(number));
    referee.start([first(seeds.bot(number)), second?.(random.nextSeed())], seeds.deal(number));
    follower.start(seeds.deal(number));
    const stray = random.chance(STRAYING) ? random.below(length) : -1;
    const forecasts: Forecast[] = [];
    for (let played = 0; !referee.state.over; played++) {
      const slips = played === stray || (played < stray && random.chance(SLIPS_A_GAME / length));
      const move = slips ? random.pick(referee.legal()) : referee.ask();
      if (share > 0 && (played === stray || (played > stray && random.chance(share))))
        addForecasts(forecasts, evaluator, follower, move);
      referee.play(move);
      follower.play(move);
      tally.sums.moves++;
    }
    addGame(tally, forecasts, (seat) => referee.state.outcome(seat));
  }
  return { tally };
}

export const job = defineJob({ name: "train/chances", run });
