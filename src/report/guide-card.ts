// A strategy card in words, from its stored numbers.
import type { AnyGame } from "../core/game.js";
import type { GuidePart } from "../core/kit/guide.js";
import { defaultsOf } from "../core/settings.js";
import {
  findGuide,
  type Measured,
  readGuide,
  type StoredGuide,
  shippedGuidePath,
} from "../run/guide-file.js";
import { formatChanges } from "../run/input/settings.js";
import { loadGame } from "../run/load/load.js";
import type { GameSpec } from "../run/spec.js";
import { counted, formatEstimate, formatRate } from "./format.js";
import type { Passage } from "./presentation.js";

export function sentencesOf(part: GuidePart, numbers: StoredGuide["numbers"], rules: object): string[] {
  return part.lines.map((line) => line.write(numbers, rules));
}

export function sampleText(games: number, { seats }: AnyGame): string {
  return seats === 2 ? counted(games, "match", "matches") : counted(games, "game");
}

/** "wins 61.3% (61.0 to 61.6) of 100,000 fresh matches against greedy". */
export function winsText(measured: Omit<Measured, "lines" | "seed">, game: AnyGame): string {
  const { winRate, winRateLow, winRateHigh, games, opponent } = measured;
  const against = opponent === undefined ? "" : ` against ${opponent}`;
  return `wins ${formatRate(winRate, winRateLow, winRateHigh)} of ${sampleText(games, game)}${against}`;
}

/** In points of win rate. */
export function worthText({ worth, worthLow, worthHigh }: Measured["lines"][number]): string {
  return formatEstimate(100 * worth, 100 * worthLow, 100 * worthHigh);
}

/** The shipped card of a game, or nothing if it has none. */
export async function shippedCard(spec: GameSpec): Promise<Passage[]> {
  const part = await findGuide(spec);
  if (part === undefined) return [];
  const game = await loadGame(spec);
  const { numbers, measured } = await readGuide(shippedGuidePath(spec.name), spec);
  const isUsual = formatChanges(spec.rules, defaultsOf(game.switches)) === "";
  const sentences = sentencesOf(part, numbers, spec.rules).map((text, index) => `${index + 1}. ${text}`);
  const record = [
    ...(measured === undefined
      ? []
      : [`Under the default rules, a bot that follows it ${winsText(measured, game)}.`]),
    ...(isUsual ? [] : ["It was not made for these house rules. `cardlab guide` makes one that is."]),
  ];
  return [
    { title: "The strategy card", lines: [`Remember ${part.remember}.`, ...sentences] },
    { title: "How well it plays", lines: record },
  ];
}
