import { defineStrategy, golf4, golf6, scat, scoundrel } from "cardlab/bot";

/** A fixed yardstick: published figures depend on its moves. It plays users' own games too. */
export default defineStrategy([scoundrel, golf4, golf6, scat], {
  name: "random",
  about: "Picks uniformly among the legal moves.",
  create: (_, { random }) => ({ choose: (_view, legal) => random.pick(legal) }),
});
