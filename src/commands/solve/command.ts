import type { Command } from "commander";
import { addDealFlags, addExamples, addRunFlags } from "../../cli/flags.js";
import type { RunFlags } from "../../cli/simulate.js";

export function register(program: Command): void {
  const command = program
    .command("solve")
    .description("find which Scoundrel deals can be won by someone who sees every card")
    .option("--games <n>", "seeded deals, the same that bench plays (default: 10k)")
    .option("--deal <cards>", "one deal, from the top of the deck down");
  addDealFlags(command)
    .option("--best", "find the highest finishing health too (much slower)")
    .option("--budget <n>", "rooms to search in a deal before calling it undecided (default: no limit)")
    .option("--rows", "write deals.csv for seeded deals too, with a winning line for each");
  addRunFlags(command).action(async (flags: RunFlags) => {
    const { planSolve } = await import("./analysis.js");
    const { presentSolve } = await import("./present.js");
    const { simulateCommand } = await import("../../cli/simulate.js");
    await simulateCommand(await planSolve(flags), presentSolve, flags);
  });
  addExamples(
    command,
    "solve --games 100k --rules health=15",
    "solve --deals my-deals.csv --best",
    'solve --deal "7D 9S 9C 8S 2H KC 5H" --short --best',
  );
}
