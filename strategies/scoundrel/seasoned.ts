// The players between `casual` at its best and `expectimax`. Each room is played by a weaker bot or a stronger one.
import {
  anyBot,
  type Bot,
  defineStrategy,
  real,
  type ScoundrelView,
  scoundrel,
  searchingPlayer,
  weightsFile,
} from "cardlab/bot";
import expectimax from "./expectimax.js";

/** Here it is `expectimax:depth=0`. A tenth of skill is worth about as many wins as it is to `casual`. */
const REMEMBERS_ALL = 1.5;
const SEARCHES_ALL = 1.6;

export default defineStrategy(scoundrel, {
  name: "seasoned",
  about:
    "Goes on from `casual` at skill 1: it remembers what it fled in ever more rooms, and at last searches.",
  params: {
    skill: real({
      min: 1,
      max: SEARCHES_ALL,
      default: 1.25,
      about: "1 is `casual` at its best, and 1.6 is `expectimax`",
    }),
    policy: anyBot({ default: "casual:skill=1", about: "the bot that it is at skill 1" }),
    weights: weightsFile({
      default: String(expectimax.params.weights.default),
      about: "shipped weights, or a file from `cardlab train`",
    }),
  },
  prepare: (_, setup) => ({
    forgetting: setup.policy?.(),
    remembering: searchingPlayer(setup, { depth: 0, samples: 1 }),
    searching: searchingPlayer(setup, { depth: 1, samples: Number(expectimax.params.samples.default) }),
  }),
  create({ skill }, { prepared: { forgetting, remembering, searching }, random }) {
    const searches = skill > REMEMBERS_ALL;
    const bots = searches
      ? [remembering(random), searching(random)]
      : [forgetting?.(random.nextSeed()) as Bot<ScoundrelView>, remembering(random)];
    const [from, to] = searches ? [REMEMBERS_ALL, SEARCHES_ALL] : [1, REMEMBERS_ALL];
    let inCharge: Bot<ScoundrelView> | undefined;
    return {
      observe(event) {
        if (event.kind === "reveal") inCharge = undefined;
        for (const bot of bots) {
          bot.memory?.observe(event);
          bot.observe?.(event);
        }
      },
      choose(view, legal) {
        inCharge ??= bots[Number(random.chance((skill - from) / (to - from)))];
        return inCharge.choose(view, legal);
      },
    };
  },
});
