// A model of an ordinary player. It judges a room at a glance, forgets what it fled, and slips.
import { defineStrategy, forgetfulPlayer, real, scoundrel, weightsFile } from "cardlab/bot";

/** From 1 at skill 0, through 2/9 at the default, to 0. The curve spreads win rates about evenly over the skills. */
export function temperatureFor(skill: number): number {
  return (1 - skill) / (1 + 2.5 * skill);
}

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
