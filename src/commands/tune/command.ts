import type { Command } from "commander";
import { FAILED } from "../../cli/exit.js";
import { addExamples, addRunFlags, GAME_HELP } from "../../cli/flags.js";
import type { RunFlags } from "../../cli/simulate.js";

function joined(value: string, earlier?: string): string {
  return earlier === undefined ? value : `${earlier},${value}`;
}

export function register(program: Command): void {
  const command = program
    .command("tune")
    .description("find levels at which a player wins at chosen rates, or a bot's strongest setting")
    .argument("<game>", GAME_HELP)
    .option(
      "--player <bot>",
      "whose win rate is aimed at (default: memory in golf4, casual in scoundrel, else greedy)",
    )
    .option("--target <name=rate,...>", "the levels (default: easy=0.75,normal=0.5,hard=0.3)", joined)
    .option("--bot <bot>", "the bot whose parameter is turned (default: dial)")
    .option(
      "--vary <key>",
      "a parameter, as KEY or KEY=FROM..TO (default: skill); in Scoundrel also a switch (default: health), or deals",
      joined,
    )
    .option(
      "--tolerance <rate>",
      "how near a level must come; half takes four times the games (default: 0.02)",
    )
    .option(
      "--also <bot>",
      "another player to try the levels against; may be repeated (default: a weaker and a stronger one)",
      (bot: string, earlier: string[] = []) => [...earlier, bot],
    )
    .optionsGroup("With --vary deals:")
    .option("--pack <n>", "deals in each pack (default: 100)")
    .option("--deals <file>", "the deals to pick from (default: seeded ones)")
    .optionsGroup("A bot's strongest setting:")
    .option("--maximize", "search the parameters of --bot that --vary lists (default: all)")
    .option("--vs <bot>", "its opponent in a two-player game (default: greedy)")
    .option("--games <n>", "games for the search and its confirmation (default: 50k)")
    .optionsGroup("Options:");
  addRunFlags(command).action(async (game: string, flags: RunFlags) => {
    const { planTune } = await import("./analysis.js");
    const { presentTune } = await import("./present.js");
    const { simulateCommand } = await import("../../cli/simulate.js");
    const { complain } = await import("../../cli/output.js");
    const { levels } = await simulateCommand(await planTune({ ...flags, game }), presentTune, flags);
    const unreached = levels.filter(({ reached }) => !reached).map(({ name }) => name);
    if (unreached.length === 0) return;
    complain(
      `not reached: ${unreached.join(", ")}. presets.json holds every level, each at the nearest setting found.`,
    );
    process.exitCode = FAILED;
  });
  addExamples(
    command,
    "tune golf4 --player memory --target easy=0.75,normal=0.5,hard=0.3 --out levels",
    "tune scat --bot greedy --vary knockAt=10..28 --target even=50%",
    "tune scoundrel --player casual --vary deals --pack 50",
    "tune golf4 --maximize --bot greedy --vary knockAt,takeAt",
  );
}
