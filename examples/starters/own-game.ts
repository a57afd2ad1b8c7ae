// A strategy for a game of your own. docs/bots.md, in cardlab's package, says all that a bot is told.
import { defineStrategy, real } from "cardlab/bot";
import game from "../twenty-one.js";

export default defineStrategy(game, {
  name: "starter",
  about: "Plays the first legal move, or now and then any.",
  // Set one with FILE:whim=0.5, or try a range with `cardlab sweep`.
  params: { whim: real({ min: 0, max: 1, default: 0.2, about: "chance of a random move" }) },

  // This runs once for each game: keep what the bot remembers in here.
  // `random` is its source of chance, so that a seed repeats its games.
  create: ({ whim }, { random }) => ({
    // Return one of `legal`. The first argument is the game's view for this seat.
    choose: (_view, legal) => (random.chance(whim) ? random.pick(legal) : legal[0]),
  }),
});
