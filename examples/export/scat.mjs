// A small host game: one match between the bot and a stand-in for your player. Run it with `node example.mjs`.
import { createBot, levels, restoreBot } from "./ai.mjs";

const RANKS = [..."23456789TJQKA"];
const [level] = Object.values(levels);
const other = { bot: "player", player: "bot" };
let bot = createBot(level.name);

function bestSuit(hand) {
  const points = ([rank]) => (rank === "A" ? 11 : Math.min(10, RANKS.indexOf(rank) + 2));
  const total = (suit) => hand.reduce((sum, card) => sum + (card[1] === suit ? points(card) : 0), 0);
  return Math.max(...[..."CDHS"].map(total));
}

/** Your game would ask its player here. This stand-in always draws, and keeps its best suit. */
function playerMove(hand) {
  const without = (card) => bestSuit(hand.filter((held) => held !== card));
  return hand.length === 3
    ? "stock"
    : hand.reduce((best, card) => (without(card) > without(best) ? card : best));
}

function playRound(starter) {
  const deck = RANKS.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
  const hands = { bot: [draw(), draw(), draw()], player: [draw(), draw(), draw()] };
  const discards = [draw()];
  bot.tell({ event: "deal", botStarts: starter === "bot", cards: hands.bot, discard: discards[0] });

  const moveOf = (by) => (by === "bot" ? bot.choose() : playerMove(hands.player));
  const goesOn = () => deck.length > 0 && bestSuit(hands.bot) < 31 && bestSuit(hands.player) < 31;
  for (
    let turn = 1, by = starter, isLast = false;
    turn <= level.rules.turnLimit && goesOn();
    turn++, by = other[by]
  ) {
    const move = moveOf(by);
    const card = { stock: draw, take: () => discards.pop() }[move]?.();
    bot.tell({ event: "move", by, move, card });
    if (card) {
      hands[by].push(card);
      discards.push(moveOf(by));
      hands[by] = hands[by].filter((held) => held !== discards.at(-1));
      bot.tell({ event: "move", by, move: discards.at(-1) });
    }
    if (isLast) break;
    isLast = move === "knock";
  }
  bot.tell({ event: "end", ...hands });
  console.log(`bot ${hands.bot.join(" ")} | player ${hands.player.join(" ")} | losses`, bot.totals);
}

for (let starter = "player"; !bot.over; starter = other[starter]) {
  playRound(starter);
  // A game can be saved at any point, and the bot carries on as if nothing had happened.
  bot = restoreBot(JSON.stringify(bot.save()));
}
console.log(`The match against "${level.name}" is over.`);
