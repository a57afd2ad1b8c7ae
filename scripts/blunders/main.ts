// How often a weak level blunders, beside the expert with enough random moves mixed in to be just as weak.
// Usage: node dist/scripts/blunders/main.js GAME MATCHES BOT...
import { InputError } from "../../src/core/errors.js";
import { WIN } from "../../src/core/game.js";
import { deriveSeed, Random } from "../../src/core/random.js";
import { Referee } from "../../src/core/referee.js";
import type { BotMaker } from "../../src/core/strategy.js";
import { formatCount, formatEstimate, formatRate, formatTable } from "../../src/report/format.js";
import { MOST_GAMES, parseCount } from "../../src/run/input/numbers.js";
import { loadBot } from "../../src/run/load/load.js";
import { resolveBot } from "../../src/run/load/resolve-bot.js";
import { type ResolvedGame, resolveGame } from "../../src/run/load/resolve-game.js";
import { Seeds } from "../../src/run/seeds.js";
import { type Estimate, meanInterval, rateInterval } from "../../src/stats/intervals.js";
import { addCount, type Histogram } from "../../src/stats/tally.js";
import { BlunderWatcher } from "./watcher.js";

const PAIR = 2;
/** The shares of random moves at which the mix's strength is measured, to find the share for each bot. */
const SHARES = [0, 0.03, 0.06, 0.1, 0.15, 0.22, 0.3, 0.45, 1];

interface Measured {
  readonly winRate: Estimate;
  readonly blunders: ReturnType<typeof meanInterval>;
}

function mixed(expert: BotMaker, share: number): BotMaker {
  return (seed) => {
    const bot = expert(seed);
    const random = new Random(deriveSeed(seed, 0));
    return {
      ...bot,
      choose: (view, legal) => (random.chance(share) ? random.pick(legal) : bot.choose(view, legal)),
    };
  };
}

class Bench {
  private readonly referee: Referee;
  private readonly watcher: BlunderWatcher;

  constructor(
    resolved: ResolvedGame,
    private readonly greedy: BotMaker,
  ) {
    this.referee = new Referee(resolved.game, resolved.spec.rules);
    this.watcher = new BlunderWatcher(resolved);
  }

  measure(bots: BotMaker, pairs: number, seed: string): Measured {
    const { referee, watcher } = this;
    const seeds = new Seeds(seed);
    const points: Histogram = {};
    const blunders: Histogram = {};
    for (let pair = 0; pair < pairs; pair++) {
      let won = 0;
      watcher.blunders = 0;
      for (let seat = 0; seat < PAIR; seat++) {
        const bot = watcher.watch(bots(seeds.bot(PAIR * pair + seat)));
        const opponent = this.greedy(seeds.opponent(PAIR * pair + seat));
        referee.start([seat === 0 ? bot : opponent, seat === 0 ? opponent : bot], seeds.deal(pair));
        referee.playOut();
        won += referee.state.outcome(seat);
      }
      addCount(points, won);
      addCount(blunders, watcher.blunders);
    }
    return { winRate: rateInterval(points, PAIR * WIN), blunders: meanInterval(blunders, PAIR) };
  }
}

/** The share at which `rates`, measured at `SHARES`, first fall to `target`. */
function shareFor(target: number, rates: readonly number[]): number {
  const after = rates.findIndex((rate) => rate <= target);
  if (after <= 0) return after === 0 ? 0 : 1;
  const along = (rates[after - 1] - target) / (rates[after - 1] - rates[after]);
  return SHARES[after - 1] + along * (SHARES[after] - SHARES[after - 1]);
}

function cells({ winRate, blunders }: Measured): string[] {
  return [
    formatRate(winRate.value, winRate.low, winRate.high),
    formatEstimate(blunders.value, blunders.low === null ? null : Math.max(0, blunders.low), blunders.high),
  ];
}

async function main([gameName, matches, ...names]: string[]): Promise<void> {
  if (names.length === 0)
    throw new InputError("give a game, a number of matches and bots: golf4 2000 easy hard");
  const resolved = await resolveGame(gameName);
  if (resolved.game.seats !== PAIR) throw new InputError("blunders are defined for golf4, golf6 and scat.");
  const pairs = Math.ceil(parseCount("MATCHES", matches, MOST_GAMES, 2 * PAIR) / PAIR);
  const load = async (name: string): Promise<BotMaker> =>
    loadBot(await resolveBot(name, resolved.spec), resolved.spec);
  const [greedy, expert, ...bots] = await Promise.all(["greedy", "expert", ...names].map(load));
  const bench = new Bench(resolved, greedy);

  const rates = SHARES.map(
    (share) => bench.measure(mixed(expert, share), Math.ceil(pairs / 2), "shares").winRate.value,
  );
  const rows = bots.map((bot, index) => {
    const own = bench.measure(bot, pairs, "blunders");
    const share = shareFor(own.winRate.value, rates);
    const mix = bench.measure(mixed(expert, share), pairs, "blunders");
    return [names[index], ...cells(own), `${(100 * share).toFixed(1)}%`, ...cells(mix)];
  });
  console.log(`${resolved.game.title}, ${formatCount(PAIR * pairs)} matches each against greedy`);
  console.log(
    formatTable(["bot", "wins", "blunders a match", "random moves", "mix wins", "mix blunders"], rows),
  );
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
