import { expect, test } from "vitest";
import { bench, guide } from "../../src/index.js";

test("a card is made for the rules in force: where queens are the best cards, it beats the shipped one", async () => {
  const options = { game: "golf4", rules: "courtValue=-20,rounds=3", workers: 1 };
  const made = await guide({ ...options, budget: 15_000, games: 2000 });
  const shipped = await bench({ ...options, bots: ["guide"], games: 2000 });
  // The deck's mean is now about 1, so a card not seen is no longer the worst that there is.
  expect(made.values.unseen).toBeLessThan(10);
  expect(made.winRate).toBeGreaterThan(shipped.results[0].winRateHigh);
  expect(shipped.notes.join()).toContain("guide follows a card that was made for different rules");
});
