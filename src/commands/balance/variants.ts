// Reads `--variant`.
import { at, InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { parsePairs } from "../../run/input/settings.js";
import { type ResolvedGame, withRules } from "../../run/load/resolve-game.js";
import type { VariantInput } from "./options.js";

const BASE = "base";
const MOST_VARIANTS = 12;

export interface Variant {
  readonly name: string;
  readonly game: ResolvedGame;
}

/** Rules that are given without a name are their own name. */
function split(given: VariantInput): Exclude<VariantInput, string> {
  if (typeof given !== "string") return given;
  const colon = given.indexOf(":");
  return { name: (colon < 0 ? given : given.slice(0, colon)).trim(), rules: given.slice(colon + 1) };
}

/** The base rules, and then each variant, whose switches are laid over them. */
export function readVariants(base: ResolvedGame, given: readonly VariantInput[]): Variant[] {
  if (given.length === 0 || given.length > MOST_VARIANTS)
    throw new InputError(`give 1 to ${MOST_VARIANTS} variants, each as --variant NAME:k=v,...`);
  const variants: Variant[] = [{ name: BASE, game: base }];
  for (const { name, rules } of given.map(split)) {
    if (typeof name !== "string" || name === "" || !rules)
      throw new InputError("a variant needs a name and some rules, as in --variant NAME:k=v,...");
    if (variants.some((variant) => variant.name === name)) {
      const cause = name === BASE ? "is the name of --rules alone" : "names two variants";
      throw new InputError(`${quote(name)} ${cause}. Choose another.`);
    }
    const changes = (): ResolvedGame =>
      withRules(base, typeof rules === "string" ? parsePairs(rules) : rules);
    variants.push({ name, game: at(`--variant ${quote(name)}`, changes) });
  }
  return variants;
}
