import type { Command } from "commander";
import { FAILED, interruptibly } from "../../cli/exit.js";
import {
  addExamples,
  allowCodeFlag,
  BOT_HELP,
  GAME_HELP,
  jsonFlag,
  rulesFlag,
  seedFlag,
} from "../../cli/flags.js";
import { print, printJson } from "../../cli/output.js";
import { commandText } from "../../cli/shell.js";
import type { CheckOptions } from "./analysis.js";

type CheckFlags = Omit<CheckOptions, "game" | "bot"> & { readonly json?: boolean };

export function register(program: Command): void {
  const command = program
    .command("check")
    .description("test whether a bot, or a game of your own, is fit to run")
    .argument("<game>", GAME_HELP)
    .argument("[bot]", `such as ${BOT_HELP} (default: check the game itself)`)
    .option("--games <n>", "games under the main rules; each variation gets a twentieth (default: 200)")
    .addOption(rulesFlag())
    .addOption(seedFlag())
    .option("--move-timeout <seconds>", "how long a bot may take over a move (default: 10)")
    .addOption(allowCodeFlag())
    .addOption(jsonFlag())
    .action(async (game: string, bot: string | undefined, flags: CheckFlags) => {
      const { check } = await import("./analysis.js");
      const { checkText } = await import("./present.js");
      const { progressDisplay } = await import("../../cli/progress.js");
      const { onProgress, stop } = progressDisplay();
      const result = await interruptibly((signal) =>
        check({ ...flags, game, bot, signal, onProgress, commandText }),
      ).finally(stop);
      if (flags.json) printJson(result);
      else print(checkText(result));
      if (!result.passed) process.exitCode = FAILED;
    });
  addExamples(
    command,
    "check golf4 ./my-bot.ts",
    'check scat "exec:python3 bot.py" --move-timeout 1',
    "check ./my-game.ts",
  );
}
