// A small host for Golf. Your game has its own: what matters is where it calls `tell`.
import { game } from "./ai.mjs";
import { DECK, playMatch, shuffled, YOU } from "./match.mjs";

const SLOTS = game === "golf6" ? [0, 1, 2, 3, 4, 5] : [0, 1, 2, 3];
const FACE_UP = SLOTS.length === 6;
const NAMES = { stock: "Draw", take: "Take the discard", knock: "Knock", drop: "Drop", next: "Next round" };
const slotOf = (move) => Number(move.at(-1)) - 1;

export function nameOf(move) {
  return NAMES[move] ?? `${move.startsWith("put") ? "Put in slot" : "Turn up slot"} ${move.at(-1)}`;
}

function* playRound({ rules, names, order, rivals, tell, moveOf }) {
  const deck = [...DECK, ...Array(rules.jokers).fill("XX")];
  const twoDecks = rules.decks === 2 || (rules.decks === "auto" && rules.players >= 5);
  const stock = shuffled(twoDecks ? [...deck, ...deck] : deck);
  const cards = names.map(() => stock.splice(0, SLOTS.length));
  /** By seat, the slots whose cards the player has seen. */
  const known = names.map((_, seat) => new Set(seat === YOU && !FACE_UP ? [2, 3] : []));
  const discards = [stock.pop()];
  let [turn, knocker] = [0];
  const hands = cards.map((layout) => (FACE_UP ? [] : layout.slice(2)));
  tell({ event: "deal", starter: order[0], hands, discard: discards[0] });

  const cardsOf = (seat) => cards[seat].map((card, slot) => (known[seat].has(slot) ? card : "??"));
  const areas = (verb, drawn, remembered = !FACE_UP) => [
    ...rivals().map((seat) => ({
      label: names[seat],
      isRival: true,
      columns: SLOTS.length / 2,
      cards: cardsOf(seat).map((face) => ({ face, remembered })),
    })),
    {
      label: "Stock, discard and card in hand",
      cards: [
        { face: "??", move: "stock" },
        { face: discards.at(-1), move: drawn ? "drop" : "take" },
        { face: drawn },
      ],
    },
    {
      label: "You",
      columns: SLOTS.length / 2,
      cards: cardsOf(YOU).map((face, slot) => ({ face, remembered, move: `${verb}${slot + 1}` })),
    },
  ];
  const ask = (by, verb, legal, more = {}) =>
    moveOf(by, () => ({
      legal,
      areas: areas(verb, more.drawn),
      cardsOf,
      knocker,
      position: { mine: cardsOf(YOU), discards, turn, ...more },
    }));

  function* flip(by, more) {
    const legal = SLOTS.filter((slot) => !known[by].has(slot)).map((slot) => `flip${slot + 1}`);
    const move = yield* ask(by, "flip", legal, more);
    known[by].add(slotOf(move));
    tell({ event: "move", by, move, card: cards[by][slotOf(move)] });
  }

  /** Returns whether the player goes out. */
  function* takeTurn(by) {
    const draw = yield* ask(
      by,
      "",
      FACE_UP || knocker !== undefined ? ["stock", "take"] : ["stock", "take", "knock"],
    );
    if (draw === "stock" && stock.length === 0)
      stock.push(...shuffled(discards.splice(0, discards.length - 1)));
    const took = draw === "take";
    const card = draw === "knock" ? undefined : (took ? discards : stock).pop();
    tell({ event: "move", by, move: draw, card });
    if (draw === "knock") return true;

    const puts = SLOTS.map((slot) => `put${slot + 1}`);
    const move = yield* ask(by, "put", took && !rules.returnDiscard ? puts : [...puts, "drop"], {
      drawn: card,
      took,
    });
    const replaced = move === "drop" ? undefined : cards[by].splice(slotOf(move), 1, card)[0];
    discards.push(replaced ?? card);
    if (replaced) known[by][FACE_UP || took || by === YOU ? "add" : "delete"](slotOf(move));
    tell({ event: "move", by, move, card, replaced });
    if (!replaced && rules.flipOnDrop) yield* flip(by, { dropped: true });
    return FACE_UP && known[by].size === SLOTS.length;
  }

  for (const by of FACE_UP ? order.flatMap((seat) => [seat, seat]) : []) yield* flip(by);
  for (; turn < rules.turnLimit && order[turn % order.length] !== knocker; turn++) {
    const by = order[turn % order.length];
    if (!(yield* takeTurn(by))) continue;
    if (FACE_UP && !rules.lastTurn) break;
    knocker ??= by;
  }
  tell({ event: "end", hands: cards });
  known.fill(new Set(SLOTS));
  return areas("", undefined, false);
}

export const play = (level) => playMatch(level, playRound);
