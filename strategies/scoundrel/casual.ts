// A model of an ordinary player. It judges a room at a glance, forgets what it fled, and slips.
import { defineStrategy, forgetfulPlayer, real, scoundrel, temperatureFor, weightsFile } from "cardlab/bot";

export default defineStrategy(scoundrel, {
  name: "casual",
  about: "An ordinary player: forgets the cards it fled, and sometimes takes a way that only looks as good.",
  params: {
    skill: real({ min: 0, max: 1, default: 0.5, about: "1 never slips, and 0 slips in most rooms" }),
    weights: weightsFile({
      default: "scoundrel-casual-1",
      about: "shipped weights, or a file from `cardlab train --bot casual`",
    }),
  },
  prepare: ({ skill }, setup) => forgetfulPlayer(setup, temperatureFor(skill)),
  create: (_, { prepared: player, random }) => player(random),
});
