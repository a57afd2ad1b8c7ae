// Counts the moves that somebody watching a bot would call plainly bad. They are defined here apart from the dial's own
// bar, so the count can find a hole in that.
import {
  type Bot,
  type Card,
  DROP,
  formatCard,
  type GolfRules,
  GolfScorer,
  type GolfView,
  golfPoints,
  HIDDEN,
  handValue,
  KNOCK,
  type Move,
  Random,
  remember,
  type ScatRules,
  type ScatView,
  STOCK,
  slotOf,
  TAKE,
} from "../src/bot.js";
import { Referee } from "../src/core/referee.js";
import { everySeat } from "../src/core/seats.js";
import { Seeds } from "../src/run/jobs/seeds.js";
import { loadBot } from "../src/run/load/load.js";
import { resolveBot } from "../src/run/load/resolve-bot.js";
import type { ResolvedGame } from "../src/run/load/resolve-game.js";

/** `mine` are the bot's cards, as far as it has seen them. */
type Watcher = (view: never, move: Move, mine: readonly Card[]) => boolean;

function golfWatcher(slots: 4 | 6, rules: GolfRules): Watcher {
  const scorer = new GolfScorer(slots, rules);
  const rankOf = (card: Card): string => formatCard(card)[0];
  return ({ phase, topDiscard, drawn }: GolfView, move, mine) => {
    if (phase === "flip") return false;
    const card = phase === "draw" ? topDiscard : drawn;
    const rise = (slot: number): number =>
      mine[slot] === HIDDEN ? 0 : scorer.score(mine.with(slot, card)) - scorer.score(mine);
    if (move === KNOCK) return scorer.score(mine) >= 20;
    if (move === TAKE) return "TJQ".includes(rankOf(card)) && !mine.map(rankOf).includes(rankOf(card));
    if (move !== STOCK && move !== DROP) return rise(slotOf(move)) >= 5;
    return golfPoints(card, rules) <= 1 && mine.some((_, slot) => rise(slot) <= -8);
  };
}

function scatWatcher(rules: ScatRules): Watcher {
  return ({ hand, mustDiscard, took, drawn, topDiscard }: ScatView, move) => {
    const four = mustDiscard ? hand : [...hand, topDiscard];
    const without = (card: Card): number =>
      handValue(
        four.filter((held) => held !== card),
        rules,
      );
    const best = Math.max(...hand.filter((card) => !(took && card === drawn)).map(without));
    if (mustDiscard) return without(move) <= best - 5;
    if (move === TAKE) return best < without(topDiscard);
    return best === 31 || (move === KNOCK && without(topDiscard) <= 16);
  };
}

/** Over `matches` at a table of `rival`: `all` such moves, and the bot's `own`, where `expert` plays otherwise. */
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
  const isPlainlyBad =
    "slots" in game
      ? golfWatcher(game.slots as 4 | 6, spec.rules as GolfRules)
      : scatWatcher(spec.rules as ScatRules);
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
        if (!isPlainlyBad(view as never, move, seen.mine)) return move;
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
