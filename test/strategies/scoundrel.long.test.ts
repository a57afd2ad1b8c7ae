// Win rates and chances, on seeds that nothing was trained or tuned on.
import { expect, test } from "vitest";
import { bench } from "../../src/index.js";
import { built, DEFAULT_RULES, shipped } from "../games/scoundrel/support.js";

const { scoundrel, searchingPlayer, Random } = built("src/bot");
const { Referee } = built("src/core/referee");
const { adviceOn } = built("src/ai/advice");
const { scoundrelEvaluator } = built("src/games/scoundrel/ai/evaluator");
const weights = shipped(scoundrelEvaluator.weights);

async function winRates(bots: string, games: number, rules?: string) {
  const options = { game: "scoundrel", games, rules, seed: "ladder", inThread: true };
  return (await bench({ ...options, bots: bots.split(" ") })).results;
}

test("the bots climb a ladder, with casual near 40% and the network alone above 83%", async () => {
  const results = await winRates("greedy casual:skill=0.25 casual casual:skill=1 expectimax:depth=0", 4000);
  for (let rung = 1; rung < results.length; rung++)
    expect(results[rung].winRateLow).toBeGreaterThan(results[rung - 1].winRateHigh);
  expect(Math.abs(results[2].winRate - 0.4)).toBeLessThan(0.03);
  expect(results[4].winRateLow).toBeGreaterThan(0.83);
});

// The rates are those that release 0.2.0 published for these weights, over 200,000 games.
test.each([
  ["scoundrel-expectimax-1", 0.8207],
  ["scoundrel-expectimax-2", 0.8493],
])("%s plays no worse for being widened", async (name, published) => {
  const [{ winRateHigh }] = await winRates(`expectimax:depth=0,weights=${name}`, 20_000);
  expect(winRateHigh).toBeGreaterThan(published);
});

test("casual makes use of more health", async () => {
  const [greedy, casual] = await winRates("greedy casual", 500, "health=40");
  expect(casual.winRateLow).toBeGreaterThan(greedy.winRateHigh);
});

test.each([{ flee: "never" }, { health: 12 }, { fleeOrder: "shuffled" }, { wear: "none", potions: "any" }])(
  "under %j the mean opening chance is within 4 points of the win rate",
  (changes) => {
    const setup = { game: scoundrel, rules: { ...DEFAULT_RULES, ...changes }, weights };
    const evaluator = scoundrelEvaluator.create(setup);
    const player = searchingPlayer(setup, { depth: 1, samples: 128, forScore: false });
    const referee = new Referee(scoundrel, setup.rules);
    const games = 1500;
    let excess = 0;
    for (let seed = 0; seed < games; seed++) {
      const bot = player(new Random(seed));
      referee.start([bot], seed);
      const chances = evaluator.estimate(bot.memory.position(referee.state.view()));
      referee.playOut();
      excess += Math.max(...chances.map(({ chance }) => chance)) - +!referee.state.hero.dead;
    }
    expect(Math.abs(excess / games)).toBeLessThan(0.04);
  },
);

test("real positions that are typed with deckSize alone have their true chance inside the interval", () => {
  const setup = { game: scoundrel, rules: DEFAULT_RULES, weights };
  const evaluator = scoundrelEvaluator.create({ ...setup, effort: 0 });
  const player = searchingPlayer(setup, { depth: 0, samples: 1 });
  const positions = scoundrel.positions(DEFAULT_RULES);
  const referee = new Referee(scoundrel, DEFAULT_RULES);
  const covered: boolean[] = [];
  for (let seed = 0; covered.length < 300; seed++) {
    const bot = player(new Random(seed));
    referee.start([bot], seed);
    for (let move = 0; move < seed % 48 && !referee.state.over; move++) referee.play(referee.ask());
    if (referee.state.over) continue;
    const whole = bot.memory.position(referee.state.view());
    const { fled: _, unseen: __, ...typed } = positions.write(whole);
    const [best] = adviceOn(
      scoundrel,
      evaluator,
      positions.read({ ...typed, deckSize: whole.deckSize }),
    ).moves;
    const { chance } = evaluator.evaluate(whole).find(({ move }) => scoundrel.formatMove(move) === best.move);
    covered.push(chance >= best.winChanceLow && chance <= best.winChanceHigh);
  }
  expect(covered.filter(Boolean).length / covered.length).toBeGreaterThan(0.92);
});
