import { defineCommand } from "../define.js";
import { OPTIONS } from "./options.js";

export const check = defineCommand({
  name: "check",
  about: "test whether a bot, or a game of your own, is fit to run",
  options: OPTIONS,
  examples: [
    "check golf4 ./my-bot.ts",
    'check scat "exec:python3 bot.py" --move-timeout 1',
    "check ./my-game.ts",
  ],
  async run(options, host) {
    const { runChecks } = await import("./analysis.js");
    const { checkText } = await import("./present.js");
    const result = await host.attend((hooks) => runChecks({ ...options, ...hooks }));
    return { result, text: checkText(result), failure: !result.passed };
  },
});
