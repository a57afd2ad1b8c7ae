// What the Golf and Scat hosts share: a match against the module's bots, with a recorder listening.
import { createBot, createRecorder, restoreBot } from "./ai.mjs";

/** The player's seat. Bots have all the others. */
export const YOU = 0;

export function shuffled(cards) {
  const left = [...cards];
  return cards.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

export const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

/** The `seats` in the order of play, from `first` or the next after it. */
const startingAt = (seats, first) => [
  ...seats.filter((seat) => seat >= first),
  ...seats.filter((seat) => seat < first),
];

/** A position's fields for each opponent in turn: `theirs`, `theirs2` and so on. */
const forEach = (name, values) =>
  values.map((value, place) => [place === 0 ? name : name + (place + 1), value]);

function nextStarter(rule, order, points) {
  if (rule === "first") return 0;
  const extreme = Math[rule === "loser" ? "max" : "min"](...order.map((seat) => points[seat]));
  const [starter, tied] = order.filter((seat) => points[seat] === extreme);
  return rule === "alternate" || tied !== undefined ? order[0] + 1 : starter;
}

/** Yields the table whenever the player is to move, and is given the move. Returns the last table. */
export function* playMatch(level, playRound) {
  const { rules } = level;
  const seats = [...Array(rules.players).keys()];
  const names = seats.map((seat) => (seat === YOU ? "You" : seats.length === 2 ? "Bot" : `Bot ${seat}`));
  const recorder = createRecorder({ level, seat: YOU });
  let bots = seats.slice(1).map((seat) => createBot(level, { seat }));
  let news = {};
  const rounds = [];
  const totals = () => (seats.length === 2 ? [bots[0].totals.player, bots[0].totals.bot] : bots[0].totals);
  const row = (figures) => ({
    Round: match.round,
    ...Object.fromEntries(seats.map((seat) => [names[seat], figures[seat]])),
  });
  const table = () => ({ log: recorder.log(), facts: row(totals()), botMoves: news, rounds });
  const match = {
    rules,
    names,
    round: 1,
    /** The seats that are still in, from the round's starter. */
    order: seats,
    /** Those of them that bots have, from the one after the player. */
    rivals: () => seats.filter((seat) => seat !== YOU && match.order.includes(seat)),
    tell(event) {
      for (const listener of [...bots, recorder]) listener.tell(event);
      if (event.event !== "move") return;
      news =
        event.by === YOU
          ? {}
          : { ...news, [names[event.by]]: [...(news[names[event.by]] ?? []), event.move] };
    },
    /** Asks a bot, or shows the player `view()`. */
    *moveOf(by, view) {
      if (by !== YOU) return bots[by - 1].choose();
      const { position, cardsOf, knocker, ...shown } = view();
      const rivals = match.rivals();
      const others = [
        ...forEach("theirs", rivals.map(cardsOf)),
        ...forEach(
          "theirTotal",
          rivals.map((seat) => totals()[seat]),
        ),
      ];
      if (knocker !== undefined) others.push(["knocker", rivals.indexOf(knocker) + 1]);
      const standing = { round: match.round, myTotal: totals()[YOU], ...Object.fromEntries(others) };
      return yield { ...table(), ...shown, position: { ...position, ...standing } };
    },
  };

  for (; ; match.round++) {
    const before = totals();
    const areas = yield* playRound(match);
    const points = totals().map((total, seat) => total - before[seat]);
    rounds.push(row(points.map((each, seat) => (match.order.includes(seat) ? each : ""))));
    if (bots[0].over) return { ...table(), areas };
    yield { ...table(), areas, legal: ["next"] };
    news = {};
    const stillIn = seats.filter((seat) => !(totals()[seat] >= rules.lives));
    match.order = startingAt(stillIn, nextStarter(rules.starter, match.order, points));
    // A game can be saved at any point, and the bots carry on as if nothing had happened.
    bots = bots.map((bot) => restoreBot(JSON.stringify(bot.save())));
  }
}
