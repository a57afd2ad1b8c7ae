import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, vi } from "vitest";
import { rulesOf } from "../../src/core/game.js";
import { formatCards } from "../../src/core/notation.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { readRecords } from "../../src/run/logs/records.js";
import { browserTest, openPage } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { Client, startServer } from "../support/table.js";
import { andWait, button, play, puzzle, SCAT, seatTwoFriends, sitDown } from "../support/table-page.js";

const NETWORK_ERRORS = /ERR_|status of 40[01]/;
function promptOf(page: Page) {
  return page.locator(".prompt").innerText();
}

browserTest(
  "a request for another match is seen in a review and a practice, and leaving offline is told later",
  async () => {
    const { url } = await startServer({ ...SCAT, moveTimeoutMs: 120_000 });
    const { host, guest } = await seatTwoFriends(url, NETWORK_ERRORS);
    await button(guest, "Review").click();
    await button(host, "Play again").click();
    await guest.getByText("Player would like another match").waitFor();
    await button(guest, "Play from here").click();
    await guest.locator("main.play").waitFor();
    await guest.getByText("Player would like another match").waitFor();
    await button(guest, "Leave").click();
    await button(guest, "New table").waitFor();
    await guest.route("**/api/leave", (route) => route.abort());
    await Promise.all([
      guest.waitForEvent("requestfailed", (sent) => sent.url().endsWith("leave")),
      button(guest, "New table").click(),
    ]);
    await guest.unrouteAll({ behavior: "ignoreErrors" });
    await host.getByText("Friend has left the table").waitFor();
  },
);

browserTest("a seat can still be taken when the reply to taking it is lost", async () => {
  const { url } = await startServer(SCAT);
  const host = await Client.open(url, "scat", { kind: "invite" });
  const guest = await openPage(`${url}/#invite=${host.state.invitation}`, {}, NETWORK_ERRORS);
  await guest.route("**/api/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(guest, "Take your seat").click();
  await guest.getByText("The server cannot be reached").waitFor();
  expect((await host.look()).invitation).toBeNull();
  await guest.reload();
  await button(guest, "Take your seat").click();
  await guest.getByText("Waiting for North").waitFor();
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

browserTest("a move that gets no answer times out, the message clears, and Leave always works", async () => {
  const page = await openPage((await startServer()).url, {}, NETWORK_ERRORS);
  await sitDown(page, ...puzzle("2D 3D 4D 5D 6D"));
  await page.locator("main.play").waitFor();
  await page.clock.install();
  const message = page.getByText("The connection dropped");
  const cut = () => page.route("**/api/**", () => undefined);
  await cut();
  await page.locator("[data-move='2D']").last().click();
  await page.clock.fastForward(11_000);
  await message.waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.clock.fastForward(11_000);
  await message.waitFor({ state: "detached" });
  expect(await page.getByRole("alert").count()).toBe(0);
  await play(page, "3D");

  await cut();
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Leave").click();
  await page.getByText("What will you play?").waitFor();
});

browserTest(
  "a game goes on when the server is started again, and the move after a hint is marked",
  async () => {
    const server = await startServer({ moveTimeoutMs: 120_000 });
    const page = await openPage(server.url, {}, NETWORK_ERRORS);
    await sitDown(page, "Six-card Golf", "A bot", { "Bot or level": "greedy", rounds: "1" });
    await play(page, "flip1");
    const before = await page.locator(".felt").innerHTML();
    await button(page, "Hint").click();
    await page.locator(".chances").waitFor();
    await server.close();
    await page.getByText("The connection dropped").waitFor();
    await server.restart();
    await page.getByText("The connection dropped").waitFor({ state: "detached" });
    expect(await page.locator(".felt").innerHTML()).toBe(before);
    await play(page, "flip2", "stock");
    const [{ token }] = await page.evaluate(() => JSON.parse(localStorage["cardlab.seats"]));
    const player = new Client(server.url, token);
    await player.look();
    await player.playOut();
    expect(readRecords([server.records])[0].record.hinted).toEqual([1]);
  },
);

browserTest("a friend who closes the tab is missed, and can come back", async () => {
  const { url } = await startServer(SCAT);
  const host = await Client.open(url, "scat", { kind: "invite" });
  const guest = await openPage(`${url}/#invite=${host.state.invitation}`);
  await button(guest, "Take your seat").click();
  await guest.getByText("Waiting for North").waitFor();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 16_000 });
  onTestFinished(() => void vi.useRealTimers());
  const missed = guest.getByText("North has closed the page or lost the connection");
  await missed.waitFor();
  expect((await host.look()).away).toEqual([]);
  await host.act("move", { move: "knock" });
  await missed.waitFor({ state: "detached" });
  await play(guest, "stand");
});

browserTest("a deal of 43 cards has its missing card named, and the set-up is kept", async () => {
  const page = await openPage((await startServer()).url, {}, NETWORK_ERRORS);
  const Cards = formatCards(scoundrel.deck(rulesOf(scoundrel))).replace("9D ", "");
  // The seed's box has a limit on its length, which the deal's must not inherit.
  await page.getByRole("radio", { name: "From a seed" }).click();
  await sitDown(page, "Scoundrel", "My own deal", { Cards, health: "12" });
  expect(await page.getByRole("alert").innerText()).toMatch(/43 of the 44 cards: 9D is missing.*A puzzle/);
  await page.getByLabel("A puzzle").check();
  await button(page, "Deal").click();
  await page.locator("main.play").waitFor();
  await page.goBack();
  expect(await page.getByLabel(/^Cards/).inputValue()).toBe(Cards);
  expect(await page.locator(".house-rules summary").innerText()).toContain("health=12");
});

browserTest(
  "a pack is played under its own rules, and keeps its place through a review, a practice and the lobby",
  async () => {
    const text = "# 2 easy Scoundrel deals, each winnable under health=12.\n2H 3H\nAS KS\n";
    const { url } = await startServer({
      deals: join(scratch({ "pack.txt": text }), "pack.txt"),
      short: true,
      moveTimeoutMs: 120_000,
    });
    const page = await openPage(url, {}, NETWORK_ERRORS);
    await page.getByText("House rules").click();
    await button(page, "Back to the standard rules").click();
    await button(page, "Back to the pack's rules").click();
    await button(page, "Deal").click();
    expect(await page.locator(".gauge").innerText()).toMatch(/12 \/ 12/);
    await play(page, "2H", "3H");

    // A review that opens while the network is down waits for it.
    await page.route("**/api/review", (route) => route.abort());
    await button(page, "Review").click();
    await page.getByText("The server cannot be reached").waitFor();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await page.locator(".choice").waitFor();
    await page.goBack();
    await button(page, "Review").click();
    await button(page, "Play from here").click();
    await play(page, "2H", "3H");
    await button(page, "Back to the game").click();
    await button(page, "Next deal").waitFor();
    await page.getByRole("link", { name: "cardlab" }).click();
    await page.getByRole("link", { name: "Scoundrel: Player · Deal 1 of 2 · Finished" }).click();

    await andWait(page, () => button(page, "Next deal").click());
    expect(await page.locator(".title").innerText()).toContain("Deal 2 of 2");
    await play(page, "AS");
    expect(await page.locator(".summary").innerText()).toContain(
      "You won 1 of 2 deals, with a mean score of −0.5.",
    );
    expect(await promptOf(page)).toContain("A loss scores minus the strength of the monsters left");
  },
);
