// A small host game: one match between the bot and a stand-in for your player. Run it with `node example.mjs`.
import { createBot, levels, restoreBot } from "./ai.mjs";

const SLOTS = 4;
const [level] = Object.values(levels);
const { rules } = level;
const other = { bot: "player", player: "bot" };
let bot = createBot(level.name);

function shuffled(cards) {
  return cards
    .map((card) => [Math.random(), card])
    .sort((a, b) => a[0] - b[0])
    .map(([, card]) => card);
}

function playRound(starter) {
  const deck = [..."23456789TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const stock = shuffled([...deck, ...Array(rules.jokers).fill("XX")]);
  const cards = { bot: stock.splice(0, SLOTS), player: stock.splice(0, SLOTS) };
  const faceUp = { bot: new Set(), player: new Set() };
  const discards = [stock.pop()];
  bot.tell({
    event: "deal",
    botStarts: starter === "bot",
    cards: SLOTS === 4 ? cards.bot.slice(2) : [],
    discard: discards[0],
  });

  // Your game would ask its player here. The stand-in's move is passed in.
  const moveOf = (by, standIn) => (by === "bot" ? bot.choose() : standIn);
  const slotOf = (move) => Number(move.at(-1)) - 1;

  for (const by of SLOTS === 6 ? [starter, starter, other[starter], other[starter]] : []) {
    const move = moveOf(by, `flip${faceUp[by].size + 1}`);
    faceUp[by].add(slotOf(move));
    bot.tell({ event: "move", by, move, card: cards[by][slotOf(move)] });
  }

  /** Returns whether the turn brings the round to its end. */
  function takeTurn(by, turn) {
    const draw = moveOf(by, "stock");
    if (draw === "stock" && stock.length === 0)
      stock.push(...shuffled(discards.splice(0, discards.length - 1)));
    const card = draw === "knock" ? undefined : (draw === "stock" ? stock : discards).pop();
    bot.tell({ event: "move", by, move: draw, card });
    if (draw === "knock") return true;

    const move = moveOf(by, "A234KX".includes(card[0]) ? `put${(turn % SLOTS) + 1}` : "drop");
    const replaced = move === "drop" ? undefined : cards[by].splice(slotOf(move), 1, card)[0];
    discards.push(replaced ?? card);
    if (replaced && SLOTS === 6) faceUp[by].add(slotOf(move));
    bot.tell({ event: "move", by, move, card, replaced });
    return faceUp[by].size === SLOTS;
  }

  for (let turn = 1, by = starter, isLast = false; turn <= rules.turnLimit; turn++, by = other[by]) {
    const goesOut = takeTurn(by, turn);
    if (isLast || (goesOut && SLOTS === 6 && !rules.lastTurn)) break;
    isLast = goesOut;
  }
  bot.tell({ event: "end", ...cards });
  console.log(`bot ${cards.bot.join(" ")} | player ${cards.player.join(" ")} | totals`, bot.totals);
}

for (let starter = "player"; !bot.over; starter = other[starter]) {
  playRound(starter);
  // A game can be saved at any point, and the bot carries on as if nothing had happened.
  bot = restoreBot(JSON.stringify(bot.save()));
}
console.log(`The match against "${level.name}" is over.`);
