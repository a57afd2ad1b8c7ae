import type { Command } from "commander";
import { addExamples, jsonFlag, rulesFlag } from "../../cli/flags.js";
import { print, printJson } from "../../cli/output.js";

export function register(program: Command): void {
  const command = program
    .command("score")
    .description("score a Golf layout or a Scat hand")
    .argument("<game>", "golf4, golf6 or scat")
    .argument("<cards...>", "a layout in slot order, or a hand")
    .addOption(rulesFlag())
    .addOption(jsonFlag())
    .action(async (game: string, cards: string[], flags: { rules?: string; json?: boolean }) => {
      const { scoreCards } = await import("./analysis.js");
      const score = await scoreCards(game, cards.join(" "), flags.rules);
      if (flags.json) printJson({ score });
      else print(String(score));
    });
  addExamples(command, "score golf4 5C 5D 9H KS", "score scat 2C 2D 2H --rules trips=30.5");
}
