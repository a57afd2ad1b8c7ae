import type { Command } from "commander";
import { addDealFlags, addExamples, addRunFlags, BOT_HELP, GAME_HELP } from "../../cli/flags.js";
import type { RunFlags } from "../../cli/simulate.js";

export function register(program: Command): void {
  const command = program
    .command("bench")
    .description("play each bot on the same deals, and report win rates and scores")
    .argument("<game>", GAME_HELP)
    .argument("[bots...]", `such as ${BOT_HELP} (default: random greedy)`)
    .option("--games <n>", "games for each bot, such as 50000, 250k or 1M (default: 10k)")
    .option("--vs <bot>", "the opponent in a two-player game (default: greedy)")
    .option(
      "--precision <width>",
      "play until each win rate's interval is this narrow; --games is then a cap",
    )
    .option("--rows", "write games.csv, with a row for each game")
    .option("--record", "write games.csv with each game's moves, and Scoundrel's deal");
  addDealFlags(command).option("--tries <n>", "how many times each listed deal is played (default: 1)");
  addRunFlags(command).action(async (game: string, bots: string[], flags: RunFlags) => {
    const { planBench } = await import("./analysis.js");
    const { presentBench } = await import("./present.js");
    const { simulateCommand } = await import("../../cli/simulate.js");
    await simulateCommand(await planBench({ ...flags, game, bots }), presentBench, flags);
  });
  addExamples(
    command,
    "bench scoundrel random greedy --games 1M",
    "bench golf4 greedy:knockAt=8 --vs greedy --rules jokers=0",
    "bench scat ./my-bot.ts --precision 0.01",
  );
}
