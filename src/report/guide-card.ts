// A strategy card in words, from its stored numbers.
import { sentencesOf } from "../ai/guide/sheet.js";
import { findGuide, readGuide, shippedGuidePath } from "../run/bot-files/guide.js";
import { loadGame } from "../run/load/load.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import type { GameSpec } from "../run/spec.js";
import { type Estimate, estimateIn } from "../stats/estimate.js";
import { against, houseRulesOf } from "./basis.js";
import { estimateText } from "./figure.js";
import type { Passage } from "./presentation.js";
import { countGames } from "./wording.js";

/** "wins 61.3% (61.0 to 61.6) of 100,000 matches against greedy". */
export function winsText(
  rate: Estimate,
  games: number,
  opponent: string | undefined,
  game: ResolvedGame,
): string {
  return `wins ${estimateText(rate)} of ${countGames(games, game)}${against({ opponents: opponent ?? "" })}`;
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
      ? `A bot that follows it ${winsText(estimateIn(measured, "winRate", "rate"), measured.games, measured.opponent, game)}.`
      : "It was made for the default rules. `cardlab guide` makes and measures one for these.";
  return [
    { title: "The strategy card", lines: [`Remember ${part.remember(spec.rules)}.`, ...sentences] },
    { title: "How well it plays", lines: [record] },
  ];
}
