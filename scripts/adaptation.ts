// Measures `--adapt` under every switch that changes play, and prints a row of CSV for each.
//   node dist/scripts/adaptation.js [--long GAMES] [--games N] [--workers N] [GAME[:RULES]...]
// Adapted weights meet the shipped ones on fresh deals, and with --long also a training of that length from nothing.
import { parseArgs } from "node:util";
import { adaptDuring } from "../src/commands/train/adapt.js";
import { withRun } from "../src/commands/train/alone.js";
import { findLearner } from "../src/commands/train/learners.js";
import { gainOf } from "../src/commands/train/retrain.js";
import { train } from "../src/index.js";
import { csvLines } from "../src/run/csv.js";
import { parseCount } from "../src/run/input/numbers.js";
import { resolveBot } from "../src/run/load/resolve-bot.js";
import { resolveGame } from "../src/run/load/resolve-game.js";
import { holdWeights, loadWeights } from "../src/run/load/weights.js";
import type { WeightsSpec } from "../src/run/spec.js";

const GOLF = [
  ...["rounds=1", "jokers=0", "jokerValue=-10", "kingValue=10", "courtValue=5", "twoValue=-2"],
  ...["starter=loser", "pairBy=value", "jokerPair=keep", "turnLimit=10"],
];
const VARIANTS = {
  scoundrel: [
    ...[
      "health=15",
      "maxHealth=30",
      "weapon=5",
      "wear=loose",
      "wear=none",
      "flee=never",
      "fleeOrder=reversed",
    ],
    ...["fleeOrder=shuffled", "potions=any", "remove=TD+TH", "add=JD+AH"],
  ],
  golf4: [...GOLF, "knockPenalty=10", "triple=pair"],
  golf6: [...GOLF, "flipOnDrop=true", "lastTurn=true", "returnDiscard=true"],
  scat: ["lives=1", "trips=none", "knockTie=draw", "starter=loser", "turnLimit=10"],
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    long: { type: "string" },
    games: { type: "string", default: "20k" },
    workers: { type: "string" },
  },
});
const { workers } = values;
const games = parseCount("--games", values.games);
const all = Object.entries(VARIANTS).flatMap(([game, variants]) =>
  variants.map((rules) => `${game}:${rules}`),
);
const asked = positionals.flatMap((word) =>
  word.includes(":") ? word : all.filter((variant) => variant.startsWith(`${word}:`)),
);
const print = (row: (string | number)[]): unknown => process.stdout.write(csvLines([row]));

print(["game", "rules", "weights", "adapt_cpu_seconds", "against", "games", "gain", "gain_low", "gain_high"]);
for (const variant of positionals.length > 0 ? asked : all) {
  const [name, rules] = variant.split(":");
  const game = await resolveGame(name, rules);
  const shipped = (await resolveBot((await findLearner(game.spec)).bot, game.spec)).weights as WeightsSpec;
  const learner = await findLearner(game.spec, loadWeights(shipped).header.network);
  const rivals = new Map([["shipped", shipped]]);
  if (values.long !== undefined) {
    const long = await train({
      game: name,
      rules,
      network: learner.network,
      games: values.long,
      positions: 0,
      workers,
    });
    rivals.set(`${values.long} games from nothing`, holdWeights(long.weights));
  }
  await withRun(game, { workers }, async (run) => {
    const before = process.cpuUsage();
    const adapted = await adaptDuring(run, { adapt: true }).weights(shipped, game.spec, "play");
    const { user, system } = process.cpuUsage(before);
    for (const [against, rival] of rivals) {
      const gain = await gainOf(run, { game, learner, games, seed: "adaptation" }, adapted, rival);
      const figures = [gain.value, gain.low, gain.high].map((figure) => Number(figure.toFixed(4)));
      print([name, rules, shipped.name, Math.round((user + system) / 1e6), against, gain.games, ...figures]);
    }
  });
}
