// Scat in words: its rules in brief, why a round ended as it did, and the keys of its positions.
import { otherSeat } from "../../../core/game.js";
import type { PositionField } from "../../../core/kit/scene.js";
import type { Round } from "../../duel/scene/round.js";
import { commonRules, DISCARDS_FIELD, matchFields } from "../../duel/scene/words.js";
import { HAND_SIZE, THIRTY_ONE } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";

const TURN_ENDINGS = ["discard", "knock", "stand"];

function whyNoLoss(round: Round, worth: readonly number[], rules: ScatRules): string {
  if (worth[0] === THIRTY_ONE) return "both were dealt 31";
  const endings = round.events.filter(({ kind }) => TURN_ENDINGS.includes(kind));
  if (endings.at(-2)?.kind === "knock") return `the hands tied at ${worth[0]}`;
  return endings.length === rules.turnLimit
    ? `the round reached ${rules.turnLimit} turns`
    : "the stock ran out";
}

/** Who lost a life in a round that is over, and why. `worth` is by seat. */
export function explainRound(
  round: Round,
  worth: readonly number[],
  names: readonly string[],
  rules: ScatRules,
): string {
  const losses = round.scores ?? [];
  const loser = losses.findIndex((count) => count > 0);
  if (loser < 0) return `Nobody lost a life: ${whyNoLoss(round, worth, rules)}.`;
  const winner = otherSeat(loser);
  const [low, high] = [worth[loser], worth[winner]];
  if (losses[loser] > 1)
    return `${names[loser]} lost two lives, for knocking with the lower hand: ${low} against ${high}.`;
  const lost = `${names[loser]} lost a life`;
  if (high === THIRTY_ONE) return `${lost}, because ${names[winner]} reached 31.`;
  if (low === high) return `${lost}: the hands tied at ${low}, and the knocker wins a tie.`;
  return `${lost}, with the lower hand after the knock: ${low} against ${high}.`;
}

export function scatRules(rules: ScatRules): (string | false)[] {
  const trips = rules.trips === "none" ? "" : ` Three of a kind is worth ${rules.trips}.`;
  return [
    `A hand is worth its best total in one suit: ace 11, court cards 10.${trips}`,
    "Draw from the stock or take the discard, then discard a card, but not one just taken.",
    "Or knock: the other player has one last turn. The lower hand loses a life, or two if it is the knocker's.",
    rules.knockTie === "knocker" ? "The knocker wins a tie." : "Nobody loses a tie.",
    "A hand worth 31 wins the round at once. If the stock runs out, nobody loses.",
    `The first to lose ${rules.lives} ${rules.lives === 1 ? "life" : "lives"} loses the match.`,
    ...commonRules(rules),
  ];
}

export function scatFields(rules: ScatRules): PositionField[] {
  return [
    { key: "hand", label: "Your hand", kind: "cards", most: HAND_SIZE + 1 },
    DISCARDS_FIELD,
    { key: "theirs", label: "Cards that they are known to hold", kind: "cards", most: HAND_SIZE },
    { key: "took", label: "The card just taken from the discards", kind: "cards", most: 1 },
    ...matchFields("lives lost", 0, rules.lives - 1),
  ];
}
