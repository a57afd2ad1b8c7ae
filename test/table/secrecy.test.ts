import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { ROOT } from "../support/cli.js";
import { Client, cardsIn, facesOf, openShadow, startServer } from "../support/table.js";

const SEED = "a-secret-seed";
const DUELS = [
  ["golf4", { rounds: "3" }],
  ["golf6", { rounds: "2" }],
  ["scat", { lives: "2" }],
] as const;

/** Plays at random, and checks what every seat would be sent after every step. */
async function expectNoSecrets(clients: Client[], shadow: Awaited<ReturnType<typeof openShadow>>) {
  const random = new Random(5);
  let cardsSent = 0;
  for (;;) {
    for (const client of clients) {
      const state = await client.look();
      const text = JSON.stringify(state);
      cardsSent += cardsIn(text).length;
      // During a hand-over both players can see the screen.
      expect(shadow.secretsIn(text, state.stage === "handover" ? [0, 1] : [state.seat])).toEqual([]);
    }
    const client = clients.find(({ state }) => !["wait", "over"].includes(state.stage));
    if (client === undefined) break;
    const move = random.pick(client.state.legal);
    if (move === undefined) await client.act("proceed");
    else {
      await client.act("move", { move });
      shadow.play(move);
    }
  }
  expect(shadow.referee.state.over).toBe(true);
  expect(cardsSent).toBeGreaterThan(20);
}

test.each(DUELS)("%s by invitation: no seat is sent a hidden card or the seed", async (game, rules) => {
  const { url } = await startServer({ seed: SEED });
  const host = await Client.open(url, game, { kind: "invite" }, rules);
  expect(host.state).toMatchObject({ stage: "invite", scene: null });
  await expectNoSecrets([host, await host.invite()], await openShadow(game, rules, SEED));
});

test.each(DUELS)("%s on one device: the hand-over screen holds nobody's cards", async (game, rules) => {
  const { url } = await startServer({ seed: SEED });
  const device = await Client.open(url, game, { kind: "device", name: "South" }, rules);
  expect(device.state.stage).toBe("handover");
  await expectNoSecrets([device], await openShadow(game, rules, SEED));
});

test("Scoundrel: the deck is never sent", async () => {
  const { url } = await startServer({ seed: SEED });
  const rules = { health: "99" };
  const player = await Client.open(url, "scoundrel", { kind: "alone" }, rules);
  await expectNoSecrets([player], await openShadow("scoundrel", rules, SEED));
});

test("the check for secrets does find the other seat's cards", async () => {
  const { url } = await startServer({ seed: SEED });
  const guest = await (await Client.open(url, "scat", { kind: "invite" })).invite();
  const shadow = await openShadow("scat", {}, SEED);
  expect(new Set(shadow.secretsIn(JSON.stringify(guest.state), [0])).size).toBe(3);
});

test("the near cards are sent until they are put down, and never again", async () => {
  const { url } = await startServer({ seed: SEED });
  const player = await Client.open(url, "golf4", { kind: "bot", bot: "greedy" });
  const near = facesOf(player.state.scene, "You").slice(2);
  expect(cardsIn(JSON.stringify(await player.look()))).toEqual(expect.arrayContaining(near));
  await player.act("proceed");
  expect(cardsIn(JSON.stringify(await player.look()))).toEqual([facesOf(player.state.scene, "Piles")[1]]);
});

test("without a seed, tables are dealt differently", async () => {
  const { url } = await startServer();
  const rooms = new Set();
  for (let table = 0; table < 3; table++) {
    rooms.add(facesOf((await Client.open(url, "scoundrel", { kind: "alone" })).state.scene, "Room").join());
  }
  expect(rooms.size).toBeGreaterThan(1);
});

test("a hint names no hidden card, and a game is not reviewed or played again before its end", async () => {
  const { url } = await startServer({ seed: SEED, moveTimeoutMs: 120_000 });
  const player = await Client.open(url, "scat", { kind: "bot", bot: "greedy" });
  const shadow = await openShadow("scat", {}, SEED);
  expect(shadow.secretsIn(JSON.stringify(await player.act("hint")), [0])).toEqual([]);
  expect((await player.send("review", {})).status).toBe(409);
  expect((await player.send("practice", { movesPlayed: 0 })).status).toBe(409);
});

test("a game of your own sends neither its seed nor the other seat's card, even with a hint", async () => {
  const game = join(ROOT, "examples/twenty-one.ts");
  const { url } = await startServer({ game, seed: SEED, moveTimeoutMs: 120_000 });
  const player = await Client.open(url, "twenty-one", { kind: "bot", bot: "greedy" });
  const text = JSON.stringify(await player.act("hint"));
  expect(new Set(cardsIn(text)).size).toBe(1);
  expect((await openShadow(game, {}, SEED)).secretsIn(text, [0])).toEqual([]);
});
