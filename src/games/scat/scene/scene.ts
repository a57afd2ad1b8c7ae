// Scat on the table: the hands, with the stock and the discards between them.
import { type Card, HIDDEN, NO_CARD, suitOf } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import {
  type Area,
  FACE_DOWN,
  type Face,
  type Place,
  type Scene,
  type ScenePart,
  type Sight,
  type Still,
  type Tag,
} from "../../../core/kit/scene.js";
import { filled } from "../../../core/lists.js";
import { formatCard, parseCard } from "../../../core/notation.js";
import { capitalized, shortName } from "../../../core/wording.js";
import { formatDuelMove, KNOCK, STAND } from "../../duel/rules/moves.js";
import { keyFor } from "../../duel/rules/position-notation.js";
import { PILES, piles, Round } from "../../duel/scene/round.js";
import { drawPrompt, nameDuelMove } from "../../duel/scene/words.js";
import type { scat } from "../rules/game.js";
import { HAND_SIZE, handValue } from "../rules/scoring.js";
import { explainRound, scatFields, scatRules } from "./words.js";

type ScatSight = Sight<typeof scat>;

/** With its suits together, which is easiest to add up. A card just drawn stays at the end. */
function arranged(hand: readonly Card[], drawn = NO_CARD): Card[] {
  return hand.toSorted((a, b) => Number(a === drawn) - Number(b === drawn) || suitOf(a) - suitOf(b) || b - a);
}

function cardName(place: number): string {
  return `Card ${place + 1}`;
}

/** A hand has no slots, so what is remembered of an opponent's is a list. */
function tagsFor(believed: readonly Face[], truth: readonly Face[] | undefined, small: boolean): Tag[] {
  const known = believed.filter((face) => face !== FACE_DOWN);
  if (known.length === 0) return small ? [] : [{ text: "No card of this hand is remembered" }];
  const [holds, wrong] = small ? ["", " ✗"] : ["holds ", ": wrong"];
  return known.map((face) =>
    truth === undefined || truth.includes(face) || truth.includes(FACE_DOWN)
      ? { text: holds + shortName(face) + (truth ? " ✓" : ""), tone: "right" }
      : { text: holds + shortName(face) + wrong, tone: "wrong" },
  );
}

function handArea(sight: ScatSight, round: Round, seat: Seat, cards: readonly Card[], small: boolean): Area {
  const area = { name: sight.names[seat], columns: HAND_SIZE + 1, small };
  if (!round.playing.includes(seat)) return { ...area, spots: [], plate: { total: "out" } };
  const isHidden = cards.includes(HIDDEN);
  const truth = isHidden
    ? sight.state && arranged(sight.state.hands[seat].list()).map(formatCard)
    : undefined;
  const key = keyFor("theirs", sight.view.opponents.indexOf(seat));
  const believed = isHidden ? (sight.remembered?.[key] as readonly Face[] | undefined) : undefined;
  const lives = Math.max(0, sight.rules.lives - round.total(seat));
  const knocked = round.knocker === seat ? ["knocked"] : [];
  return {
    ...area,
    spots: cards.map(formatCard).map((face, place) => ({
      name: cardName(place),
      face,
      truth: truth?.[place],
      ...(seat === sight.seat && { move: face, key: String(place + 1) }),
    })),
    plate: {
      total: `${lives} ${lives === 1 ? "life" : "lives"}`,
      toMove: sight.toMove === seat && round.scores === undefined,
      badges: isHidden ? knocked : [...knocked, `worth ${handValue(cards, sight.rules)}`],
    },
    tags: believed && tagsFor(believed, truth, small),
  };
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
  return {
    ...round.around(middle, (seat, small) => handArea(sight, round, seat, handOf(seat), small)),
    sheet: round.sheet("Lost"),
    chapter: `Round ${round.number}`,
    flights: flightsOf(sight, round, handOf(sight.seat)),
  };
}

function showdown(sight: ScatSight, round: Round): Scene {
  const handOf = (seat: Seat): Card[] =>
    arranged(
      round.events.flatMap((event) => (event.kind === "reveal" && event.actor === seat ? event.card : [])),
    );
  const worthOf = (seat: Seat): number => handValue(handOf(seat), sight.rules);
  return {
    ...table(sight, round, handOf, piles(undefined, round.topDiscard, "take")),
    headline: explainRound(round, worthOf, sight.names, sight.rules),
  };
}

function matchResult({ result, names }: ScatSight): string | undefined {
  if (result === null || result.winner === null) return undefined;
  const { winner, scores } = result;
  const won = `${names[winner]} won the match, with ${scores[winner]} ${scores[winner] === 1 ? "life" : "lives"} lost`;
  return scores.length === 2 ? `${won} against ${scores[1 - winner]}.` : `${won}.`;
}

function draw(sight: ScatSight): Scene {
  const { view, legal } = sight;
  const round = Round.all(sight).at(-1) as Round;
  if (round.scores !== undefined) {
    const scene = showdown(sight, round);
    return { ...scene, news: scene.headline, headline: matchResult(sight) };
  }
  // The card that an opponent took goes out of sight in their hand, as it would at a real table.
  const handOf = (seat: Seat): Card[] =>
    seat === sight.seat
      ? arranged(view.hand, view.drawn)
      : filled(HAND_SIZE + Number(sight.toMove === seat && view.drawn !== NO_CARD), HIDDEN);
  const prompt = view.mustDiscard ? "Tap a card to discard it." : drawPrompt(view.lastTurn);
  return {
    ...table(sight, round, handOf, piles(view.stockSize, view.topDiscard, "take")),
    buttons: legal
      .filter((move) => move === KNOCK || move === STAND)
      .map(formatDuelMove)
      .map((move) => ({ move, label: capitalized(move), key: "K" })),
    headline: legal.length === 0 ? undefined : prompt,
  };
}

function stills(sight: ScatSight): Still[] {
  // The last round is either still in play, or its showdown stays on the table.
  const ended = Round.all(sight)
    .slice(0, -1)
    .filter(({ latest }) => latest.length > 0);
  return ended.map((round) => ({ ...showdown(sight, round), proceed: "Next round", shared: true }));
}

export const scatScene: ScenePart<typeof scat> = {
  draw,
  stills,
  isOut: ({ view, seat, rules }) => view.totals[seat] >= rules.lives,
  nameMove: nameDuelMove,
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
