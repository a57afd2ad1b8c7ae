// Scat's mistakes in its players' words.
import { bandOf, type Mistake, type MoveKindsPart } from "../../../core/kit/move-kinds.js";
import { drawMistake, duelSituations } from "../../duel/ai/move-kinds.js";
import type { scat } from "../rules/game.js";
import { handValue } from "../rules/scoring.js";
import type { ScatPosition } from "../rules/view.js";

const WRONG_DISCARD: Mistake = { kind: "discard", about: "discards the wrong card" };

export const scatMoveKinds: MoveKindsPart<typeof scat, ScatPosition> = {
  create: (rules) => ({
    mistakes: (_position, played) => (better) => drawMistake(played, better) ?? WRONG_DISCARD,
    situations: (position) => [
      bandOf(handValue(position.mine, rules), [
        [15, "on a hand of 15 or less"],
        [20, "on a hand of 16 to 20"],
        [25, "on a hand of 21 to 25"],
        [Infinity, "on a hand of 26 or more"],
      ]),
      ...duelSituations(position),
    ],
  }),
};
