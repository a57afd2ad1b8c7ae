// Measures adaptive difficulty with simulated players, on the shipped levels' curves. reports/export/adaptive.md has the figures.
import { mean, sampleStandardDeviation } from "simple-statistics";
import { libraryHost } from "../src/commands/declaration/command.js";
import { planExport } from "../src/commands/export/analysis.js";
import { WIN } from "../src/core/game.js";
import { Random } from "../src/core/random.js";
import { Referee } from "../src/core/referee.js";
import type { Bot } from "../src/core/strategy.js";
import { adapt } from "../src/export/runtime/adaptive.js";
import { formatFigure } from "../src/report/figure.js";
import { aligned } from "../src/report/text.js";
import { loadStrategy } from "../src/run/load/load.js";
import { loadWeights } from "../src/run/load/weights.js";
import { RESULT_NAMES } from "../src/run/result-names.js";
import { Seeds } from "../src/run/seeds.js";
import type { BotSpec } from "../src/run/spec.js";
import { studentQuantile } from "../src/stats/intervals.js";

const PLAYERS = Number(process.argv[2] ?? 40);
const MATCHES = 100;
const SETTLING = 30;
const TARGET = 0.5;
/** Matches that are played at each player's last setting, to find their true chance there. */
const PROBES = 40;

/** Each is the dial, at a skill that depends on how many matches it has played. */
const KINDS: Readonly<Record<string, (match: number) => number>> = {
  weak: () => 0.25,
  strong: () => 0.8,
  improving: (match) => 0.25 + (0.55 * match) / MATCHES,
};

async function measure(name: string): Promise<string[][]> {
  const {
    game: { game, spec },
    bot,
    manifest,
  } = await planExport({ presets: name }, libraryHost({}));
  const dial = bot as BotSpec;
  const strategy = await loadStrategy(dial, spec);
  const setup = { game, rules: spec.rules, weights: dial.weights && loadWeights(dial.weights) };
  // What the dial prepares does not depend on its skill, so one for each seat serves every match.
  const prepared = [0, 1].map(() => strategy.prepare?.(dial.params, setup));
  const referee = new Referee(game, spec.rules);
  const seeds = new Seeds("adaptive");
  let number = 0;

  const play = (playerSkill: number, levelSkill: number): number => {
    const seat = ++number & 1;
    const at = (side: number, skill: number, seed: number): Bot =>
      strategy.create(
        { ...dial.params, skill },
        { ...setup, prepared: prepared[side], random: new Random(seed) },
      );
    const bots = [at(0, playerSkill, seeds.bot(number)), at(1, levelSkill, seeds.opponent(number))];
    referee.start([bots[seat], bots[1 - seat]], seeds.deal(number));
    referee.playOut();
    return referee.state.outcome(seat);
  };

  return Object.entries(KINDS).map(([kind, skillAt]) => {
    const rates: number[] = [];
    const probes: number[][] = [];
    for (let player = 0; player < PLAYERS; player++) {
      const adaptive = adapt(manifest, { winRate: TARGET });
      const next = (match: number): number => play(skillAt(match), Number(adaptive.level().value));
      const outcomes = Array.from({ length: MATCHES }, (_, match) => {
        const outcome = next(match);
        adaptive.record(RESULT_NAMES[outcome]);
        return outcome / WIN;
      });
      rates.push(mean(outcomes.slice(SETTLING)));
      probes.push(Array.from({ length: PROBES }, () => next(MATCHES) / WIN));
    }
    const half = (studentQuantile(PLAYERS - 1) * sampleStandardDeviation(rates)) / Math.sqrt(PLAYERS);
    // A probe's own noise is taken out of its squared distance from the target.
    const squares = probes.map(
      (probe) => (mean(probe) - TARGET) ** 2 - sampleStandardDeviation(probe) ** 2 / PROBES,
    );
    const reach = (studentQuantile(PLAYERS - 1) * sampleStandardDeviation(squares)) / Math.sqrt(PLAYERS);
    const [stray, low, high] = [0, -reach, reach].map(
      (shift) => 100 * Math.sqrt(Math.max(0, mean(squares) + shift)),
    );
    return [
      name,
      kind,
      formatFigure("rate", { value: mean(rates), low: mean(rates) - half, high: mean(rates) + half }),
      formatFigure("number", { value: stray, low, high }),
    ];
  });
}

const rows: string[][] = [];
for (const game of ["golf4", "golf6", "scat"]) rows.push(...(await measure(game)));
console.log(`${PLAYERS} simulated players of each kind, at a chosen rate of ${100 * TARGET}%`);
console.log(
  aligned(["game", "player", "wins, matches 31 to 100", "true chance strays by (points)"], rows).join("\n"),
);
