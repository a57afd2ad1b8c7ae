// The table never waits or fails in silence.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { rulesOf } from "../../src/core/game.js";
import { formatCards } from "../../src/core/notation.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { browserTest, openPage, scrollsSideways } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { startServer } from "../support/table.js";
import { andWait, button, play, puzzle, sitDown, stageOf } from "../support/table-page.js";

const NETWORK_ERRORS = /ERR_|status of 40[01]/;
/** Neither seat is dealt 31 in the first two matches. */
const SCAT = { game: "scat", rules: "lives=1", seed: "rematch" };

async function seatTwoFriends(url: string) {
  const host = await openPage(url);
  await sitDown(host, "Scat", "A friend by link");
  const link = await host.getByLabel("Invitation link").inputValue();
  const guest = await openPage(link);
  await button(guest, "Take your seat").click();
  await play(host, "knock");
  await play(guest, "stand");
  await host.locator("[data-stage=over]").waitFor();
  return { host, guest, link };
}

function promptOf(page: Page) {
  return page.locator(".prompt").innerText();
}

browserTest("by link, each is told that the other wants a new match, and both get it", async () => {
  const { host, guest } = await seatTwoFriends((await startServer(SCAT)).url);
  expect(await promptOf(host)).toMatch(/lost (a life|two lives)/);
  await button(guest, "Play again").click();
  await guest.getByText("Waiting for Player to agree").waitFor();
  await host.getByText("Friend would like another match").waitFor();
  await button(host, "Play again").click();
  await play(guest, "knock");
  await play(host, "stand");
  await Promise.all([host, guest].map((page) => button(page, "Play again").click()));
  await play(host, "knock");
});

browserTest("when the other player goes after the last move, the result stays and nobody waits", async () => {
  const { host, guest } = await seatTwoFriends((await startServer(SCAT)).url);
  const result = await host.locator(".headline").innerText();
  await button(host, "Play again").click();
  await button(guest, "New table").click();
  await host.getByText("Friend has left the table").waitFor();
  expect(await host.locator(".headline").innerText()).toBe(result);
  expect(await host.locator(".seated [data-face='??']").count()).toBe(0);
  expect(await host.locator(".prompt button").allInnerTexts()).toEqual(["Review", "New table"]);
});

browserTest.each([
  ["health", "0"],
  ["remove", "KH"],
])("a folded section opens at an invalid house rule: %s", async (key, value) => {
  const page = await openPage((await startServer()).url, {}, NETWORK_ERRORS);
  await page.getByText("House rules").click();
  await page.locator(`#switch-${key}`).fill(value);
  await page.getByText("House rules").click();
  await button(page, "Deal").click();
  await page.locator(`details[open] #switch-${key}:focus`).waitFor();
});

browserTest("a move that gets no answer times out, the message clears, and Leave always works", async () => {
  const page = await openPage((await startServer()).url, {}, NETWORK_ERRORS);
  await sitDown(page, ...puzzle("2D 3D 4D 5D 6D"));
  await page.locator("main.play").waitFor();
  await page.clock.install();
  const message = page.getByText("The connection dropped");
  const cut = () => page.route("**/api/**", () => undefined);
  await cut();
  await page.locator("[data-move='2D']").last().click();
  await page.clock.fastForward(9000);
  await message.waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.clock.fastForward(9000);
  await message.waitFor({ state: "detached" });
  expect(await page.getByRole("alert").count()).toBe(0);
  await play(page, "3D");

  await cut();
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Leave").click();
  await page.getByText("What will you play?").waitFor();
});

browserTest("a game goes on when the server is started again", async () => {
  const server = await startServer();
  const page = await openPage(server.url, {}, NETWORK_ERRORS);
  await sitDown(page, "Six-card Golf", "A bot", { "Bot or level": "greedy" });
  await play(page, "flip1");
  const before = await page.locator(".felt").innerHTML();
  await server.close();
  await page.getByText("The connection dropped").waitFor();
  await server.restart();
  await page.getByText("The connection dropped").waitFor({ state: "detached" });
  expect(await page.locator(".felt").innerHTML()).toBe(before);
  await play(page, "flip2", "stock");
});

browserTest("the host who opens their own invitation is told so, and the seat stays free", async () => {
  const page = await openPage((await startServer()).url);
  await sitDown(page, "Scat", "A friend by link");
  const link = await page.getByLabel("Invitation link").inputValue();
  await page.goto(link);
  await page.getByText("This is your own invitation").waitFor();
  await page.getByRole("link", { name: "Back to your table" }).click();
  expect(await page.getByLabel("Invitation link").inputValue()).toBe(link);
});

