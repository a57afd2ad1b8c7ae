// Golf's mistakes in its players' words.
import type { Move } from "../../../core/game.js";
import { bandOf, type Mistake, type MoveKindsPart } from "../../../core/kit/move-kinds.js";
import { drawMistake, duelSituations } from "../../duel/ai/move-kinds.js";
import { DROP, slotOf } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { GolfScorer } from "../rules/scorer.js";
import { type GolfPosition, isHidden } from "../rules/view.js";

/** Points of the round that nobody who knew their cards would pass up. */
const PLAINLY_BETTER = 2;

function slotMistake({ mine }: GolfPosition, played: Move, better: Move): Mistake {
  const [blind, shouldBeBlind] = [played, better].map((move) => isHidden(mine[slotOf(move)]));
  if (blind === shouldBeBlind) return { kind: "slot", about: "puts the card in the wrong slot" };
  const about = blind
    ? "replaces an unknown card in place of a known one"
    : "replaces a known card in place of an unknown one";
  return { kind: "slot", about };
}

function placingMistake(position: GolfPosition, played: Move, better: Move): Mistake {
  if (position.phase === "flip") return { kind: "flip", about: "turns up the wrong card" };
  if (played === DROP) return { kind: "keep", about: "drops a card worth keeping" };
  if (better === DROP) return { kind: "keep", about: "keeps a card that is better dropped" };
  return slotMistake(position, played, better);
}

function situationsOf(position: GolfPosition): string[] {
  const unknown = bandOf(position.mine.filter(isHidden).length, [
    [0, "with the whole layout known"],
    [1, "with one card of the layout unknown"],
    [Infinity, "with two or more cards of the layout unknown"],
  ]);
  return [unknown, ...duelSituations(position)];
}

export const golfMoveKinds: MoveKindsPart<GolfGame, GolfPosition> = {
  create(rules) {
    let square: GolfScorer | undefined;
    const gainOf = ({ mine, drawn }: GolfPosition, move: Move): number => {
      square ??= new GolfScorer(4, rules);
      return move === DROP ? 0 : square.gain(mine, slotOf(move), drawn) / square.scale;
    };
    return {
      situations: situationsOf,
      mistakes: (position, played) => (better) =>
        drawMistake(played, better) ?? placingMistake(position, played, better),
      // Only with four cards do those that a player has seen lie face down.
      forgot: (position, played, better) =>
        position.mine.length === 4 &&
        position.phase === "place" &&
        gainOf(position, better) - gainOf(position, played) >= PLAINLY_BETTER,
    };
  },
};
