// Plays the expert's games, and sets the evaluator's chances for some of their moves beside how they ended.
import { Cursor } from "../../core/cursor.js";
import type { AnyGame, Move, Seat } from "../../core/game.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import { Random } from "../../core/random.js";
import { everySeat, seatsOf, winShare } from "../../core/seats.js";
import type { BotMaker } from "../../core/strategy.js";
import { defineJob } from "../../run/jobs/job.js";
import { KeptLoads } from "../../run/jobs/kept.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { loadBot } from "../../run/load/load.js";
import type { Chunk, Plan } from "../../run/plan.js";
import { Seeds } from "../../run/seeds.js";
import { botKey, gameKey } from "../../run/spec.js";
import { emptyTally, type Tally } from "../../stats/tally.js";
import { addGame, addOpening, type Forecast } from "./calibration/forecasts.js";

type Sampling = {
  /** The chance that a move is looked at. A fixed count for each game would favour short games, which are lost. */
  readonly share: number;
  /** About how many moves a game has. */
  readonly length: number;
};

/** Without a sampling, only the first move of a game is looked at. */
type Settings = { readonly sampling: Sampling | null };
const OPENINGS_RATED_ONE_IN = 3;

/**
 * Advice prices bad moves too, in the positions of weaker players. So this share of games has a last random move,
 * with a few others before it. Only that move and the expert's play after it are looked at.
 */
const STRAYING = 0.5;
const SLIPS_A_GAME = 4;

const makers = new KeptLoads<BotMaker>();

function addForecasts(forecasts: Forecast[], evaluator: Evaluator, cursor: Cursor, move: Move): void {
  const position = cursor.position();
  const { seat } = cursor.state;
  const stage = evaluator.stage?.(position) ?? 0;
  for (const method of ["estimate", "evaluate"] as const) {
    const entry = evaluator[method](position).find((one) => one.move === move);
    // What is exact without search is exact with it.
    if (entry?.exact !== false) return;
    forecasts.push({ method, stage, seat, chance: entry.chance });
  }
}

/** The expert in every seat, and what it takes to rate its moves. */
class ExpertGames {
  readonly random = new Random();
  readonly cursor: Cursor;
  private readonly seeds: Seeds;

  constructor(
    plan: Plan,
    game: AnyGame,
    readonly evaluator: Evaluator,
    private readonly experts: readonly BotMaker[],
  ) {
    this.cursor = new Cursor(game, plan.game.rules);
    this.seeds = new Seeds(plan.seed);
  }

  static async open(plan: Plan): Promise<ExpertGames> {
    const [expert] = plan.bots;
    const { game, evaluator } = await loadEvaluator(plan.game, expert.weights);
    const experts = everySeat(seatsOf(game, plan.game.rules)).map((seat) =>
      makers.get(seat + gameKey(plan.game) + botKey(expert), () => loadBot(expert, plan.game)),
    );
    return new ExpertGames(plan, game, evaluator, await Promise.all(experts));
  }

  deal(number: number): void {
    const { random, seeds } = this;
    random.reseed(seeds.bot(number));
    const lineup = this.experts.map((make) => make(random.nextSeed()));
    this.cursor.start({ seed: seeds.deal(number) }, lineup);
  }

  readonly winShare = (seat: Seat): number => winShare(this.cursor.state, seat, this.experts.length);
}

function playOpening(games: ExpertGames, isRated: boolean, tally: Tally): void {
  const { cursor, evaluator } = games;
  const { seat } = cursor.state;
  if (cursor.state.over) return;
  const move = cursor.ask();
  const rated = isRated ? evaluator.evaluate(cursor.position()).find((one) => one.move === move) : undefined;
  cursor.play(move);
  while (!cursor.state.over) cursor.play(cursor.ask());
  addOpening(tally, games.winShare(seat), rated?.chance);
}

function playForecasts(games: ExpertGames, { share, length }: Sampling, tally: Tally): void {
  const { cursor, evaluator, random } = games;
  const stray = random.chance(STRAYING) ? random.below(length) : -1;
  const forecasts: Forecast[] = [];
  for (let played = 0; !cursor.state.over; played++) {
    const slips = played === stray || (played < stray && random.chance(SLIPS_A_GAME / length));
    const move = slips ? random.pick(cursor.legal()) : cursor.ask();
    if (share > 0 && (played === stray || (played > stray && random.chance(share))))
      addForecasts(forecasts, evaluator, cursor, move);
    cursor.play(move);
    tally.sums.moves = (tally.sums.moves ?? 0) + 1;
  }
  addGame(tally, forecasts, games.winShare);
}

async function run({ plan, from, to }: Chunk<Settings>): Promise<{ tally: Tally }> {
  const { sampling } = plan.options;
  const games = await ExpertGames.open(plan);
  const tally = emptyTally();
  for (let number = from; number < to; number++) {
    games.deal(number);
    if (sampling === null) playOpening(games, number % OPENINGS_RATED_ONE_IN === 0, tally);
    else playForecasts(games, sampling, tally);
  }
  return { tally };
}

export const job = defineJob({ name: "train/chances", run });
