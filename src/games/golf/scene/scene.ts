// Golf on the table: the layouts, with the stock, the discards and the card in hand between them.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Seat } from "../../../core/game.js";
import {
  type Area,
  FACE_DOWN,
  type Face,
  type Place,
  type Scene,
  type ScenePart,
  type Sight,
  type Spot,
  type Still,
  type Tag,
} from "../../../core/kit/scene.js";
import { cardOrNull, formatCard } from "../../../core/notation.js";
import { JOKER_FACE, points, rankText } from "../../../core/wording.js";
import { DROP, KNOCK } from "../../duel/rules/moves.js";
import { keyFor } from "../../duel/rules/position-notation.js";
import { PILES, piles, Round } from "../../duel/scene/round.js";
import { drawPrompt, nameDuelMove } from "../../duel/scene/words.js";
import type { GolfGame } from "../rules/game.js";
import { GolfScorer } from "../rules/scorer.js";
import type { Slots } from "../rules/switches.js";
import { golfFields, golfRules } from "./words.js";

type GolfSight = Sight<GolfGame>;

const IN_HAND = "In hand";

function slotName(slot: number): string {
  return `Slot ${slot + 1}`;
}

/** Suits play no part in Golf, so a belief is right if its rank is. */
function tagFor(belief: Face, truth: Face | undefined): Tag {
  const rank = (face: Face): string => (face === JOKER_FACE ? "Jkr" : rankText(face));
  if (belief === FACE_DOWN) return { text: "?" };
  if (truth === undefined) return { text: rank(belief), tone: "right" };
  if (rank(belief) === rank(truth)) return { text: `${rank(belief)} ✓`, tone: "right" };
  return { text: `${rank(belief)}, is ${rank(truth)}`, tone: "wrong" };
}

function layoutArea(
  sight: GolfSight,
  round: Round,
  seat: Seat,
  cards: readonly Card[],
  small: boolean,
): Area {
  const { view, rules, state, remembered } = sight;
  const isMine = seat === sight.seat;
  const believed = remembered?.[isMine ? "mine" : keyFor("theirs", view.opponents.indexOf(seat))] as
    | readonly Face[]
    | undefined;
  const spots = cards.map((card, slot): Spot => {
    const spot = {
      name: slotName(slot),
      face: formatCard(card),
      caption: small ? undefined : String(slot + 1),
    };
    const move = isMine && {
      move: `${view.phase === "flip" ? "flip" : "put"}${slot + 1}`,
      key: spot.caption,
    };
    if (card !== HIDDEN) return { ...spot, ...move };
    const truth = state && formatCard(state.layouts[seat].cards[slot]);
    // In six-card Golf every card that was ever seen still lies face up.
    const tag = believed !== undefined && cards.length === 4 ? tagFor(believed[slot], truth) : undefined;
    return { ...spot, ...move, truth, tag };
  });
  // Once the round is scored it is the figure on the sheet, a knocker's penalty included.
  const score = cards.includes(HIDDEN)
    ? undefined
    : (round.scores?.[seat] ?? new GolfScorer(cards.length as Slots, rules).score(cards));
  const knocked = round.knocker === seat ? ["knocked"] : [];
  return {
    name: sight.names[seat],
    spots,
    small,
    columns: cards.length / 2,
    plate: {
      total: `${points(round.total(seat))} total`,
      toMove: sight.toMove === seat,
      badges: score === undefined ? knocked : [`scores ${points(score)}`],
    },
  };
}

function flightsOf(sight: GolfSight, round: Round): Scene["flights"] {
  const [stock, discard, inHand] = ["Stock", "Discard", IN_HAND].map((name): Place => [PILES, name]);
  return round.latest.flatMap((event): [Place, Place][] => {
    const slot: Place = [sight.names[event.actor], slotName(event.slot)];
    if (event.kind === "stock") return [[stock, inHand]];
    if (event.kind === "take") return [[discard, inHand]];
    if (event.kind === "discard") return [[inHand, discard]];
    if (event.kind !== "put") return [];
    return [
      [inHand, slot],
      [slot, discard],
    ];
  });
}

function table(
  sight: GolfSight,
  round: Round,
  layoutOf: (seat: Seat) => readonly Card[],
  middle: Area,
): Scene {
  return {
    ...round.around(middle, (seat, small) => layoutArea(sight, round, seat, layoutOf(seat), small)),
    sheet: round.sheet("Total", sight.rules.rounds),
    chapter: `Round ${round.number} of ${sight.rules.rounds}`,
    flights: flightsOf(sight, round),
  };
}

