import { choice, integer, type ValuesOf } from "../../../core/settings.js";
import { starter, turnLimit } from "../../duel/rules/match.js";

export const scatSwitches = {
  lives: integer({ min: 1, max: 99, default: 4, about: "losses that lose the match" }),
  trips: choice({ options: [30, 30.5, "none"], default: 30, about: "what three of a kind is worth" }),
  knockTie: choice({
    options: ["knocker", "draw"],
    default: "knocker",
    about: "who wins a tie after a knock",
  }),
  starter,
  turnLimit,
};

type Switches = ValuesOf<typeof scatSwitches>;
/** Rules written for 0.1.0 lack `starter`. */
export type ScatRules = Omit<Switches, "starter"> & Partial<Switches>;
