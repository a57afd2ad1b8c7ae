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

/** Plays at random, and checks what every seat would be sent after every step. Returns how often one was out. */
async function expectNoSecrets(clients: Client[], shadow: Awaited<ReturnType<typeof openShadow>>) {
  const random = new Random(5);
  let cardsSent = 0;
  let watched = 0;
  let client: Client | undefined;
  for (;;) {
    for (const each of clients) {
      const state = each === client ? each.state : await each.look();
      const text = JSON.stringify(state);
      watched += Number(state.watching);
      cardsSent += cardsIn(text).length;
      // During a hand-over all at the device can see the screen.
      expect(shadow.secretsIn(text, state.stage === "handover" ? state.ownSeats : [state.seat])).toEqual([]);
    }
    client = clients.find(({ state }) => !["wait", "over"].includes(state.stage));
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
  return watched;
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

const [HERE, LINK] = [{ kind: "device", name: "South" }, { kind: "invite" }] as const;

test.each([
  ["golf4", { players: "4", rounds: "2" }, [LINK, HERE, LINK]],
  ["golf4", { players: "6", rounds: "1" }, [HERE, HERE, LINK, HERE, HERE]],
  ["golf6", { players: "3", rounds: "1", turnLimit: "20" }, [LINK, HERE]],
  ["scat", { players: "4", lives: "1" }, [LINK, LINK, LINK]],
  ["scat", { players: "5", lives: "1" }, [HERE, LINK, HERE, LINK]],
] as const)(
  "%s, %j: no seat is sent what only another saw, even when it is out",
  async (game, rules, company) => {
    const { url } = await startServer({ seed: SEED });
    const clients = [await Client.open(url, game, [...company], rules)];
    for (const { kind } of company) if (kind === "invite") clients.push(await clients[0].invite());
    const watched = await expectNoSecrets(clients, await openShadow(game, rules, SEED));
    expect(watched > 0).toBe(game === "scat");
  },
);

test("Scoundrel: the deck is never sent", async () => {
  const { url } = await startServer({ seed: SEED });
  const rules = { health: "99" };
  const player = await Client.open(url, "scoundrel", {}, rules);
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
    rooms.add(facesOf((await Client.open(url, "scoundrel", {})).state.scene, "Room").join());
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
