import { expect, test } from "vitest";
import { bench, guide } from "../../src/index.js";

test("a card is made for the rules in force: where a failed knock is dear, it beats the shipped one", async () => {
  const options = { game: "golf4", rules: "knockPenalty=10,rounds=3", workers: 1 };
  const made = await guide({ ...options, budget: 15_000, games: 2000 });
  const shipped = await bench({ ...options, bots: ["guide"], games: 2000 });
  expect(made.winRate).toBeGreaterThan(shipped.results[0].winRateHigh);
  expect(shipped.notes.join()).toContain("guide follows a card that was made for different rules");
});
