// What the Golf and Scat hosts share: a match against the module's bot, with a recorder listening.
import { createBot, createRecorder, restoreBot } from "./ai.mjs";

export const other = { bot: "player", player: "bot" };

export function shuffled(cards) {
  const left = [...cards];
  return cards.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

export const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

function nextStarter(rule, { first, starter }, before, after) {
  const lead = after.bot - before.bot - (after.player - before.player);
  if (rule === "first") return first;
  if (rule === "alternate" || lead === 0) return other[starter];
  return lead > 0 === (rule === "loser") ? "bot" : "player";
}

/** Yields the table whenever the player is to move, and is given the move. Returns the last table. */
export function* playMatch(level, playRound) {
  if (level.rules.players > 2)
    throw new Error("This small host seats two. Yours makes a bot for each other seat.");
  const recorder = createRecorder({ level });
  let bot = createBot(level);
  let news = [];
  const rounds = [];
  const match = {
    rules: level.rules,
    first: "player",
    starter: "player",
    round: 1,
    tell(event) {
      bot.tell(event);
      recorder.tell(event);
      if (event.event === "move") news = event.by === "bot" ? [...news, event.move] : [];
    },
    /** Asks the bot, or shows the player `view()`. */
    *moveOf(by, view) {
      if (by === "bot") return bot.choose();
      const { position, ...shown } = view();
      const standing = { round: match.round, myTotal: bot.totals.player, theirTotal: bot.totals.bot };
      return yield { ...table(), ...shown, position: { ...position, ...standing } };
    },
  };
  const table = () => ({
    log: recorder.log(),
    facts: { Round: match.round, You: bot.totals.player, Bot: bot.totals.bot },
    botMoves: news,
    rounds,
  });

  for (; ; match.round++) {
    const before = bot.totals;
    const areas = yield* playRound(match);
    const points = (side) => bot.totals[side] - before[side];
    rounds.push({ Round: match.round, You: points("player"), Bot: points("bot") });
    if (bot.over) return { ...table(), areas };
    yield { ...table(), areas, legal: ["next"] };
    news = [];
    match.starter = nextStarter(level.rules.starter, match, before, bot.totals);
    // A game can be saved at any point, and the bot carries on as if nothing had happened.
    bot = restoreBot(JSON.stringify(bot.save()));
  }
}
