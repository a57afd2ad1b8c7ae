import { text } from "../../run/input/option.js";
import { defineCommand } from "../define.js";
import { GAME_NAME, RULES } from "../options.js";

export const score = defineCommand({
  name: "score",
  about: "score a Golf layout or a Scat hand",
  options: {
    game: GAME_NAME.with({ about: "golf4, golf6 or scat" }).required(),
    cards: text("<card>", "a layout in slot order, or a hand").list().argument().required(),
    rules: RULES,
  },
  examples: ["score golf4 5C 5D 9H KS", "score scat 2C 2D 2H --rules trips=30.5"],
  async run({ game, cards, rules }) {
    const { scoreCards } = await import("./analysis.js");
    const score = await scoreCards(game, cards.join(" "), rules);
    return { result: { score }, text: String(score) };
  },
});
