import type { PositionFields } from "../../core/position.js";
import { type Checked, count, type Given, input, text } from "../../run/input/option.js";
import { RUN_OPTIONS } from "../../run/options.js";
import { GAME, RULES } from "../options.js";

/** `key=value,...`, JSON, or the fields themselves. */
export type PositionInput = string | PositionFields;

const MOST_ROLLOUTS = 10_000_000;

export const OPTIONS = {
  game: GAME,
  position: input<PositionInput>(
    "<position>",
    "what the seat to move knows: key=value,... with cards joined by +, or a JSON object",
    ["string", "object"],
  ),
  positions: input<string | readonly PositionInput[]>("<file>", "many positions, one JSON object a line", [
    "string",
    "object",
  ]),
  rollouts: count("play each move out to the end this many times, to refine the chances", MOST_ROLLOUTS),
  weights: text("<file>", "weights from `cardlab train` for the chances").usually("the shipped ones"),
  rules: RULES,
  ...RUN_OPTIONS,
};

export type AdviseOptions = Given<typeof OPTIONS>;
export type AdviseRequest = Checked<typeof OPTIONS>;
