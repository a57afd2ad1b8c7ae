// What a move of Golf does, in points that a player could count.
import { type Card, HIDDEN } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { EvaluatorSetup } from "../../../core/kit/evaluator.js";
import { formatCard } from "../../../core/notation.js";
import { Random } from "../../../core/random.js";
import type { Description } from "../../duel/ai/evaluator.js";
import { DROP, KNOCK, STOCK, slotOf, TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { COLUMNS_OF_SIX } from "../rules/switches.js";
import { type GolfPosition, isHidden } from "../rules/view.js";
import { GolfOdds } from "./odds.js";

/** Enough for the opponent's mean score to be within about half a point, or with little effort one. */
const SAMPLES = { fewest: 80, most: 400 };

function points(score: number): string {
  const rounded = Math.round(10 * score) / 10;
  return `${rounded} ${rounded === 1 ? "point" : "points"}`;
}

export function golfDescriber({
  game,
  rules,
  effort = 1,
}: EvaluatorSetup<GolfGame>): (position: GolfPosition, move: Move) => Description {
  const samples = Math.max(SAMPLES.fewest, Math.round(effort * SAMPLES.most));
  const odds = new GolfOdds(game.slots, rules);
  const positions = game.positions(rules);
  const state = game.create(rules);

  function theirScore(position: GolfPosition): string {
    const random = new Random(0);
    let sum = 0;
    for (let sample = 0; sample < samples; sample++) {
      positions.sampleLikely(position, random, state);
      sum += Math.min(...position.opponents.map((seat) => odds.scorer.score(state.layouts[seat].cards)));
    }
    const whom = position.opponents.length > 1 ? "the best of the others" : "the opponent";
    return `against about ${Math.round(sum / samples)} for ${whom}`;
  }

  function giving({ theirs, lastTurn }: GolfPosition, card: Card): string {
    if (lastTurn) return "";
    if (card === HIDDEN) return " and discards a card that you have not seen";
    const pairs = theirs.filter((held) => odds.scorer.alike(held, card)).length === 1;
    return ` and discards ${formatCard(card)}${pairs ? ", which the next player can pair" : ""}`;
  }

  return (position, move) => {
    const { mine, drawn, topDiscard, phase } = position;
    const slot = slotOf(move);
    odds.count(position, position.stockSize);
    const score = odds.study(mine);
    const bestGain = (card: Card): number => Math.max(...mine.map((_, place) => odds.gain(place, card)));
    const leaving = (gain: number, more: string): Description => ({
      text: `leaves you an expected ${points(score - gain)}${more}`,
      count: gain,
    });
    if (phase === "flip") {
      const partner = mine[(slot + COLUMNS_OF_SIX) % game.slots];
      if (partner === HIDDEN) return { text: "opens a new column" };
      return { text: `turns up the card in line with ${formatCard(partner)}` };
    }
    if (move === KNOCK) return { text: `stops at an expected ${points(score)} ${theirScore(position)}` };
    if (move === TAKE)
      return leaving(bestGain(topDiscard), ` with ${formatCard(topDiscard)} in its best slot`);
    if (move === DROP) return leaving(0, giving(position, drawn));
    if (move === STOCK) {
      const gains = odds.kinds.reduce(
        (sum, card) => sum + odds.copies(card) * Math.max(0, bestGain(card)),
        0,
      );
      const count = gains / odds.total;
      return { text: `leaves you ${points(score - count)} on average over the unseen cards`, count };
    }
    const gain = odds.gain(slot, drawn);
    const faceDown = mine.with(slot, drawn).filter(isHidden).length;
    if (game.slots === 6 && faceDown === 0)
      return { text: `goes out with ${points(score - gain)} ${theirScore(position)}` };
    return leaving(gain, giving(position, mine[slot]));
  };
}
