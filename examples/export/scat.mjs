// A small host for Scat. Your game has its own: what matters is where it calls `tell`.
import { DECK, playMatch, shuffled, YOU } from "./match.mjs";

const NAMES = { stock: "Draw", take: "Take the discard", knock: "Knock", stand: "Stand", next: "Next round" };

export function nameOf(move) {
  return NAMES[move] ?? `Discard ${move}`;
}

function isThirtyOne(hand) {
  const points = hand.reduce((sum, [rank]) => sum + (rank === "A" ? 11 : "TJQK".includes(rank) ? 10 : 0), 0);
  return points === 31 && hand.every((card) => card[1] === hand[0][1]);
}

function* playRound({ rules, names, order, rivals, tell, moveOf }) {
  const stock = shuffled(DECK);
  const hands = names.map((_, seat) => (order.includes(seat) ? stock.splice(0, 3) : null));
  const discards = [stock.pop()];
  /** The cards that were taken in plain sight. */
  const taken = new Set();
  let [turn, knocker] = [0];
  tell({ event: "deal", starter: order[0], hands, discard: discards[0] });

  const cardsOf = (seat) => hands[seat].filter((card) => taken.has(card));
  const areas = (facesOf, remembered) => [
    ...rivals().map((seat) => ({
      label: names[seat],
      isRival: true,
      cards: facesOf(seat).map((face) => ({ face, remembered })),
    })),
    {
      label: "Stock and discard",
      cards: [
        { face: "??", move: "stock" },
        { face: discards.at(-1), move: "take" },
      ],
    },
    {
      label: hands[YOU] ? "You" : "You are out",
      cards: (hands[YOU] ?? []).map((face) => ({ face, move: face })),
    },
  ];
  const ask = (by, legal, more = {}) =>
    moveOf(by, () => ({
      legal,
      areas: areas((seat) => [...cardsOf(seat), "??", "??", "??"].slice(0, 3), true),
      cardsOf,
      knocker,
      position: { hand: hands[YOU], discards, turn, ...more },
    }));

  const goesOn = () => stock.length > 0 && !order.some((seat) => isThirtyOne(hands[seat]));
  for (; turn < rules.turnLimit && order[turn % order.length] !== knocker && goesOn(); turn++) {
    const by = order[turn % order.length];
    const move = yield* ask(by, ["stock", "take", knocker === undefined ? "knock" : "stand"]);
    const card = { stock, take: discards }[move]?.pop();
    tell({ event: "move", by, move, card });
    if (card) {
      const legal = move === "take" ? [...hands[by]] : [...hands[by], card];
      if (move === "take") taken.add(card);
      hands[by].push(card);
      discards.push(yield* ask(by, legal, move === "take" ? { took: card } : { drawn: card }));
      hands[by] = hands[by].filter((held) => held !== discards.at(-1));
      tell({ event: "move", by, move: discards.at(-1) });
    }
    if (move === "knock") knocker = by;
  }
  tell({ event: "end", hands });
  return areas((seat) => hands[seat], false);
}

export const play = (level) => playMatch(level, playRound);
