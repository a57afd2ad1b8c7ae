import { expect, test } from "vitest";
import { bench } from "../../../src/index.js";

async function winRates(game, bots, games, rules = "") {
  return (await bench({ game, bots, games, rules, seed: "test", workers: 1 })).results;
}

test.each([
  ["golf4", 0.45],
  ["golf6", 0.5],
  ["scat", 0.35],
])("%s: the expert wins well above its fair share against three greedy players", async (game, floor) => {
  const [expert] = await winRates(game, ["expert"], 2000, "players=4");
  expect(expert.winRateLow).toBeGreaterThan(floor);
});

// What each release measured with its own encoder, over 5,000 matches.
test.each([
  ["golf4-1", 0.783],
  ["golf4-2", 0.816],
  ["golf6-1", 0.862],
  ["golf6-2", 0.879],
  ["scat-1", 0.783],
  ["scat-2", 0.781],
])("the stored weights %s, widened, still win as often against greedy", async (weights, published) => {
  const [expert] = await winRates(weights.split("-")[0], [`expert:weights=${weights}`], 2000);
  expect(expert.winRate).toBeGreaterThan(published - 0.03);
});
