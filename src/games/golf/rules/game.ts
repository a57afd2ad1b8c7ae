import { InputError } from "../../../core/errors.js";
import type { Game } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import type { Hands } from "../../duel/rules/memory.js";
import { formatDuelMove } from "../../duel/rules/moves.js";
import { drawPiles } from "../../duel/rules/view.js";
import type { Layout } from "./layout.js";
import { GolfPositions } from "./positions.js";
import { GolfScorer } from "./scorer.js";
import { GolfState } from "./state.js";
import {
  FIRST_NEAR_SLOT,
  type GolfRules,
  golf4Switches,
  golf6Switches,
  golfDeck,
  type Slots,
} from "./switches.js";
import { describeGolfView, type GolfView } from "./view.js";

export interface GolfGame extends Game<GolfRules, GolfView, GolfState> {
  readonly slots: Slots;
  readonly hands: Hands;
  positions(rules: GolfRules): GolfPositions;
}

const SQUARE: Hands = {
  size: 4,
  slotted: true,
  firstPeeked: FIRST_NEAR_SLOT,
  mineInSight: false,
  theirsInSight: false,
  neighbours: [
    [0, 1],
    [2, 3],
    [0, 2],
    [1, 3],
  ],
};
const COLUMNS: Hands = {
  size: 6,
  slotted: true,
  firstPeeked: 6,
  mineInSight: true,
  theirsInSight: true,
  neighbours: [],
};

/** A face-down card is drawn in brackets. */
function drawRow(layout: Layout, from: number, to: number): string {
  const cards = Array.from(layout.cards, (card, slot) =>
    layout.isFaceDown(slot) ? `[${formatCard(card)}]` : ` ${formatCard(card)} `,
  );
  return cards.slice(from, to).join("").padEnd(22);
}

function drawTable(state: GolfState): string[] {
  const { layouts, slots } = state;
  const lines = [
    drawPiles(state.view(state.seat)),
    layouts.map((_, seat) => `seat ${seat + 1} (total ${state.score(seat)})`.padEnd(22)).join(""),
    layouts.map((layout) => drawRow(layout, 0, slots / 2)).join(""),
    layouts.map((layout) => drawRow(layout, slots / 2, slots)).join(""),
  ];
  return lines.map((line) => line.trimEnd());
}

function golf(slots: Slots, details: Pick<GolfGame, "name" | "title" | "about" | "switches">): GolfGame {
  const game: GolfGame = {
    ...details,
    slots,
    hands: slots === 4 ? SQUARE : COLUMNS,
    seats: 2,
    seatsUnder: (rules) => rules.players,
    better: "lower",
    scoreLabel: "Points in a match (lower is better)",
    deckNote: "the `jokers` switch sets how many jokers it has",
    fewestCards: (rules: GolfRules) => rules.players * slots + 1,
    deck: golfDeck,
    create: (rules) => new GolfState(slots, rules),
    positions: (rules) => new GolfPositions(game, slots, rules),
    formatMove: formatDuelMove,
    describe: describeGolfView,
    drawTable,
    scoreCards(cards, rules) {
      if (cards.length === slots) return new GolfScorer(slots, rules).score(cards);
      throw new InputError(
        `a ${details.name} layout has ${slots} cards, in slot order, not ${cards.length}.`,
      );
    },
  };
  return game;
}

export const golf4 = /* @__PURE__ */ golf(4, {
  name: "golf4",
  title: "Four-card Golf",
  about: "Players swap four face-down cards from memory, and knock when they think theirs are low.",
  switches: golf4Switches,
});

export const golf6 = /* @__PURE__ */ golf(6, {
  name: "golf6",
  title: "Six-card Golf",
  about: "Players turn up and swap six cards, pairing columns for the lowest total.",
  switches: golf6Switches,
});
