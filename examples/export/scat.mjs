// A small host for Scat. Your game has its own: what matters is where it calls `tell`.
import { DECK, other, playMatch, shuffled } from "./match.mjs";

const NAMES = { stock: "Draw", take: "Take the discard", knock: "Knock", stand: "Stand", next: "Next round" };

export function nameOf(move) {
  return NAMES[move] ?? `Discard ${move}`;
}

function isThirtyOne(hand) {
  const points = hand.reduce((sum, [rank]) => sum + (rank === "A" ? 11 : "TJQK".includes(rank) ? 10 : 0), 0);
  return points === 31 && hand.every((card) => card[1] === hand[0][1]);
}

function* playRound({ rules, starter, tell, moveOf }) {
  const stock = shuffled(DECK);
  const hands = { bot: stock.splice(0, 3), player: stock.splice(0, 3) };
  const discards = [stock.pop()];
  const taken = new Set();
  const now = { turn: 0, lastTurn: false };
  tell({
    event: "deal",
    botStarts: starter === "bot",
    cards: hands.bot,
    player: hands.player,
    discard: discards[0],
  });

  const areas = (botFaces) => [
    { label: "Bot", cards: botFaces },
    {
      label: "Stock and discard",
      cards: [
        { face: "??", move: "stock" },
        { face: discards.at(-1), move: "take" },
      ],
    },
    { label: "You", cards: hands.player.map((face) => ({ face, move: face })) },
  ];
  const ask = (by, legal, more = {}) =>
    moveOf(by, () => {
      const theirs = hands.bot.filter((card) => taken.has(card));
      return {
        legal,
        areas: areas([...theirs, "??", "??", "??"].slice(0, 3).map((face) => ({ face, remembered: true }))),
        position: { hand: hands.player, theirs, discards, ...now, ...more },
      };
    });

  const goesOn = () => stock.length > 0 && !isThirtyOne(hands.bot) && !isThirtyOne(hands.player);
  for (let by = starter; now.turn < rules.turnLimit && goesOn(); now.turn++, by = other[by]) {
    const move = yield* ask(by, ["stock", "take", now.lastTurn ? "stand" : "knock"]);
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
    if (now.lastTurn) break;
    now.lastTurn = move === "knock";
  }
  tell({ event: "end", ...hands });
  return areas(hands.bot.map((face) => ({ face })));
}

export const play = (level) => playMatch(level, playRound);
