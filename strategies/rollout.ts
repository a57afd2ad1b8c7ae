// A searching bot for any game. It deals the cards that it cannot see in many ways, and in each plays every legal
// move out with a simpler bot.
import {
  type AnyGame,
  anyBot,
  defineStrategy,
  deriveSeed,
  ForwardModel,
  type GameState,
  golf4,
  golf6,
  integer,
  type Move,
  type Seat,
  scat,
  scoundrel,
} from "cardlab/bot";

/** Moves are compared after each batch of samples. */
const BATCH = 16;
/** A move is dropped once it is this many standard errors behind. */
const CLEARLY_BEHIND = 2;
/** The most that a final score counts beside winning, and the score that earns half of that. */
const SCORE_WEIGHT = 0.25;
const LARGE_SCORE = 100;

interface Candidate {
  readonly move: Move;
  /** One for each sample so far. */
  readonly values: number[];
  total: number;
}

/** A one-player game is often lost whatever the move. Its score then tells which move came nearest. */
function scoreBonus(game: AnyGame, end: GameState, seat: Seat): number {
  if (game.seats === 2) return 0;
  const score = game.better === "higher" ? end.score(seat) : -end.score(seat);
  return (SCORE_WEIGHT * score) / (Math.abs(score) + LARGE_SCORE);
}

/** Both moves met the same samples, so their differences are compared, which cancels most of the luck. */
function isBehind(candidate: Candidate, leader: Candidate): boolean {
  const count = leader.values.length;
  const gap = (leader.total - candidate.total) / count;
  let squares = 0;
  for (let index = 0; index < count; index++) {
    const deviation = leader.values[index] - candidate.values[index] - gap;
    squares += deviation * deviation;
  }
  return gap > (CLEARLY_BEHIND * Math.sqrt(squares)) / (count - 1);
}

export function bestMove(
  model: ForwardModel,
  view: unknown,
  legal: readonly Move[],
  samples: number,
  seed: number,
): Move {
  let candidates = legal.map((move): Candidate => ({ move, values: [], total: 0 }));
  let leader = candidates[0];
  for (let count = 1; count <= samples && candidates.length > 1; count++) {
    const sample = model.sample(view, deriveSeed(seed, 2 * count), "likely");
    for (const candidate of candidates) {
      const end = model.playOut(sample, candidate.move, deriveSeed(seed, 2 * count + 1));
      const value = model.chance(end, sample.seat) + scoreBonus(model.game, end, sample.seat);
      candidate.values.push(value);
      candidate.total += value;
    }
    leader = candidates.reduce((best, other) => (other.total > best.total ? other : best));
    if (count % BATCH === 0) candidates = candidates.filter((other) => !isBehind(other, leader));
  }
  return leader.move;
}

export const policy = anyBot({ default: "greedy", about: "the bot that plays the moves out, in every seat" });

/** It plays users' own games too. */
export default defineStrategy([scoundrel, golf4, golf6, scat], {
  name: "rollout",
  about: "Plays each move out many times with another bot, and makes the one that does best.",
  params: {
    policy,
    samples: integer({
      min: 1,
      max: 100_000,
      default: 128,
      about: "most deals of the hidden cards for a move",
    }),
  },
  prepare: (_, setup) => new ForwardModel(setup),
  create: ({ samples }, { prepared: model, random }) => ({
    memory: model.follow(),
    choose: (view, legal) => bestMove(model, view, legal, samples, random.nextSeed()),
  }),
});
