// Scat in words: its rules in brief, why a round ended as it did, and the keys of its positions.
import { standardDeck } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import type { PositionField } from "../../../core/kit/scene.js";
import { listed } from "../../../core/wording.js";
import type { Round } from "../../duel/scene/round.js";
import { commonRules, discardsField, forOpponents, lastTurns, matchFields } from "../../duel/scene/words.js";
import { HAND_SIZE, THIRTY_ONE } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";

const TURN_ENDINGS = ["discard", "knock", "stand"];

type Worths = (seat: Seat) => number;

export function lives(count: number): string {
  return `${count} ${count === 1 ? "life" : "lives"}`;
}

function whyNoLoss(round: Round, worthOf: Worths, rules: ScatRules): string {
  const { playing, knocker } = round;
  if (worthOf(playing[0]) === THIRTY_ONE) return `${playing.length === 2 ? "both" : "all"} were dealt 31`;
  const endings = round.events.filter(({ kind }) => TURN_ENDINGS.includes(kind));
  if (endings.at(-playing.length)?.kind === "knock") return `the hands tied at ${worthOf(knocker as Seat)}`;
  return endings.length === rules.turnLimit
    ? `the round reached ${rules.turnLimit} turns`
    : "the stock ran out";
}

function whoLost(round: Round, worthOf: Worths, names: readonly string[], rules: ScatRules): string {
  const { playing, knocker, scores: losses = [] } = round;
  const losers = playing.filter((seat) => losses[seat] > 0);
  if (losers.length === 0) return `Nobody lost a life: ${whyNoLoss(round, worthOf, rules)}.`;
  const spared = playing.filter((seat) => losses[seat] === 0);
  const named = (seats: readonly Seat[]): string => listed(seats.map((seat) => names[seat]));
  const [low, next] = [worthOf(losers[0]), Math.min(...spared.map(worthOf))];
  const lowest = playing.length === 2 ? "lower" : "lowest";
  const lost = `${named(losers)} lost a life`;
  if (next === THIRTY_ONE) return `${named(spared)} reached 31. ${lost}.`;
  if (losers[0] === knocker)
    return `${names[knocker]} lost two lives, for knocking with the ${lowest} hand: ${low} against ${next}.`;
  if (low === next) return `${lost}: the hands tied at ${low}, and the knocker wins a tie.`;
  return `${lost}, with the ${lowest} hand after the knock: ${low} against ${next}.`;
}

/** Who lost a life in a round that is over, why, and who is now out. */
export function explainRound(
  round: Round,
  worthOf: Worths,
  names: readonly string[],
  rules: ScatRules,
): string {
  const out = round.actorsOf("out").map((seat) => names[seat]);
  return whoLost(round, worthOf, names, rules) + (out.length === 0 ? "" : ` That put ${listed(out)} out.`);
}

export function scatRules(rules: ScatRules): (string | false)[] {
  const trips = rules.trips === "none" ? "" : ` Three of a kind is worth ${rules.trips}.`;
  return [
    `A hand is worth its best total in one suit: ace 11, court cards 10.${trips}`,
    "Draw from the stock or take the discard, then discard a card, but not one just taken.",
    `Or knock: ${lastTurns(rules.players)}. The lowest hand loses a life, or two if it is the knocker's.`,
    rules.knockTie === "knocker" ? "The knocker wins a tie." : "Nobody loses if the knocker ties for lowest.",
    "A hand worth 31 ends the round at once, and all others lose a life. If the stock runs out, nobody loses.",
    rules.players === 2
      ? `The first to lose ${lives(rules.lives)} loses the match.`
      : `A player who has lost ${lives(rules.lives)} is out. The last one in wins.`,
    ...commonRules(rules),
  ];
}

export function scatFields({ players, lives: most }: ScatRules): PositionField[] {
  const known = { kind: "cards", most: HAND_SIZE } as const;
  const playersIn = { key: "playersIn", label: "Players still in", min: 2, max: players, value: players };
  return [
    { key: "hand", label: "Your hand", kind: "cards", most: HAND_SIZE + 1 },
    discardsField(standardDeck().length),
    ...forOpponents(players, "theirs", "known cards").map((named) => ({ ...named, ...known })),
    { key: "took", label: "The card just taken from the discards", kind: "cards", most: 1 },
    ...(players === 2 ? [] : [{ ...playersIn, kind: "number" } as const]),
    ...matchFields(players, "lives lost", 0, most - 1),
  ];
}
