// A strategy card in words, from its stored numbers.
import { sentencesOf } from "../ai/guide/sheet.js";
import { findGuide, type Measured, readGuide, shippedGuidePath } from "../run/bot-files/guide.js";
import { loadGame } from "../run/load/load.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import type { GameSpec } from "../run/spec.js";
import { against, houseRulesOf } from "./basis.js";
import { rateText } from "./figure.js";
import type { Passage } from "./presentation.js";
import { countGames } from "./wording.js";

/** "wins 61.3% (61.0 to 61.6) of 100,000 matches against greedy". */
export function winsText(measured: Omit<Measured, "lines" | "seed">, game: ResolvedGame): string {
  const opponents = measured.opponent ?? "";
  return `wins ${rateText(measured)} of ${countGames(measured.games, game)}${against({ opponents })}`;
}

/** The shipped card of a game, or nothing if it has none. */
export async function shippedCard(spec: GameSpec): Promise<Passage[]> {
  const part = await findGuide(spec);
  if (part === undefined) return [];
  const game = { game: await loadGame(spec), spec };
  const { numbers, measured } = await readGuide(shippedGuidePath(spec.name), spec);
  const sentences = sentencesOf(part, numbers, spec.rules).map((text, index) => `${index + 1}. ${text}`);
  const record =
    measured !== undefined && houseRulesOf(game) === ""
      ? `A bot that follows it ${winsText(measured, game)}.`
      : "It was made for the default rules. `cardlab guide` makes and measures one for these.";
  return [
    { title: "The strategy card", lines: [`Remember ${part.remember(spec.rules)}.`, ...sentences] },
    { title: "How well it plays", lines: [record] },
  ];
}
