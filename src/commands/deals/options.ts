import { input } from "../../run/input/option.js";
import type { GameInput } from "../../run/load/resolve-game.js";

export const SOLVABLE_GAME = input<GameInput>("[game]", "a one-player game's file, if its kit has a solver", [
  "string",
  "object",
])
  .argument()
  .usually("Scoundrel");
