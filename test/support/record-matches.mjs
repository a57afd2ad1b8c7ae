// Prints matches between two bots as scripts for `disagreements`. It runs on the build, where games are quick.
import { HIDDEN } from "../../dist/src/core/cards.js";
import { formatCard } from "../../dist/src/core/notation.js";
import { Referee } from "../../dist/src/core/referee.js";
import { loadBot } from "../../dist/src/run/load/load.js";
import { resolveBot } from "../../dist/src/run/load/resolve-bot.js";
import { resolveGame } from "../../dist/src/run/load/resolve-game.js";
import { Seeds } from "../../dist/src/run/seeds.js";

const [name, rules, level, count, ...rivals] = process.argv.slice(2);
const { game, spec } = await resolveGame(name, rules);
const [makeBot, ...makeRivals] = await Promise.all(
  [level, ...rivals].map(async (text) => loadBot(await resolveBot(text, spec), spec)),
);
const referee = new Referee(game, spec.rules);
const seeds = new Seeds("export");

/** Writes down what the bot's seat sees, and no more. */
function scribe(script) {
  const faces = { bot: [], player: [] };
  let deal;
  return ({ kind, mine, card, slot, replaced }) => {
    const by = mine ? "bot" : "player";
    const seen = card < 0 || card === HIDDEN ? undefined : formatCard(card);
    const move = (text) =>
      script.push({
        event: "move",
        by,
        move: text,
        card: seen,
        replaced: replaced < 0 ? undefined : formatCard(replaced),
      });
    if (kind === "round") deal = { event: "deal", botStarts: mine, cards: [] };
    else if (kind === "peek" && mine) deal.cards.push(seen);
    else if (kind === "upcard") script.push({ ...deal, discard: seen });
    else if (kind === "discard") move(name === "scat" ? seen : "drop");
    else if (kind === "put" || kind === "flip") move(kind + (slot + 1));
    else if (["stock", "take", "knock", "stand"].includes(kind)) move(kind);
    else if (kind === "score" && mine)
      script.push({ event: "end", bot: faces.bot.splice(0), player: faces.player.splice(0) });
    if (kind === "reveal" && slot < 0) faces[by].push(seen);
    else if (["reveal", "put", "flip"].includes(kind)) faces[by][slot] = seen;
  };
}

function record(number) {
  const script = [];
  const seat = number & 1;
  const bot = makeBot(seeds.bot(number));
  const write = scribe(script);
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
  const rival = makeRivals[(number >> 1) % makeRivals.length](seeds.opponent(number));
  referee.start([seat === 0 ? watched : rival, seat === 0 ? rival : watched], seeds.deal(number));
  referee.playOut();
  return {
    seed: seeds.bot(number),
    script,
    totals: { bot: referee.state.score(seat), player: referee.state.score(1 - seat) },
  };
}

console.log(JSON.stringify(Array.from({ length: Number(count) }, (_, number) => record(number))));
