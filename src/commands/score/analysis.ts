import { DeckCheck } from "../../core/deals.js";
import { InputError } from "../../core/errors.js";
import { parseCards } from "../../core/notation.js";
import type { SettingsInput } from "../../run/input/settings.js";
import { resolveGame } from "../../run/load/resolve-game.js";

/** The score of a Golf layout in slot order, or of a Scat hand. */
export async function scoreCards(name: string, text: string, rules?: SettingsInput): Promise<number> {
  const { game, spec } = await resolveGame(name, rules);
  if (game.scoreCards === undefined) {
    throw new InputError(
      `${game.name} has no hand to score. \`cardlab replay ${game.name}\` scores a whole game.`,
    );
  }
  const cards = parseCards(text);
  new DeckCheck(game, spec.rules).cards(cards);
  return game.scoreCards(cards, spec.rules);
}
