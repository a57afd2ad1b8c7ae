import { text } from "../../run/input/option.js";
import { defineCommand } from "../define.js";
import { GAME_NAME } from "../options.js";

export const newBot = defineCommand({
  name: "new",
  about: "write a working strategy file to start from",
  options: {
    game: GAME_NAME.required(),
    file: text("<file>", "a .ts or .js file that does not exist yet").argument().required(),
  },
  examples: ["new golf4 my-bot.ts", "new scoundrel bots/careful.js"],
  run: async ({ game, file }) => (await import("./starter.js")).writeStarter(game, file),
});
