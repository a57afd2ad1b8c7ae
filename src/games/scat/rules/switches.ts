import { choice, integer, type ValuesOf } from "../../../core/settings.js";
import { players, turnLimit } from "../../duel/rules/match.js";
import { starter } from "../../duel/rules/starter.js";

export const scatSwitches = {
  lives: integer({ min: 1, max: 99, default: 4, about: "losses that put a player out" }),
  trips: choice({ options: [30, 30.5, "none"], default: 30, about: "what three of a kind is worth" }),
  knockTie: choice({
    options: ["knocker", "draw"],
    default: "knocker",
    about: "who wins a tie after a knock",
  }),
  starter,
  players,
  turnLimit,
};

export type ScatRules = ValuesOf<typeof scatSwitches>;
