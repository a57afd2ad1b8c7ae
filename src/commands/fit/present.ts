import { counted, formatCount, printable } from "../../report/format.js";
import { countGames } from "../../report/wording.js";
import { describeRules, resolveGame } from "../../run/load/resolve-game.js";
import type { FitResult, PlayerFit } from "./analysis.js";

/** An interval wider than this moves tuned levels by more than a designer would accept. */
const ROUGH = 0.3;
const CAVEAT =
  "The intervals hold for players who err as the model does. One with another style may win clearly more or\n" +
  "less often than their stand-in (see docs/fit.md), so try the tuned levels at the table.";
const OFF_SCALE = {
  below: { skill: "below 0", warning: "stronger than this player, so levels tuned for it will be too hard" },
  above: { skill: "above 1", warning: "weaker than this player, so levels tuned for it will be too easy" },
};

/** `commandText` makes a command that can be pasted. */
export async function describeFit(
  { players }: FitResult,
  commandText: (words: string[]) => string,
): Promise<string> {
  const describe = async (fit: PlayerFit): Promise<string> => {
    const game = await resolveGame(fit.game, fit.rules);
    const rules = describeRules(game);
    const [skill, low, high] = [fit.skill, fit.skillLow, fit.skillHigh].map((value) => value.toFixed(2));
    const estimate = fit.offScale === null ? `${skill} (${low} to ${high})` : OFF_SCALE[fit.offScale].skill;
    const lines = [
      `${fit.name}, ${game.game.title}, ${rules}: skill ${estimate}, from ${counted(fit.decisions, "decision")} in ${countGames(fit.games, game)}.`,
      fit.offScale !== null && `${fit.player} is ${OFF_SCALE[fit.offScale].warning}.`,
      fit.poorFit &&
        `The moves fit the model badly: ${fit.player} would next to never make ${formatCount(fit.unexplained)} of them.`,
      fit.skillHigh - fit.skillLow > ROUGH && "That is rough: more games would narrow it.",
      commandText([
        "tune",
        fit.game,
        "--player",
        fit.player,
        ...(rules.includes("=") ? ["--rules", rules] : []),
      ]),
    ];
    return lines
      .filter((line) => line !== false)
      .map(printable)
      .join("\n  ");
  };
  return [...(await Promise.all(players.map(describe))), CAVEAT].join("\n\n");
}
