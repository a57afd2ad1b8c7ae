import { expect, test } from "vitest";
import {
  bench,
  defineStrategy,
  FaultError,
  InputError,
  integer,
  KNOCK,
  STAND,
  scat,
  scoundrel,
} from "../../src/index.js";

const lastOf = (name: string, offset: number) =>
  defineStrategy(scoundrel, { name, create: () => ({ choose: (_, legal) => legal.at(offset) as number }) });

test("a strategy object plays the games that the same bot plays on the pool", async () => {
  const mine = defineStrategy(scoundrel, {
    name: "random",
    create: (_, { random }) => ({ choose: (_view, legal) => random.pick(legal) }),
  });
  const [here, pool] = await Promise.all(
    [mine, "random"].map((bot) => bench({ game: scoundrel, bots: [bot], games: 200, workers: 1 })),
  );
  expect(here.results).toEqual(pool.results);
  expect(here.folder).toBeUndefined();
});

test("two objects with the same text are not taken for each other", async () => {
  const meanOf = async (offset: number) =>
    (await bench({ game: "scoundrel", bots: [lastOf("same", offset)], games: 50 })).results[0].meanScore;
  expect(await meanOf(0)).not.toBe(await meanOf(-1));
});

test("parameters reach a strategy object, and are checked", async () => {
  const seen = new Set<number>();
  const strategy = defineStrategy(scat, {
    name: "quick",
    params: { level: integer({ min: 1, max: 3, default: 1, about: "a level" }) },
    create: ({ level }) => ({ choose: (view) => (seen.add(level) && view.mayKnock ? KNOCK : STAND) }),
  });
  const { results } = await bench({ game: scat, bots: [{ strategy, params: { level: 3 } }], games: 2 });
  expect([results[0].bot, [...seen]]).toEqual(["quick:level=3", [3]]);
  await expect(bench({ game: scat, bots: [{ strategy, params: { level: 4 } }] })).rejects.toThrow(InputError);
  await expect(bench({ game: scoundrel, bots: [strategy] })).rejects.toThrow("plays scat, not scoundrel");
});

test("a fault rejects with the game in which it came", async () => {
  const failure = await bench({ game: scoundrel, bots: [lastOf("wild", 99)], games: 5 }).catch(
    (error) => error,
  );
  expect(failure).toBeInstanceOf(FaultError);
  expect(failure.fault).toMatchObject({ name: "wild", game: 1, move: 1 });
});

test("an abort gives the results so far, marked as partial", async () => {
  const stop = new AbortController();
  const onProgress = ({ done }: { done: number }) => done > 0 && stop.abort();
  const { partial, results } = await bench({
    game: "scat",
    games: 1e9,
    workers: 1,
    signal: stop.signal,
    onProgress,
  });
  expect(partial).toBe(true);
  expect(results[0].games).toBe(results[1].games);
  expect(results[0].games).toBeLessThan(1e9);
});
