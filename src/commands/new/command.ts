import type { Command } from "commander";
import { addExamples, GAME_HELP, jsonFlag } from "../../cli/flags.js";
import { print, printJson } from "../../cli/output.js";
import { commandText } from "../../cli/shell.js";

export function register(program: Command): void {
  const command = program
    .command("new")
    .description("write a working strategy file to start from")
    .argument("<game>", GAME_HELP)
    .argument("<file>", "a .ts or .js file that does not exist yet")
    .addOption(jsonFlag())
    .action(async (game: string, file: string, flags: { json?: boolean }) => {
      const { writeStarter } = await import("./starter.js");
      const { printable } = await import("../../report/format.js");
      const { bot, next } = await writeStarter(game, file);
      if (flags.json) printJson({ file: bot, next: commandText(next) });
      else print(`Wrote ${printable(bot)}. See how it does:\n\n  ${printable(commandText(next))}`);
    });
  addExamples(command, "new golf4 my-bot.ts", "new scoundrel bots/careful.js");
}
