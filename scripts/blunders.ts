// Counts a bot's blunders: the moves that its game's dial calls plainly bad, on all that the seat has seen.
import { Random } from "../src/core/random.js";
import { Referee } from "../src/core/referee.js";
import { everySeat } from "../src/core/seats.js";
import type { Bot } from "../src/core/strategy.js";
import type { Dial } from "../src/games/duel/ai/dial.js";
import { remember } from "../src/games/duel/rules/memory.js";
import { Seeds } from "../src/run/jobs/seeds.js";
import { loadBot, loadParts } from "../src/run/load/load.js";
import { resolveBot } from "../src/run/load/resolve-bot.js";
import type { ResolvedGame } from "../src/run/load/resolve-game.js";

/** Over `matches` at a table of `rival`: all its blunders, and those where the expert would have played otherwise. */
export async function countBlunders(
  { game, spec }: ResolvedGame,
  name: string,
  rival: string,
  matches: number,
) {
  const load = async (text: string) => loadBot(await resolveBot(text, spec), spec);
  const referee = new Referee(game, spec.rules);
  const [make, makeExpert, ...rivals] = await Promise.all(
    [name, "expert", ...Array(referee.seats - 1).fill(rival)].map(load),
  );
  const { strategy, setup } = await loadParts(await resolveBot("dial", spec), spec);
  const dial = strategy.prepare?.({}, setup) as Dial<unknown>;
  const seeds = new Seeds("blunders");
  const counts = { all: 0, own: 0 };
  for (let match = 0; match < matches; match++) {
    const [bot, expert] = [make(seeds.bot(match)), makeExpert(0)];
    const seen = remember({ game, rules: spec.rules, random: new Random() });
    const watched: Bot = {
      observe(event) {
        for (const observer of [seen, bot.memory, bot, expert.memory, expert]) observer?.observe?.(event);
      },
      choose(view, legal) {
        const move = bot.choose(view, legal);
        if (!dial.isBlunder?.(view, move, seen)) return move;
        counts.all++;
        counts.own += Number(expert.choose(view, legal) !== move);
        return move;
      },
    };
    const table = [
      watched,
      ...rivals.map((each, place) => each(seeds.opponent(match * referee.seats + place))),
    ];
    referee.start(
      everySeat(referee.seats).map((seat) => table[(seat + match) % referee.seats]),
      seeds.deal(match),
    );
    referee.playOut();
  }
  return counts;
}
