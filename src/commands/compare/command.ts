import type { Command } from "commander";
import { FAILED } from "../../cli/exit.js";
import { addDealFlags, addExamples, addRunFlags, BOT_HELP, GAME_HELP } from "../../cli/flags.js";
import { complain } from "../../cli/output.js";
import type { RunFlags } from "../../cli/simulate.js";

export function register(program: Command): void {
  const command = program
    .command("compare")
    .description("decide whether one bot is stronger than another, and stop once that is clear")
    .argument("<game>", GAME_HELP)
    .argument("<a>", `the bot in question, such as ${BOT_HELP}`)
    .argument("<b>", "the bot to measure it against")
    .option("--margin <fraction>", "the smallest difference in win rate that matters (default: 0.02)")
    .option("--max-games <n>", "give up as undecided after this many games (default: 1M)")
    .option("--games <n>", "play exactly this many games, and do not stop early")
    .option("--require <claim>", "stronger or not-weaker: exit with status 1 unless A is shown to be so");
  addDealFlags(command).option("--tries <n>", "how many times each listed deal is played (default: 1)");
  addRunFlags(command).action(async (game: string, a: string, b: string, flags: RunFlags) => {
    const { planCompare } = await import("./analysis.js");
    const { presentCompare } = await import("./present.js");
    const { simulateCommand } = await import("../../cli/simulate.js");
    const result = await simulateCommand(await planCompare({ ...flags, game, a, b }), presentCompare, flags);
    if (result.passed !== false || result.partial) return;
    complain(`--require ${result.require} is not met: the verdict is "${result.verdict}".`);
    process.exitCode = FAILED;
  });
  addExamples(
    command,
    "compare golf4 greedy:knockAt=8 greedy",
    "compare scoundrel greedy random --games 10k",
    "compare scat ./my-bot.ts greedy --margin 0.01 --require not-weaker",
  );
}
