import type { Command } from "commander";
import { addExamples, GAME_HELP, jsonFlag } from "../../cli/flags.js";
import { print, printJson } from "../../cli/output.js";

export function register(program: Command): void {
  const command = program
    .command("list")
    .description("show the games, their switches, the bots and their parameters")
    .argument("[game]", GAME_HELP)
    .addOption(jsonFlag())
    .action(async (game: string | undefined, flags: { json?: boolean }) => {
      const { listGames } = await import("./analysis.js");
      const { gameText, overviewText } = await import("./present.js");
      const games = await listGames(game);
      if (flags.json) printJson({ games });
      else print(game === undefined ? overviewText(games) : gameText(games[0]));
    });
  addExamples(command, "list", "list golf4");
}
