import type { Command } from "commander";
import { addExamples, addOutputFlags, rulesFlag, seedFlag } from "../../cli/flags.js";
import type { RunFlags } from "../../cli/simulate.js";

export function register(program: Command): void {
  const command = program
    .command("train")
    .description("learn a value network by self-play, for these rules")
    .argument("<game>", "scoundrel, golf4, golf6 or scat")
    .option("--games <n>", "training games, such as 250k or 5M (default: a few minutes' worth)")
    .option("--bot <name>", "in Scoundrel, whose network to learn: expectimax (default) or casual")
    .addOption(rulesFlag())
    .addOption(seedFlag())
    .option("--workers <n>", "threads; only 1 repeats exactly (default: the cores available)");
  addOutputFlags(command).action(async (game: string, flags: RunFlags) => {
    const { trainCommand } = await import("./terminal.js");
    await trainCommand({ ...flags, game });
  });
  addExamples(
    command,
    "train scoundrel --rules flee=never --out no-flight",
    "train golf4 --rules jokers=0 --games 50k",
  );
}
