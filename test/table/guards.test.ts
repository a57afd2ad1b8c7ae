import { existsSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { rulesOf } from "../../src/core/game.js";
import { formatCards } from "../../src/core/notation.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { Offer } from "../../src/table/offer.js";
import { SavedTables } from "../../src/table/saved-tables.js";
import { addressesOf } from "../../src/table/server.js";
import { Tables } from "../../src/table/tables.js";
import { scratch } from "../support/cli.js";
import { Client, send, startServer } from "../support/table.js";

const DECK = formatCards(scoundrel.deck(rulesOf(scoundrel)));
const ALONE = { game: "scoundrel", rules: {}, name: "", company: [] } as const;

/** `fetch` does not let a caller set the Host header. The request still goes to the test's own server. */
function statusOf(url: string, path: string, headers: Record<string, string>): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    request(url + path, { headers }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

test("a move out of turn, an illegal move, a stale move and a wrong token are refused and change nothing", async () => {
  const { url } = await startServer();
  const host = await Client.open(url, "golf6", { kind: "invite" });
  const guest = await host.invite();
  await host.look();
  await host.act("move", { move: "flip1" });
  const before = [await host.look(), await guest.look()];
  const { step } = host.state;

  const refusals = [
    [await guest.send("move", { step: guest.state.step, move: "flip2" }), 409, /not your turn/],
    [await guest.send("hint", { step: guest.state.step }), 409, /not your turn/],
    [await host.send("move", { step, move: "flip1" }), 400, /not legal/],
    [await host.send("move", { step, move: "stock" }), 400, /not legal/],
    [await host.send("move", { step, move: 81 }), 400, /^move:/],
    [await host.send("move", { step: step - 1, move: "flip2" }), 409, /moved on/],
    [await host.send("proceed", { step }), 409, /cannot be done/],
    [await send(url, "move", { step, move: "flip2" }), 401, /unknown/],
    [
      await send(url, "move", { step, move: "flip2" }, { authorization: `Bearer ${host.token}x` }),
      401,
      /unknown/,
    ],
    [await send(url, "seat", undefined, { authorization: "Bearer __proto__" }), 401, /unknown/],
  ];
  for (const [reply, status, error] of refusals)
    expect(reply).toEqual({ status, body: { error: expect.stringMatching(error) } });
  expect([await host.look(), await guest.look()]).toEqual(before);
});

test("an invitation seats one person, and is not that person's token", async () => {
  const { url } = await startServer();
  const host = await Client.open(url, "scat", { kind: "invite" });
  const { invitation } = host.state;
  const guest = await host.invite();
  expect(new Set([invitation, host.token, guest.token]).size).toBe(3);
  for (const secret of [invitation, host.token, guest.token]) expect(secret).toMatch(/^[\w-]{32}$/);
  expect((await send(url, "join", { invitation, name: "", token: "t".repeat(32) })).status).toBe(401);
  expect((await send(url, "join", { invitation: null, name: "" })).status).toBe(400);
  expect((await send(url, "seat", undefined, { authorization: `Bearer ${invitation}` })).status).toBe(401);
});

test("requests from other origins, and for other hosts, are refused", async () => {
  const { url } = await startServer();
  const { port } = new URL(url);
  for (const origin of ["https://elsewhere.test", "null", "http://127.0.0.1:1"]) {
    expect((await send(url, "tables", ALONE, { origin })).status).toBe(403);
  }
  expect((await send(url, "tables", ALONE, { origin: url })).status).toBe(200);
  expect(await statusOf(url, "/api/menu", { "sec-fetch-site": "cross-site" })).toBe(403);
  expect(await statusOf(url, "/api/menu", { host: `rebound.test:${port}` })).toBe(403);
  expect(await statusOf(url, "/", { host: `rebound.test:${port}` })).toBe(403);
  expect(await statusOf(url, "/api/menu", { host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(url, "/", { "sec-fetch-site": "cross-site" })).toBe(200);
});

test("--origin admits a proxy's address, and invitations use it", async () => {
  const origin = "https://cards.test";
  const { url } = await startServer({ origin });
  expect(await statusOf(url, "/api/menu", { host: "cards.test", origin })).toBe(200);
  expect(await statusOf(url, "/api/menu", { host: "cards.test", origin: "https://other.test" })).toBe(403);
  expect((await Client.open(url, "scat", { kind: "invite" })).state.sharedOrigin).toBe(origin);
});

test("the server listens on loopback by default, and shares an address only when it has one", async () => {
  expect(await startServer()).toMatchObject({
    url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/),
    sharedUrl: null,
  });
  expect(addressesOf({ address: "::1", port: 7 })).toEqual({ url: "http://[::1]:7", sharedUrl: null });
  expect(addressesOf({ address: "192.0.2.5", port: 7 }).sharedUrl).toBe("http://192.0.2.5:7");
  expect(addressesOf({ address: "0.0.0.0", port: 7 }).sharedUrl).not.toMatch(/0\.0\.0\.0|\/127\./);
});

test("a browser cannot name a file, a program or parameters", async () => {
  const folder = scratch({ "bot.js": 'import fs from "node:fs"; fs.writeFileSync(process.env.LOADED, "");' });
  const trace = join(folder, "loaded");
  vi.stubEnv("LOADED", trace);
  onTestFinished(() => void vi.unstubAllEnvs());
  const file = join(folder, "bot.js");
  const { url } = await startServer();
  for (const bot of [
    file,
    `exec:node ${file}`,
    "greedy:knockAt=3",
    `expert:weights=${file}`,
    `${file}#hard`,
  ]) {
    const { status, body } = await send(url, "tables", {
      ...ALONE,
      game: "golf4",
      company: [{ kind: "bot", bot }],
    });
    expect([status, body.error]).toEqual([400, expect.stringMatching(/^unknown golf4 bot/)]);
  }
  expect((await send(url, "tables", { ...ALONE, game: file })).body.error).toMatch(/^unknown game/);
  expect(existsSync(trace)).toBe(false);
  expect(await statusOf(url, "/report.js", {})).toBe(404);
});

test.each([
  [{ rules: { health: "0" } }, /health must be a whole number from 1 to 99/],
  [{ rules: { rounds: "3" } }, /unknown scoundrel switch/],
  [{ name: "n".repeat(41) }, /^name:/],
  [{ company: [{ kind: "invite" }] }, /for one player/],
  [{ game: "scat" }, /for 2 players/],
  [{ deal: { cards: "2C KH" } }, /KH is not in the Scoundrel deck/],
  [{ deal: { cards: DECK.replace("9D", "9S") } }, /9S appears twice.* 9D is missing/],
  [{ deal: { cards: " " } }, /needs at least 1/],
  [{ deal: { packDeal: 1 } }, /no deal 1/],
])("a table asked for with %j is refused", async (change, error) => {
  const { url } = await startServer();
  expect(await send(url, "tables", { ...ALONE, ...change })).toEqual({
    status: 400,
    body: { error: expect.stringMatching(error) },
  });
});

test("a large or malformed body is refused", async () => {
  const { url } = await startServer();
  expect((await send(url, "tables", { ...ALONE, padding: "x".repeat(4096) })).status).toBe(413);
  expect((await fetch(`${url}/api/tables`, { method: "POST", body: "{" })).status).toBe(400);
});

test("a body may come in chunks, and an empty one is bad input", async () => {
  const { url } = await startServer();
  const post = (path: string, pieces: string[], headers = {}) =>
    new Promise((resolve, reject) => {
      const sent = request(`${url}/api/${path}`, { method: "POST", headers }, (reply) =>
        resolve(reply.resume().statusCode),
      );
      for (const piece of pieces) sent.write(piece);
      sent.on("error", reject).end();
    });
  const text = JSON.stringify(ALONE);
  const chunked = { "transfer-encoding": "chunked" };
  expect(await post("tables", [text.slice(0, 9), text.slice(9)], chunked)).toBe(200);
  expect(await post("tables", [text, " ".repeat(5000)], chunked)).toBe(413);
  expect([
    await post("tables", []),
    await post("tables", [], chunked),
    await post("nothing", [], chunked),
  ]).toEqual([400, 400, 404]);
  const { token } = await Client.open(url, "scoundrel", {});
  expect(await post("leave", [], { authorization: `Bearer ${token}` })).toBe(200);
});

test("requests and new tables are limited in rate", async () => {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const { url } = await startServer();
  for (let table = 0; table < 20; table++) expect((await send(url, "tables", ALONE)).status).toBe(200);
  expect((await send(url, "tables", ALONE)).status).toBe(429);
  for (let sent = 21; sent < 600; sent++) expect(await statusOf(url, "/api/nothing", {})).toBe(404);
  expect(await statusOf(url, "/api/menu", {})).toBe(429);
});

test("when all 32 tables are in use, only a finished or long idle one makes way", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const house = { paceMs: 0, moveTimeoutMs: 1, save: () => "", warn() {} };
  const tables = new Tables(await Offer.resolve({}), house, new SavedTables(scratch(), house.warn));
  const tokens: string[] = [];
  while (tokens.length < 32) tokens.push((await tables.open(ALONE)).token);
  await expect(tables.open(ALONE)).rejects.toThrow("All 32 tables are in use");

  (await tables.find(tokens[5])).table.leave(0);
  await tables.open(ALONE);
  await expect(tables.find(tokens[5])).rejects.toThrow("unknown");

  vi.setSystemTime(Date.now() + 31 * 60_000);
  await tables.find(tokens[0]);
  await tables.open(ALONE);
  expect((await tables.find(tokens[0])).table.stopped).toBe(false);
  await expect(tables.find(tokens[1])).rejects.toThrow("unknown");
});