/** The table with nobody to move, where each slot shows the card of its last event of these `kinds`. */
function frozen(sight: GolfSight, round: Round, kinds: readonly string[]): Scene {
  const shows = (seat: Seat, slot: number) => (event: GameEvent) =>
    kinds.includes(event.kind) && event.slot === slot && event.actor === seat;
  const layoutOf = (seat: Seat): Card[] =>
    sight.view.mine.map((_, slot) => round.events.findLast(shows(seat, slot))?.card ?? HIDDEN);
  const stockSize = round.scores === undefined ? sight.view.stockSize : undefined;
  const middle = piles(stockSize, round.topDiscard, "take", { name: IN_HAND, face: null, caption: IN_HAND });
  return table({ ...sight, toMove: null, remembered: undefined }, round, layoutOf, middle);
}

function showdown(sight: GolfSight, round: Round, scores: readonly number[]): Scene {
  const { names, rules } = sight;
  const scene = frozen(sight, round, ["flip", "put", "reveal"]);
  const listed = round.seats.map((each) => `${names[each]} ${points(scores[each])}`).join(", ");
  const { knocker } = round;
  const penalty = rules.knockPenalty ?? 0;
  // The penalty only adds to a score, so a knocker who paid it is still not the lowest.
  const paid =
    knocker !== undefined &&
    penalty > 0 &&
    scores.some((score, seat) => seat !== knocker && score <= scores[knocker]);
  const lowest = scores.length === 2 ? "lower" : "lowest";
  const why = paid ? ` ${names[knocker]} knocked without being ${lowest}, which cost ${penalty} more.` : "";
  return { ...scene, news: scene.news + why, headline: `Round ${round.number}: ${listed}.` };
}

function promptFor({ view, legal }: GolfSight): string | undefined {
  if (legal.length === 0) return undefined;
  if (view.phase === "flip") return "Tap a card to turn it up.";
  if (view.phase === "draw") return drawPrompt(view.lastTurn);
  return legal.includes(DROP) ? "Tap a slot, or the discard to drop it." : "Tap a slot to put it in.";
}

function draw(sight: GolfSight): Scene {
  const { view, state } = sight;
  const round = Round.all(sight).at(-1) as Round;
  if (round.scores !== undefined) {
    const scene = showdown(sight, round, round.scores);
    return { ...scene, news: `${scene.news} ${scene.headline}`, headline: undefined };
  }
  const truth = view.drawn === HIDDEN && state ? formatCard(state.view(state.seat).drawn) : undefined;
  const inHand = { name: IN_HAND, face: cardOrNull(view.drawn), caption: IN_HAND, truth };
  const middle = piles(view.stockSize, view.topDiscard, view.drawn === NO_CARD ? "take" : "drop", inHand);
  return {
    ...table(
      sight,
      round,
      (seat) => (seat === sight.seat ? view.mine : view.others[view.opponents.indexOf(seat)]),
      middle,
    ),
    buttons: sight.legal.includes(KNOCK) ? [{ move: "knock", label: "Knock", key: "K" }] : [],
    headline: promptFor(sight),
  };
}

function stills(sight: GolfSight): Still[] {
  return Round.all(sight).flatMap((round): Still[] => {
    const { scores } = round;
    if (round.latest.some(({ kind }) => kind === "peek")) {
      const words = sight.state
        ? { news: `Round ${round.number}: each player looks at their near cards.` }
        : { news: "You see them only this once.", headline: "Remember your near cards." };
      return [{ ...frozen(sight, round, ["peek"]), ...words, proceed: "Hide them" }];
    }
    // The last showdown stays on the table, so nobody needs to be stopped for it.
    if (scores === undefined || round.latest.length === 0 || sight.result !== null) return [];
    return [{ ...showdown(sight, round, scores), proceed: "Next round", shared: true }];
  });
}

export function golfScene(slots: Slots): ScenePart<GolfGame> {
  const knock = slots === 4 ? [["K", "knock"] as const] : [];
  return {
    draw,
    stills,
    nameMove: nameDuelMove,
    rules: (rules) => golfRules(slots, rules),
    keys: [["S", "stock"], ["D", "discard"], [`1–${slots}`, "slot"], ...knock],
    emblem: slots === 4 ? ["??", "KD", "XX"] : ["??", "5C", "5H"],
    positionFields: (rules) => golfFields(slots, rules),
  };
}
