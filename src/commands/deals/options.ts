import { type Numeric, parseReal, toRate } from "../../run/input/numbers.js";
import { input } from "../../run/input/option.js";
import type { GameInput } from "../../run/load/resolve-game.js";

export const SOLVABLE_GAME = input<GameInput>("[game]", "a one-player game's file, if its kit has a solver", [
  "string",
  "object",
])
  .argument()
  .usually("Scoundrel");

/** `what` ends "how near". */
export function toleranceOption(what: string, finest: number, coarsest: number) {
  return input<Numeric>("<rate>", `how near ${what}; half takes four times the games`, [
    "string",
    "number",
  ]).map((given) => parseReal("--tolerance", toRate(given) || given, finest, coarsest));
}
