import fc from "fast-check";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";

test("a stream is seedrandom's tychei for that seed, however often it has been started before", () => {
  const random = new Random();
  const property = fc.property(fc.maxSafeNat(), (seed) => {
    const reference = seedrandom.tychei(seed as never);
    random.reseed(seed);
    expect(Array.from({ length: 100 }, () => random.fraction())).toEqual(
      Array.from({ length: 100 }, () => reference()),
    );
  });
  fc.assert(property, { numRuns: 500, examples: [[0], [2 ** 31], [2 ** 32], [2 ** 53 - 1]] });
});
