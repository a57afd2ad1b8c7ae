// Plays matches of a level against other bots as scripts for `disagreements`. It runs on the build, where games are quick.
import { HIDDEN } from "../../dist/src/core/cards.js";
import { formatCard } from "../../dist/src/core/notation.js";
import { Referee } from "../../dist/src/core/referee.js";
import { everySeat } from "../../dist/src/core/seats.js";
import { Seeds } from "../../dist/src/run/jobs/seeds.js";
import { loadBot } from "../../dist/src/run/load/load.js";
import { resolveBot } from "../../dist/src/run/load/resolve-bot.js";
import { resolveGame } from "../../dist/src/run/load/resolve-game.js";

/** Writes down what the bot's seat sees, and no more. Two players are called by name, and more by number. */
function scribe(name, seats, seat, script) {
  const isNamed = seats.length === 2;
  let faces = [];
  let deal;
  return ({ kind, mine, actor, card, slot, replaced }) => {
    const by = isNamed ? (mine ? "bot" : "player") : actor;
    const seen = card < 0 || card === HIDDEN ? undefined : formatCard(card);
    const move = (text) =>
      script.push({
        event: "move",
        by,
        move: text,
        card: seen,
        replaced: replaced < 0 ? undefined : formatCard(replaced),
      });
    if (kind === "round") {
      deal = { event: "deal", ...(isNamed ? { botStarts: mine } : { starter: actor }), cards: [] };
      faces = seats.map(() => []);
    } else if (kind === "peek" && mine) deal.cards.push(seen);
    else if (kind === "upcard") script.push({ ...deal, discard: seen });
    else if (kind === "discard") move(name === "scat" ? seen : "drop");
    else if (kind === "put" || kind === "flip") move(kind + (slot + 1));
    else if (["stock", "take", "knock", "stand"].includes(kind)) move(kind);
    else if (kind === "score" && script.at(-1).event !== "end") {
      const hands = faces.map((hand) => (hand.length === 0 ? null : hand));
      script.push({ event: "end", ...(isNamed ? { bot: hands[seat], player: hands[1 - seat] } : { hands }) });
    }
    if (kind === "reveal" && slot < 0) faces[actor].push(seen);
    else if (["reveal", "put", "flip"].includes(kind)) faces[actor][slot] = seen;
  };
}

export async function recordMatches(name, rules, level, count, rivals) {
  const { game, spec } = await resolveGame(name, rules);
  const load = async (text) => loadBot(await resolveBot(text, spec), spec);
  const referee = new Referee(game, spec.rules);
  const seats = everySeat(referee.seats);
  const makeBot = await load(level);
  const makeRivals = await Promise.all(seats.map(() => Promise.all(rivals.map(load))));
  const seeds = new Seeds("export");

  function record(number) {
    const script = [];
    const seat = number % seats.length;
    const bot = makeBot(seeds.bot(number));
    const write = scribe(name, seats, seat, script);
    const watched = {
      observe(event) {
        write(event);
        bot.memory?.observe(event);
        bot.observe?.(event);
      },
      choose(view, legal) {
        const move = bot.choose(view, legal);
        script.push(game.formatMove(move));
        return move;
      },
    };
    const rivalAt = (each) =>
      makeRivals[each][(number >> 1) % rivals.length](seeds.opponent(number * seats.length + each));
    referee.start(
      seats.map((each) => (each === seat ? watched : rivalAt(each))),
      seeds.deal(number),
    );
    referee.playOut();
    const isNamed = seats.length === 2;
    const scores = seats.map((each) => referee.state.score(each));
    const totals = isNamed ? { bot: scores[seat], player: scores[1 - seat] } : scores;
    return { seed: seeds.bot(number), seat: isNamed ? undefined : seat, script, totals };
  }

  return JSON.parse(JSON.stringify(Array.from({ length: count }, (_, number) => record(number))));
}
