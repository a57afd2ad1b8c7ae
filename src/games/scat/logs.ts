// What is Scat's own in reading an app's events.
import { standardDeck } from "../../core/cards.js";
import { eachValue } from "../../core/kit/logs.js";
import { duelLogs } from "../duel/logs/part.js";
import { discard, KNOCK, STAND, STOCK, TAKE } from "../duel/rules/moves.js";
import { scat } from "./rules/game.js";
import { handValue, THIRTY_ONE } from "./rules/scoring.js";
import { scatSwitches } from "./rules/switches.js";

export const scatLogs = /* @__PURE__ */ duelLogs(
  scat,
  (rules) => ({
    moves: [STOCK, TAKE, KNOCK, STAND, ...standardDeck().map(discard)],
    showsCard: (move) => move !== STOCK,
    endsRound: (hand) => handValue(hand, rules) === THIRTY_ONE,
  }),
  (deals, { lives }) => eachValue("lives", lives + 1, Math.min(scatSwitches.lives.max, 2 * deals)),
);
