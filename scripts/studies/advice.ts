// Checks the intervals of `advise` against playouts, and prints the table of reports/checks.md.
// Usage: node dist/scripts/studies/advice.js [POSITIONS] [GAME[:RULES]...]

import { mean, sampleStandardDeviation } from "simple-statistics";
import { adviceOn } from "../../src/ai/advice.js";
import { meanOf } from "../../src/ai/race.js";
import { RolloutEvaluator } from "../../src/ai/rollout-evaluator.js";
import { Cursor } from "../../src/core/cursor.js";
import { Random, seedFromText } from "../../src/core/random.js";
import { formatFigure } from "../../src/report/figure.js";
import { loadEvaluator } from "../../src/run/load/evaluator.js";
import { loadBot } from "../../src/run/load/load.js";
import { resolveBot } from "../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { estimateIn } from "../../src/stats/estimate.js";
import { type Estimate, wilson, Z_95 } from "../../src/stats/intervals.js";
import { markdownTable } from "./markdown.js";

const CASES = ["scoundrel", "golf4", "golf6", "scat", "scoundrel:health=14,wear=loose", "golf4:players=4"];
/** A position's playouts are run in parts, whose spread gives their noise. */
const PARTS = 16;
/** The playouts of a part. A whole game's result is far noisier than the chance after a round. */
const SAMPLES = { round: 8, game: 16 };

/** What was said less what was found, the reach of the interval on that side, and the playouts' standard error. */
type Miss = { readonly error: number; readonly reach: number; readonly noise: number };

function missOf({ value, low, high }: Estimate, found: readonly number[], samples: number): Miss {
  const error = value - mean([...found]);
  // Playouts that all agree are not free of noise: the next might have ended the other way.
  const noise = sampleStandardDeviation([...found]) / Math.sqrt(PARTS) || 1 / (PARTS * samples);
  return { error, reach: error > 0 ? value - low : high - value, noise };
}

/** One position from each game of a plain player, and in it the best move and another. */
async function missesIn(name: string, switches: string | undefined, positions: number) {
  const { game, spec } = await resolveGame(name, switches);
  const { evaluator, policy } = await loadEvaluator(spec);
  const racer = new RolloutEvaluator({ game, rules: spec.rules, policy });
  const cursor = new Cursor(game, spec.rules);
  const player = await resolveBot(game.seats === 1 ? "casual" : "dial:skill=0.6", spec);
  const makers = await Promise.all(cursor.seats.map(() => loadBot(player, spec)));
  const samples = "betweenRounds" in cursor.positions ? SAMPLES.round : SAMPLES.game;
  const random = new Random(seedFromText(`${name} ${switches}`, "advice"));
  const [chances, gaps]: Miss[][] = [[], []];
  while (gaps.length < positions) {
    const lineup = makers.map((make) => make(random.nextSeed()));
    const seed = random.nextSeed();
    for (cursor.start({ seed }, lineup); !cursor.state.over; ) cursor.play(cursor.ask());
    const position = cursor.seek({ seed, moves: cursor.moves }, random.below(cursor.moves.length)).position();
    const [best, ...rest] = adviceOn(game, evaluator, position).moves;
    const others = rest.filter(({ gap }) => gap > 0);
    if (best.exact || others.length === 0) continue;
    const other = random.pick(others);
    const moves = [best, other].map(({ move }) => cursor.parseMove(move));
    const found = Array.from({ length: PARTS }, () => {
      const race = racer.race(position, moves, { seed: random.nextSeed(), samples, horizon: "round" });
      return moves.map((_, place) => meanOf(race, place) / racer.win);
    });
    const [firsts, leads] = [found.map(([first]) => first), found.map(([first, second]) => first - second)];
    chances.push(missOf(estimateIn(best, "winChance", "rate"), firsts, samples));
    gaps.push(missOf(estimateIn(other, "gap", "points"), leads, samples));
  }
  return [chances, gaps];
}

/** How often the interval held once the playouts' noise is allowed for, and the true error beside the stated one. */
function cellsOf(misses: readonly Miss[]): string[] {
  const held = misses.filter(({ error, reach, noise }) => Math.abs(error) <= Math.hypot(reach, Z_95 * noise));
  const typical = (squareOf: (miss: Miss) => number): string =>
    (100 * Math.sqrt(Math.max(0, mean(misses.map(squareOf))))).toFixed(1);
  const errors = [
    typical(({ error, noise }) => error ** 2 - noise ** 2),
    typical(({ reach }) => (reach / Z_95) ** 2),
  ];
  return [formatFigure("rate", wilson(held.length, misses.length)), errors.join(" / ")];
}

const [count = "100", ...chosen] = process.argv.slice(2);
const rows: string[][] = [];
for (const each of chosen.length > 0 ? chosen : CASES) {
  const [name, switches] = each.split(":");
  rows.push([each, ...(await missesIn(name, switches, Number(count))).flatMap(cellsOf)]);
  console.error(rows.at(-1)?.join(" | "));
}
console.log(markdownTable(["game", "chances held", "error / stated", "gaps held", "error / stated"], rows));
