import { commandText } from "../../report/shell.js";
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
  async run({ game, file }) {
    const { writeStarter } = await import("./starter.js");
    const { printable } = await import("../../report/format.js");
    const starter = await writeStarter(game, file);
    const result = { file: starter.bot, next: commandText(starter.next) };
    return {
      result,
      text: `Wrote ${printable(result.file)}. See how it does:\n\n  ${printable(result.next)}`,
    };
  },
});
