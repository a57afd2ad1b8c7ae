import type { Command } from "commander";
import { FAILED } from "../../cli/exit.js";
import { addDealFlags, addExamples, addRunFlags } from "../../cli/flags.js";
import type { RunFlags } from "../../cli/simulate.js";

export function register(program: Command): void {
  const command = program
    .command("grade")
    .description("grade Scoundrel deals by how often an honest player wins them, and pick packs")
    .option("--games <n>", "seeded deals, the same that bench plays (default: 1000)")
    .option("--deal <cards>", "one deal, from the top of the deck down");
  addDealFlags(command)
    .option("--player <bot>", "who plays them, such as casual:skill=0.8 or ./my-bot.ts (default: casual)")
    .option("--tries <n>", "how many times each deal is played (default: 100)")
    .option("--tiers <rates>", "the lowest win rates of easy, medium and hard (default: 0.7,0.45,0.2)")
    .option("--pick <tier=n,...>", "write packs of winnable deals; exit status 1 if a tier has too few");
  addRunFlags(command).action(async (flags: RunFlags) => {
    const { planGrade } = await import("./analysis.js");
    const { presentGrade } = await import("./present.js");
    const { simulateCommand } = await import("../../cli/simulate.js");
    const { packs, partial } = await simulateCommand(await planGrade(flags), presentGrade, flags);
    if (!partial && packs.some(({ deals, wanted }) => deals.length < wanted)) process.exitCode = FAILED;
  });
  addExamples(
    command,
    "grade --deals my-deals.csv --tries 400",
    "grade --games 1000 --pick easy=50,hard=50 --out packs",
    "grade --player casual:skill=0.8 --tiers 0.9,0.7,0.4",
  );
}
