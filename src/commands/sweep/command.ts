import type { Command } from "commander";
import { addDealFlags, addExamples, addRunFlags, BOT_HELP, GAME_HELP } from "../../cli/flags.js";
import type { RunFlags } from "../../cli/simulate.js";

export function register(program: Command): void {
  const command = program
    .command("sweep")
    .description("turn one or two parameters or switches, and chart what that changes")
    .argument("<game>", GAME_HELP)
    .argument("<bot>", `such as ${BOT_HELP}`)
    .option(
      "--over <key=values>",
      "a list (2,4,8), a range (0..12) or a range with a step (0..1:0.25); give it twice for a grid",
      (axis: string, earlier: string[] = []) => [...earlier, axis],
    )
    .option("--games <n>", "games at each point (default: 10k)")
    .option("--vs <bot>", "the opponent in a two-player game (default: greedy)");
  addDealFlags(command).option("--tries <n>", "how many times each listed deal is played (default: 1)");
  addRunFlags(command).action(async (game: string, bot: string, flags: RunFlags & { over: string[] }) => {
    const { planSweep } = await import("./analysis.js");
    const { presentSweep } = await import("./present.js");
    const { simulateCommand } = await import("../../cli/simulate.js");
    await simulateCommand(await planSweep({ ...flags, game, bot }), presentSweep, flags);
  });
  addExamples(
    command,
    "sweep golf4 memory --over capacity=0..4,all",
    "sweep scat greedy --over knockAt=20..30:2 --over takeAt=1..6",
    "sweep scoundrel greedy --over health=15..40:5 --over wear",
  );
}
