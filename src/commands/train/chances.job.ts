// Plays the expert's games, and sets the evaluator's chances for some of their moves beside how they ended.
import { Cursor } from "../../core/cursor.js";
import type { Move, Seat } from "../../core/game.js";
import type { Evaluator } from "../../core/kit/evaluator.js";
import { deriveSeed, Random } from "../../core/random.js";
import { winShare } from "../../core/seats.js";
import type { SettingValues } from "../../core/settings.js";
import type { BotMaker } from "../../core/strategy.js";
import { defineJob } from "../../run/jobs/job.js";
import { Seeds } from "../../run/jobs/seeds.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { loadBot } from "../../run/load/load.js";
import type { Chunk, Plan } from "../../run/plan.js";
import { botKey, type GameSpec, gameKey } from "../../run/spec.js";
import { emptyTally, mergeTally, type Tally } from "../../stats/tally.js";
import { addGame, addOpening, type Forecast } from "./calibration/forecasts.js";

type Tallies = Record<string, Tally>;

type Settings = {
  /** The rules of each stint of games. One plan has them all, since each chunk carries the weights. */
  readonly stints: readonly SettingValues[];
  readonly stintGames: number;
  /** Which are looked at: some of the expert's moves, a random one as well, or only the first of a game. */
  readonly moves: "best" | "any" | "first";
};

/** Games that are played first under any rules, only to learn how long one is. */
const PILOT_GAMES = 4;
/** The positions of a game share its result, so more than a few say little. */
const POSITIONS_A_GAME = 4;
const PLAYERS_STREAM = 0x7fff_ffff;
const OPENINGS_RATED_ONE_IN = 3;

/**
 * Advice prices bad moves too, in the positions of weaker players. So this share of games has a last random move,
 * with a few others before it. Only that move and the expert's play after it are looked at.
 */
const STRAYING = 0.5;
const SLIPS_A_GAME = 4;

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
  private readonly random = new Random();
  private readonly seeds: Seeds;
  private knownLength: number | undefined;

  private constructor(
    seed: string,
    private readonly cursor: Cursor,
    private readonly evaluator: Evaluator,
    private readonly experts: readonly BotMaker[],
  ) {
    this.seeds = new Seeds(seed);
  }

  static async open({ seed, bots: [expert] }: Plan, spec: GameSpec): Promise<ExpertGames> {
    const { game, evaluator } = await loadEvaluator(spec, expert.weights);
    const cursor = new Cursor(game, spec.rules);
    const experts = await Promise.all(cursor.seats.map(() => loadBot(expert, spec)));
    return new ExpertGames(seed, cursor, evaluator, experts);
  }

  playOpening(number: number, tally: Tally): void {
    const cursor = this.deal(this.seeds.deal(number));
    const { seat, over } = cursor.state;
    if (over) return;
    const move = cursor.ask();
    const chances = number % OPENINGS_RATED_ONE_IN === 0 ? this.evaluator.evaluate(cursor.position()) : [];
    cursor.play(move);
    this.playOut();
    addOpening(tally, this.winShare(seat), chances.find((one) => one.move === move)?.chance);
  }

  playForecasts(number: number, ratesStray: boolean, tally: Tally): void {
    const { random, evaluator } = this;
    const length = this.usualLength();
    const cursor = this.deal(this.seeds.deal(number));
    const stray = random.chance(STRAYING) ? random.below(length) : -1;
    const forecasts: Forecast[] = [];
    // Every seat is looked at in turn. Their shares of the win add up to 1, so a bias that they have in common shows
    // with almost no noise.
    const due = new Set<Seat>();
    for (let played = 0; !cursor.state.over; played++) {
      const slips = played === stray || (played < stray && random.chance(SLIPS_A_GAME / length));
      const move = slips ? random.pick(cursor.legal()) : cursor.ask();
      // A fixed count for each game would favour short games, which are lost.
      if (played > stray && random.chance(POSITIONS_A_GAME / length / cursor.seats.length))
        for (const seat of cursor.seats) due.add(seat);
      if (played === stray ? ratesStray : due.delete(cursor.state.seat))
        addForecasts(forecasts, evaluator, cursor, move);
      cursor.play(move);
    }
    addGame(tally, forecasts, this.winShare);
  }

  private readonly winShare = (seat: Seat): number => winShare(this.cursor.state, seat, this.experts.length);

  private deal(seed: number): Cursor {
    this.random.reseed(deriveSeed(seed, PLAYERS_STREAM));
    return this.cursor.start(
      { seed },
      this.experts.map((make) => make(this.random.nextSeed())),
    );
  }

  private playOut(): void {
    const { cursor } = this;
    while (!cursor.state.over) cursor.play(cursor.ask());
  }

  /** In moves. */
  private usualLength(): number {
    if (this.knownLength !== undefined) return this.knownLength;
    let moves = 1;
    for (let pilot = 0; pilot < PILOT_GAMES; pilot++) {
      this.deal(this.seeds.opponent(pilot));
      this.playOut();
      moves += this.cursor.moves.length;
    }
    this.knownLength = Math.ceil(moves / PILOT_GAMES);
    return this.knownLength;
  }
}

/** Chunks come in order, so only the last is worth keeping. It is taken while in use, in case a game throws. */
let kept: { readonly key: string; readonly games: ExpertGames } | undefined;

/** Its data are a tally for each stint, by place. */
async function run({ plan, from, to }: Chunk<Settings>): Promise<{ data: Tallies }> {
  const { stints, stintGames, moves } = plan.options;
  const data: Tallies = {};
  for (let place = Math.floor(from / stintGames); place * stintGames < to; place++) {
    const spec = { ...plan.game, rules: stints[place] };
    const key = plan.seed + gameKey(spec) + botKey(plan.bots[0]);
    const last = kept;
    kept = undefined;
    const games = last?.key === key ? last.games : await ExpertGames.open(plan, spec);
    data[place] = emptyTally();
    const end = Math.min(to, (place + 1) * stintGames);
    for (let number = Math.max(from, place * stintGames); number < end; number++) {
      if (moves === "first") games.playOpening(number, data[place]);
      else games.playForecasts(number, moves === "any", data[place]);
    }
    kept = { key, games };
  }
  return { data };
}

function merge(into: Tallies, next: Tallies): Tallies {
  for (const [place, tally] of Object.entries(next)) {
    into[place] ??= emptyTally();
    mergeTally(into[place], tally);
  }
  return into;
}

export const job = defineJob({ name: "train/chances", run, merge });
