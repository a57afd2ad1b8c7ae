// A small host for Golf. Your game has its own: what matters is where it calls `tell`.
import { game } from "./ai.mjs";
import { DECK, other, playMatch, shuffled } from "./match.mjs";

const SLOTS = game === "golf6" ? [0, 1, 2, 3, 4, 5] : [0, 1, 2, 3];
const FACE_UP = SLOTS.length === 6;
const NAMES = { stock: "Draw", take: "Take the discard", knock: "Knock", drop: "Drop", next: "Next round" };
const slotOf = (move) => Number(move.at(-1)) - 1;

export function nameOf(move) {
  return NAMES[move] ?? `${move.startsWith("put") ? "Put in slot" : "Turn up slot"} ${move.at(-1)}`;
}

function* playRound({ rules, starter, tell, moveOf }) {
  const stock = shuffled([...DECK, ...Array(rules.jokers).fill("XX")]);
  const cards = { bot: stock.splice(0, SLOTS.length), player: stock.splice(0, SLOTS.length) };
  /** The slots whose cards the player has seen. */
  const known = { bot: new Set(), player: new Set(FACE_UP ? [] : [2, 3]) };
  const discards = [stock.pop()];
  const now = { turn: 0, lastTurn: false };
  const peeked = (side) => (FACE_UP ? [] : cards[side].slice(2));
  tell({
    event: "deal",
    botStarts: starter === "bot",
    cards: peeked("bot"),
    player: peeked("player"),
    discard: discards[0],
  });

  const faces = (side) => cards[side].map((card, slot) => (known[side].has(slot) ? card : "??"));
  const areas = (verb, drawn, remembered = !FACE_UP) => [
    { label: "Bot", columns: SLOTS.length / 2, cards: faces("bot").map((face) => ({ face, remembered })) },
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
      cards: faces("player").map((face, slot) => ({ face, remembered, move: `${verb}${slot + 1}` })),
    },
  ];
  const ask = (by, verb, legal, more = {}) =>
    moveOf(by, () => ({
      legal,
      areas: areas(verb, more.drawn),
      position: { mine: faces("player"), theirs: faces("bot"), discards, ...now, ...more },
    }));

  function* flip(by, more) {
    const legal = SLOTS.filter((slot) => !known[by].has(slot)).map((slot) => `flip${slot + 1}`);
    const move = yield* ask(by, "flip", legal, more);
    known[by].add(slotOf(move));
    tell({ event: "move", by, move, card: cards[by][slotOf(move)] });
  }

  /** Returns whether the player goes out. */
  function* takeTurn(by) {
    const draw = yield* ask(by, "", FACE_UP || now.lastTurn ? ["stock", "take"] : ["stock", "take", "knock"]);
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
    if (replaced) known[by][FACE_UP || took || by === "player" ? "add" : "delete"](slotOf(move));
    tell({ event: "move", by, move, card, replaced });
    if (!replaced && rules.flipOnDrop) yield* flip(by, { dropped: true });
    return FACE_UP && known[by].size === SLOTS.length;
  }

  for (const by of FACE_UP ? [starter, starter, other[starter], other[starter]] : []) yield* flip(by);
  for (let by = starter; now.turn < rules.turnLimit; now.turn++, by = other[by]) {
    const goesOut = yield* takeTurn(by);
    if (now.lastTurn || (goesOut && FACE_UP && !rules.lastTurn)) break;
    now.lastTurn = goesOut;
  }
  tell({ event: "end", ...cards });
  known.bot = known.player = new Set(SLOTS);
  return areas("", undefined, false);
}

export const play = (level) => playMatch(level, playRound);
