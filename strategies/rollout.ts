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
  leaderOf,
  type Move,
  race,
  type Seat,
  scat,
  scoundrel,
} from "cardlab/bot";

/** The most that a final score counts beside winning, and the score that earns half of that. */
const SCORE_WEIGHT = 0.25;
const LARGE_SCORE = 100;

/** A one-player game is often lost whatever the move. Its score then tells which move came nearest. */
function scoreBonus(game: AnyGame, end: GameState, seat: Seat): number {
  if (game.seats > 1) return 0;
  const score = game.better === "higher" ? end.score(seat) : -end.score(seat);
  return (SCORE_WEIGHT * score) / (Math.abs(score) + LARGE_SCORE);
}

export function bestMove(
  model: ForwardModel,
  view: unknown,
  legal: readonly Move[],
  samples: number,
  seed: number,
): Move {
  const heat = (number: number) => {
    const sample = model.sample(view, deriveSeed(seed, 2 * number + 2), "likely");
    return (place: number): number => {
      const end = model.playOut(sample, legal[place], deriveSeed(seed, 2 * number + 3));
      return model.chance(end, sample.seat) + scoreBonus(model.game, end, sample.seat);
    };
  };
  return legal[leaderOf(race(legal.length, heat, { samples, drops: true }))];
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
