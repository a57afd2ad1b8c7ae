import type { Command } from "commander";
import { addDealFlags, addExamples, addRunFlags, BOT_HELP, GAME_HELP } from "../../cli/flags.js";
import type { RunFlags } from "../../cli/simulate.js";

export function register(program: Command): void {
  const command = program
    .command("tournament")
    .description("play all against all, and rate each bot on the Elo scale")
    .argument("<game>", GAME_HELP)
    .argument("<bots...>", `two or more, such as ${BOT_HELP}`)
    .option("--games <n>", "games for each matchup (default: 2000)");
  addDealFlags(command).option("--tries <n>", "how many times each listed deal is played (default: 1)");
  addRunFlags(command).action(async (game: string, bots: string[], flags: RunFlags) => {
    const { planTournament } = await import("./analysis.js");
    const { presentTournament } = await import("./present.js");
    const { simulateCommand } = await import("../../cli/simulate.js");
    await simulateCommand(await planTournament({ ...flags, game, bots }), presentTournament, flags);
  });
  addExamples(
    command,
    "tournament golf4 random greedy memory expert",
    "tournament scat greedy greedy:knockAt=22 greedy:knockAt=29 --games 20k",
  );
}
