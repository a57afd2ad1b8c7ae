// Golf on the table: the layouts, with the stock, the discards and the card in hand between them.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import type {
  Area,
  Face,
  Place,
  Scene,
  ScenePart,
  Sight,
  Spot,
  Still,
  Tag,
} from "../../../core/kit/scene.js";
import { cardOrNull, formatCard } from "../../../core/notation.js";
import { JOKER_FACE, points, rankText } from "../../../core/wording.js";
import { DROP } from "../../duel/rules/moves.js";
import { Round } from "../../duel/scene/round.js";
import { around, duelScene, PILES, piles } from "../../duel/scene/scene.js";
import { drawPrompt } from "../../duel/scene/words.js";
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
  if (belief === formatCard(HIDDEN)) return { text: "?" };
  if (truth === undefined) return { text: rank(belief), tone: "right" };
  if (rank(belief) === rank(truth)) return { text: `${rank(belief)} ✓`, tone: "right" };
  return { text: `${rank(belief)}, is ${rank(truth)}`, tone: "wrong" };
}

function slotSpot(
  { view, state, seat: viewer }: GolfSight,
  seat: Seat,
  slot: number,
  card: Card,
  belief?: Face,
): Spot {
  const move = { move: `${view.phase === "flip" ? "flip" : "put"}${slot + 1}`, key: String(slot + 1) };
  const spot = { name: slotName(slot), face: formatCard(card), ...(seat === viewer && move) };
  if (card !== HIDDEN) return spot;
  const truth = state && formatCard(state.layouts[seat].cards[slot]);
  // In six-card Golf every card that was ever seen still lies face up.
  return {
    ...spot,
    truth,
    tag: belief !== undefined && view.mine.length === 4 ? tagFor(belief, truth) : undefined,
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
  const { rules } = sight;
  const scene = around(sight, round, middle, (seat, small, believed) => {
    const cards = layoutOf(seat);
    const spots = cards.map((card, slot) => ({
      ...slotSpot(sight, seat, slot, card, believed?.[slot]),
      caption: small ? undefined : String(slot + 1),
    }));
    // Once the round is scored it is the figure on the sheet, a knocker's penalty included.
    const score = () => round.scores?.[seat] ?? new GolfScorer(cards.length as Slots, rules).score(cards);
    const knocked = round.knocker === seat ? ["knocked"] : [];
    const badges = cards.includes(HIDDEN) ? knocked : [`scores ${points(score())}`];
    return {
      spots,
      columns: cards.length / 2,
      plate: { total: `${points(round.total(seat))} total`, badges },
    };
  });
  const chapter = `Round ${round.number} of ${rules.rounds}`;
  return { ...scene, sheet: round.sheet("Total", rules.rounds), chapter, flights: flightsOf(sight, round) };
}

/** The table with nobody to move, where each slot shows the card of its last event of these `kinds`. */
function frozen(sight: GolfSight, round: Round, kinds: readonly string[]): Scene {
  const shown = round.events.filter(({ kind }) => kinds.includes(kind));
  const layoutOf = (seat: Seat): Card[] =>
    sight.view.mine.map(
      (_, slot) => shown.findLast((it) => it.slot === slot && it.actor === seat)?.card ?? HIDDEN,
    );
  const stockSize = round.scores === undefined ? sight.view.stockSize : undefined;
  const middle = piles(stockSize, round.topDiscard, "take", { name: IN_HAND, face: null, caption: IN_HAND });
  return table({ ...sight, toMove: null, remembered: undefined }, round, layoutOf, middle);
}

function showdown(sight: GolfSight, round: Round): Scene {
  const { names, rules } = sight;
  const { knocker, scores = [] } = round;
  const scene = frozen(sight, round, ["flip", "put", "reveal"]);
  const listed = round.seats.map((each) => `${names[each]} ${points(scores[each])}`).join(", ");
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

function promptFor({ view, legal }: GolfSight): string {
  if (view.phase === "flip") return "Tap a card to turn it up.";
  if (view.phase === "draw") return drawPrompt(view.lastTurn);
  return legal.includes(DROP) ? "Tap a slot, or the discard to drop it." : "Tap a slot to put it in.";
}

function inPlay(sight: GolfSight, round: Round): Scene {
  const { view, state } = sight;
  const truth = view.drawn === HIDDEN && state ? formatCard(state.view(state.seat).drawn) : undefined;
  const inHand = { name: IN_HAND, face: cardOrNull(view.drawn), caption: IN_HAND, truth };
  const middle = piles(view.stockSize, view.topDiscard, view.drawn === NO_CARD ? "take" : "drop", inHand);
  const layoutOf = (seat: Seat) =>
    seat === sight.seat ? view.mine : view.others[view.opponents.indexOf(seat)];
  return { ...table(sight, round, layoutOf, middle), headline: promptFor(sight) };
}

/** The one look at the near cards of four. */
function peek(sight: GolfSight): Still[] {
  if (!sight.history.at(-1)?.events.some(({ kind }) => kind === "peek")) return [];
  const round = Round.all(sight).at(-1) as Round;
  const words = sight.state
    ? { news: `Round ${round.number}: each player looks at their near cards.` }
    : { news: "You see them only this once.", headline: "Remember your near cards." };
  return [{ ...frozen(sight, round, ["peek"]), ...words, proceed: "Hide them" }];
}

export function golfScene(slots: Slots): ScenePart<GolfGame> {
  const common = duelScene({ inPlay, showdown });
  const knock = slots === 4 ? [["K", "knock"] as const] : [];
  return {
    ...common,
    stills: (sight) => [...common.stills(sight), ...peek(sight)],
    rules: (rules) => golfRules(slots, rules),
    keys: [["S", "stock"], ["D", "discard"], [`1–${slots}`, "slot"], ...knock],
    emblem: slots === 4 ? ["??", "KD", "XX"] : ["??", "5C", "5H"],
    positionFields: (rules) => golfFields(slots, rules),
  };
}
