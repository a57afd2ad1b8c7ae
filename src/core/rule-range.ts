// A range of house rules, as plain data: what a network trains on, and what a weights file was checked on.
import { InputError } from "./errors.js";
import type { AnyGame } from "./game.js";
import type { Random } from "./random.js";
import type { SettingValue, SettingValues } from "./settings.js";

/** The whole numbers from `min` to `max`, and the words of `or`. */
export type NumberRange = { readonly min: number; readonly max: number; readonly or?: readonly string[] };
/** A list of cards: none, or up to `most` of `cards`, which are joined by `+`. */
export type CardRange = { readonly cards: string; readonly most: number };
/** `any` is for a switch that changes only the score. Every value is covered, and none is drawn. */
export type SwitchRange = readonly SettingValue[] | NumberRange | CardRange | "any";
export type RuleRange = { readonly [key: string]: SwitchRange };

/** A mix changes each switch with one of these chances, so that lone house rules and heaps of them are both met. */
const CHANCES_OF_CHANGE = [0.15, 0.3, 0.6];
const MOST_DRAWS = 1000;

export function cardsIn(list: SettingValue): string[] {
  return list === "none" ? [] : String(list).split("+");
}

export function allows(range: SwitchRange, value: SettingValue): boolean {
  if (range === "any") return true;
  if ("cards" in range) {
    const cards = cardsIn(value);
    return cards.length <= range.most && cards.every((card) => cardsIn(range.cards).includes(card));
  }
  if (!("min" in range)) return range.includes(value);
  if (typeof value === "number") return value >= range.min && value <= range.max;
  return range.or?.includes(String(value)) ?? false;
}

/** The range that holds `rules` alone, and any value of the switches to which `wider` gives `any`. */
export function rangeOfOne(rules: SettingValues, wider: RuleRange = {}): RuleRange {
  return Object.fromEntries(
    Object.entries(rules).map(([key, value]) => [key, wider[key] === "any" ? "any" : [value]]),
  );
}

function drawValue(range: Exclude<SwitchRange, "any">, random: Random): SettingValue {
  if ("cards" in range) {
    const cards = cardsIn(range.cards);
    random.shuffle(cards);
    return cards.slice(0, 1 + random.below(range.most)).join("+");
  }
  if (!("min" in range)) return random.pick(range);
  const numbers = range.max - range.min + 1;
  const place = random.below(numbers + (range.or?.length ?? 0));
  return range.or?.[place - numbers] ?? range.min + place;
}

/** Values for some of the switches of `range`. They may not go together. */
export function drawChanges(range: RuleRange, random: Random): SettingValues {
  const chance = random.pick(CHANCES_OF_CHANGE);
  return Object.fromEntries(
    Object.entries(range).flatMap(([key, values]) =>
      values !== "any" && random.chance(chance) ? [[key, drawValue(values, random)]] : [],
    ),
  );
}

/** `usual` with the first changes from `draw` that the game accepts, and that change something if any can. */
export function drawMix(game: AnyGame, usual: SettingValues, draw: () => object): SettingValues {
  for (let tries = 0; tries < MOST_DRAWS; tries++) {
    try {
      const mix: Record<string, SettingValue> = { ...usual };
      for (const [key, value] of Object.entries(draw())) {
        const setting = game.switches[key];
        if (setting !== undefined) mix[key] = setting.kind === "text" ? setting.normalize(value) : value;
      }
      game.checkRules?.(mix);
      if (Object.keys(mix).some((key) => mix[key] !== usual[key])) return mix;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return usual;
}
