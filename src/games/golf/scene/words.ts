// Golf's rules in brief, and the keys of its positions.
import type { PositionField } from "../../../core/kit/scene.js";
import { points } from "../../../core/wording.js";
import { commonRules, discardsField, forOpponents, lastTurns, matchFields } from "../../duel/scene/words.js";
import { decksOf, type GolfRules, golfDeck, type Slots } from "../rules/switches.js";

const LARGEST_TOTAL = 9999;

function values(rules: GolfRules): string {
  const [joker, king, court] = [rules.jokerValue, rules.kingValue, rules.courtValue].map(points);
  const { twoValue = 2 } = rules;
  const two = twoValue === 2 ? "" : ` two ${points(twoValue)},`;
  const opening = rules.jokers === 0 ? "King" : `Joker ${joker}, king`;
  return `${opening} ${king}, ace 1,${two} jack and queen ${court}, others their number.`;
}

function pairs(rules: GolfRules, where: string): string {
  const jokers = rules.jokerPair === "keep" ? " Jokers never cancel." : "";
  return `Two cards of one ${rules.pairBy} in ${where} score 0.${jokers}`;
}

function fourCards(rules: GolfRules): string[] {
  const penalty = rules.knockPenalty
    ? ` A knocker who is not the lowest gets ${rules.knockPenalty} more.`
    : "";
  const three = rules.triple === "all" ? "So do three alike." : "Of three alike, one keeps its points.";
  return [
    "Your cards stay face down. You see the near two once, so remember them and all that you put in.",
    "Draw from the stock, then swap or drop that card. Or take the discard, which you must swap.",
    `Or knock: ${lastTurns(rules.players)}, and the round is scored.${penalty}`,
    values(rules),
    `${pairs(rules, "a row or a column")} ${three} Four alike score ${points(rules.fourValue ?? -6)}.`,
  ];
}

function sixCards(rules: GolfRules): (string | false)[] {
  const taken = rules.returnDiscard ? "may swap or drop" : "must swap";
  const ending = rules.lastTurn ? lastTurns(rules.players) : "the round ends at once";
  return [
    "Each player first turns up two cards. A card that is swapped in lies face up.",
    `Draw from the stock, then swap or drop that card. Or take the discard, which you ${taken}.`,
    rules.flipOnDrop === true && "After a drop, turn up one of your face-down cards.",
    `When one player's six cards are face up, ${ending}.`,
    values(rules),
    pairs(rules, "a column"),
  ];
}

export function golfRules(slots: Slots, rules: GolfRules): (string | false)[] {
  return [
    `The ${rules.players === 2 ? "lower" : "lowest"} total after ${rules.rounds} round${rules.rounds === 1 ? "" : "s"} wins.`,
    ...(slots === 4 ? fourCards(rules) : sixCards(rules)),
    decksOf(rules) > 1 && "Two decks are shuffled together.",
    ...commonRules(rules),
  ];
}

export function golfFields(slots: Slots, rules: GolfRules): PositionField[] {
  const layout = { kind: "cards", most: slots, columns: slots / 2 } as const;
  return [
    { key: "mine", label: "Your cards", ...layout },
    ...forOpponents(rules.players, "theirs", "cards").map((named) => ({ ...named, ...layout })),
    discardsField(golfDeck(rules).length),
    { key: "drawn", label: "In hand", kind: "cards", most: 1 },
    { key: "round", label: "Round", kind: "number", min: 1, max: rules.rounds, value: 1 },
    ...matchFields(rules.players, "total", -LARGEST_TOTAL, LARGEST_TOTAL),
    { key: "took", label: "The card in hand came from the discards", kind: "flag" },
  ];
}