browserTest("a deal of 43 cards has its missing card named, and the set-up is kept", async () => {
  const page = await openPage((await startServer()).url, {}, NETWORK_ERRORS);
  const Cards = formatCards(scoundrel.deck(rulesOf(scoundrel))).replace("9D ", "");
  await sitDown(page, "Scoundrel", "My own deal", { Cards, health: "12" });
  expect(await page.getByRole("alert").innerText()).toMatch(/43 of the 44 cards: 9D is missing.*A puzzle/);
  await page.getByLabel("A puzzle").check();
  await button(page, "Deal").click();
  await page.locator("main.play").waitFor();
  await page.goBack();
  expect(await page.getByLabel(/^Cards/).inputValue()).toBe(Cards);
  expect(await page.locator(".house-rules summary").innerText()).toContain("health=12");
});

browserTest("a pack is played under its own rules, with its place shown, to a summary", async () => {
  const text = "# 2 easy Scoundrel deals, each winnable under health=12.\n2H 3H\nAS KS\n";
  const { url } = await startServer({ deals: join(scratch({ "pack.txt": text }), "pack.txt"), short: true });
  const page = await openPage(url);
  await button(page, "Deal").click();
  expect(await page.locator(".gauge").innerText()).toMatch(/12 \/ 12/);
  await play(page, "2H", "3H");
  await andWait(page, () => button(page, "Next deal").click());
  expect(await page.locator(".title").innerText()).toContain("Deal 2 of 2");
  await play(page, "AS");
  expect(await page.locator(".summary").innerText()).toContain(
    "You won 1 of 2 deals, with a mean score of −0.5.",
  );
  expect(await promptOf(page)).toContain("A loss scores minus the strength of the monsters left");
});

browserTest.each(["Scoundrel", "Four-card Golf", "Six-card Golf", "Scat"])(
  "%s: on a small screen every card is in sight",
  async (title) => {
    const page = await openPage((await startServer({ seed: "rematch" })).url);
    await sitDown(
      page,
      title,
      ...(title === "Scoundrel" ? ["Shuffled"] : ["A bot", { "Bot or level": "greedy" }]),
    );
    await page.locator("main.play").waitFor();
    const hidden = () =>
      page.locator(".berth, .option, .prompt button").evaluateAll(
        (elements) =>
          elements.filter((element) => {
            const { left, top, right, bottom, width } = element.getBoundingClientRect();
            const isOnTop = (y: number) => element.contains(document.elementFromPoint((left + right) / 2, y));
            return width < 30 || left < 0 || right > innerWidth || !isOnTop(top + 2) || !isOnTop(bottom - 2);
          }).length,
      );
    for (const [width, height] of [
      [844, 340],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(hidden, { timeout: 20_000 }).toBe(0);
      expect(await scrollsSideways(page)).toBe(false);
    }
  },
);

browserTest("--host: friends play at the address that the server names", async () => {
  // Linux answers on every 127.x address, and a test should not listen on a real network.
  const host = process.platform === "linux" ? "127.0.0.2" : "::1";
  const { url } = await startServer({ ...SCAT, host });
  const { link, guest } = await seatTwoFriends(url);
  expect(new URL(link).hostname).toContain(host);
  expect(await stageOf(guest)).toBe("over");
  await expect(fetch(url.replace(/\/\/.*:/, "//127.0.0.1:"))).rejects.toThrow();
});

browserTest("--origin: friends play through a proxy, which is refused without it", async () => {
  let target = "";
  // Like most proxies, it names the server behind it in the Host header, and sends bodies on in chunks.
  const proxy = createServer(
    ({ url, method, headers: { host, "content-length": length, ...headers } }, reply) => {
      const onward = request(target + url, { method, headers }, (answer) =>
        answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
      );
      reply.req.pipe(onward.on("error", () => reply.destroy()));
    },
  );
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close().closeAllConnections());
  const origin = `http://localhost:${proxy.address().port}`;

  target = (await startServer(SCAT)).url;
  expect(
    (await fetch(`${origin}/api/tables`, { method: "POST", headers: { origin }, body: "{}" })).status,
  ).toBe(403);
  target = (await startServer({ ...SCAT, origin })).url;
  const { link, guest } = await seatTwoFriends(origin);
  expect(link.startsWith(`${origin}/#invite=`)).toBe(true);
  expect(await stageOf(guest)).toBe("over");
});
