import { HIDDEN, standardDeck } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { Game } from "../../../core/game.js";
import { formatCards } from "../../../core/notation.js";
import type { Hands } from "../../duel/rules/memory.js";
import { formatDuelMove } from "../../duel/rules/moves.js";
import { drawPiles } from "../../duel/rules/view.js";
import { ScatPositions } from "./positions.js";
import { HAND_SIZE, handValue } from "./scoring.js";
import { ScatState } from "./state.js";
import { type ScatRules, scatSwitches } from "./switches.js";
import { describeScatView, type ScatView } from "./view.js";

function drawTable(state: ScatState): string[] {
  const hands = state.hands.map((hand, seat) => {
    const cards = hand.list();
    if (!state.isIn(seat)) return `seat ${seat + 1} (losses ${state.score(seat)}): out`;
    const worth = cards.includes(HIDDEN) ? "?" : handValue(cards, state.rules);
    return `seat ${seat + 1} (losses ${state.score(seat)}): ${formatCards(cards).padEnd(11)}   worth ${worth}`;
  });
  return [drawPiles(state.view(state.seat)), ...hands];
}

export interface ScatGame extends Game<ScatRules, ScatView, ScatState> {
  readonly hands: Hands;
  positions(rules: ScatRules): ScatPositions;
}

export const scat: ScatGame = {
  name: "scat",
  title: "Scat",
  about: "Players draw towards 31 in one suit, and knock when they think they are ahead.",
  seats: 2,
  seatsUnder: (rules) => rules.players,
  better: "lower",
  scoreLabel: "Losses in a match (lower is better)",
  switches: scatSwitches,
  deckNote: "it has no jokers",
  fewestCards: (rules: ScatRules) => rules.players * HAND_SIZE + 1,
  deck: standardDeck,
  create: (rules) => new ScatState(rules),
  hands: {
    size: HAND_SIZE,
    slotted: false,
    firstPeeked: 0,
    mineInSight: true,
    theirsInSight: false,
    neighbours: [],
  },
  positions: (rules) => new ScatPositions(scat, rules),
  formatMove: formatDuelMove,
  describe: describeScatView,
  drawTable,
  scoreCards(cards, rules) {
    if (cards.length === HAND_SIZE) return handValue(cards, rules);
    throw new InputError(`a Scat hand has ${HAND_SIZE} cards, not ${cards.length}.`);
  },
};
