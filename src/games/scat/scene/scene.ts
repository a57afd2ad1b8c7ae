// Scat on the table: the hands, with the stock and the discards between them.
import { type Card, HIDDEN, NO_CARD, suitOf } from "../../../core/cards.js";
import { filled } from "../../../core/fast/lists.js";
import type { Seat } from "../../../core/game.js";
import type { Area, Face, Place, Scene, ScenePart, Sight, Tag } from "../../../core/kit/scene.js";
import { formatCard, parseCard } from "../../../core/notation.js";
import { shortName } from "../../../core/wording.js";
import type { Round } from "../../duel/scene/round.js";
import { around, duelScene, PILES, piles } from "../../duel/scene/scene.js";
import { drawPrompt } from "../../duel/scene/words.js";
import type { scat } from "../rules/game.js";
import { HAND_SIZE, handValue } from "../rules/scoring.js";
import { explainRound, lives, scatFields, scatRules } from "./words.js";

type ScatSight = Sight<typeof scat>;

const UNKNOWN = formatCard(HIDDEN);

/** With its suits together, which is easiest to add up. A card just drawn stays at the end. */
function arranged(hand: readonly Card[], drawn = NO_CARD): Card[] {
  return hand.toSorted((a, b) => Number(a === drawn) - Number(b === drawn) || suitOf(a) - suitOf(b) || b - a);
}

function cardName(place: number): string {
  return `Card ${place + 1}`;
}

/** A hand has no slots, so what is remembered of an opponent's is a list. */
function tagsFor(believed: readonly Face[], truth: readonly Face[] | undefined, small: boolean): Tag[] {
  const known = believed.filter((face) => face !== UNKNOWN);
  if (known.length === 0) return small ? [] : [{ text: "No card of this hand is remembered" }];
  const [holds, wrong] = small ? ["", " ✗"] : ["holds ", ": wrong"];
  return known.map((face) =>
    truth === undefined || truth.includes(face) || truth.includes(UNKNOWN)
      ? { text: holds + shortName(face) + (truth ? " ✓" : ""), tone: "right" }
      : { text: holds + shortName(face) + wrong, tone: "wrong" },
  );
}

function flightsOf({ names, history }: ScatSight, round: Round, mine: readonly Card[]): Scene["flights"] {
  return round.latest.flatMap((event): [Place, Place][] => {
    const inHand = (place: number): Place => [names[event.actor], cardName(place)];
    if (event.kind === "stock") return [[[PILES, "Stock"], inHand(HAND_SIZE)]];
    if (event.kind === "take") return [[[PILES, "Discard"], inHand(HAND_SIZE)]];
    if (event.kind !== "discard") return [];
    if (!event.mine) return [[inHand(1), [PILES, "Discard"]]];
    const { hand, drawn } = history[history.length - 2].described as { hand: Face[]; drawn: Face };
    const before = arranged(hand.map(parseCard), parseCard(drawn));
    return before.map((card, place) => [
      inHand(place),
      card === event.card ? [PILES, "Discard"] : inHand(mine.indexOf(card)),
    ]);
  });
}

function table(sight: ScatSight, round: Round, handOf: (seat: Seat) => readonly Card[], middle: Area): Scene {
  const { state, rules } = sight;
  const columns = HAND_SIZE + 1;
  const scene = around(sight, round, middle, (seat, small, believed) => {
    if (!round.playing.includes(seat)) return { columns, spots: [], plate: { total: "out" } };
    const cards = handOf(seat);
    const isHidden = cards.includes(HIDDEN);
    const truth = isHidden ? state && arranged(state.hands[seat].list()).map(formatCard) : undefined;
    const spots = cards.map(formatCard).map((face, place) => ({
      name: cardName(place),
      face,
      truth: truth?.[place],
      ...(seat === sight.seat && { move: face, key: String(place + 1) }),
    }));
    const knocked = round.knocker === seat ? ["knocked"] : [];
    const badges = isHidden ? knocked : [...knocked, `worth ${handValue(cards, rules)}`];
    const plate = { total: lives(Math.max(0, rules.lives - round.total(seat))), badges };
    return {
      columns,
      spots,
      plate,
      tags: isHidden ? believed && tagsFor(believed, truth, small) : undefined,
    };
  });
  const flights = flightsOf(sight, round, handOf(sight.seat));
  return { ...scene, sheet: round.sheet("Lost"), chapter: `Round ${round.number}`, flights };
}

function showdown(sight: ScatSight, round: Round): Scene {
  const handOf = (seat: Seat): Card[] =>
    arranged(
      round.events.flatMap((event) => (event.kind === "reveal" && event.actor === seat ? event.card : [])),
    );
  const worthOf = (seat: Seat): number => handValue(handOf(seat), sight.rules);
  return {
    ...table(sight, round, handOf, piles(undefined, round.topDiscard)),
    headline: explainRound(round, worthOf, sight.names, sight.rules),
  };
}

function matchResult({ result, names }: ScatSight): string | undefined {
  if (result === null || result.winner === null) return undefined;
  const { winner, scores } = result;
  const won = `${names[winner]} won the match, with ${lives(scores[winner])} lost`;
  return scores.length === 2 ? `${won} against ${scores[1 - winner]}.` : `${won}.`;
}

function inPlay(sight: ScatSight, round: Round): Scene {
  const { view } = sight;
  // The card that an opponent took goes out of sight in their hand, as it would at a real table.
  const handOf = (seat: Seat): Card[] =>
    seat === sight.seat
      ? arranged(view.hand, view.drawn)
      : filled(HAND_SIZE + Number(sight.toMove === seat && view.drawn !== NO_CARD), HIDDEN);
  const headline = view.mustDiscard ? "Tap a card to discard it." : drawPrompt(view.lastTurn);
  return { ...table(sight, round, handOf, piles(view.stockSize, view.topDiscard)), headline };
}

export const scatScene: ScenePart<typeof scat> = {
  ...duelScene({ inPlay, showdown, result: matchResult }),
  isOut: ({ view, seat, rules }) => view.totals[seat] >= rules.lives,
  rules: scatRules,
  keys: [
    ["S", "stock"],
    ["D", "discard"],
    ["1–4", "card"],
    ["K", "knock or stand"],
  ],
  emblem: ["TH", "QH", "AH"],
  positionFields: scatFields,
};
