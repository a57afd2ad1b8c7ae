import type { Page } from "playwright-core";
import { expect } from "vitest";
import { Cursor } from "../../src/core/cursor.js";
import { Random } from "../../src/core/random.js";
import { readRecords, recordedTranscript } from "../../src/run/records.js";
import { browserTest, openPage, PHONE, scrollsSideways } from "../support/browser.js";
import { cardsIn, openShadow, startServer } from "../support/table.js";
import { andWait, clickSomething, FACE_UP, playToTheEnd, sitDown, stageOf } from "../support/table-page.js";

const SEED = "a-secret-seed";
const HOSTILE = "<img src=x onerror=alert(1)>";

browserTest.each([
  ["Scoundrel", "Shuffled", {}],
  ["Four-card Golf", "A bot", { "Bot or level": "greedy", rounds: "2" }],
  ["Six-card Golf", "A bot", { "Bot or level": "greedy", rounds: "1" }],
  ["Scat", "A bot", { "Bot or level": "greedy", lives: "2" }],
])("a whole game of %s by clicks, on a phone", async (title, mode, fields) => {
  const { url, records } = await startServer({ seed: SEED });
  const page = await openPage(url, PHONE);
  await sitDown(page, title, mode, fields);
  await playToTheEnd(page);
  const [{ record }] = readRecords([records]);
  const headline = (await page.locator(".headline").innerText()).replaceAll("−", "-");
  expect(headline.match(/-?\d+/g)?.map(Number).sort()).toEqual([...new Set(record.scores)].sort());
  expect(await scrollsSideways(page)).toBe(false);
});

browserTest("two friends on one device, one of them with a hostile name", async () => {
  const { url, records } = await startServer({ seed: SEED });
  const page = await openPage(url);
  await sitDown(page, "Scat", "A friend here", { "Your name": HOSTILE, lives: "2" });
  expect(await page.locator(".handover h2").innerText()).toBe(HOSTILE);
  expect(await page.locator(FACE_UP).count()).toBe(0);
  const stages = await playToTheEnd(page);
  expect(stages.filter((stage) => stage === "handover").length).toBeGreaterThan(1);
  expect(await page.locator(".sheet thead").innerText()).toContain(HOSTILE);
  expect(await page.locator("img").count()).toBe(0);
  expect(readRecords([records])[0].record.seats.map(({ name }) => name)).toEqual([HOSTILE, "Friend"]);
});

browserTest("two browsers by invitation, with a reload, and nothing secret sent to the guest", async () => {
  const { url, records } = await startServer({ seed: SEED });
  const shadow = await openShadow("golf4", { rounds: "3" }, SEED);
  const host = await openPage(url);
  await sitDown(host, "Four-card Golf", "A friend by link", { rounds: "3" });
  const link = await host.getByLabel("Invitation link").inputValue();

  const guest = await openPage(url, PHONE);
  const received: string[] = [];
  await guest.route("**/*", async (route) => {
    // A request that is still waiting when the page is reloaded or closed brings the page nothing.
    const response = await route.fetch({ timeout: 0 }).catch(() => undefined);
    const text = await response?.text().catch(() => undefined);
    if (text === undefined) return;
    received.push(text);
    await route.fulfill({ response }).catch(() => undefined);
  });
  await guest.goto(link);
  await guest.getByRole("button", { name: "Take your seat" }).click();

  const random = new Random(3);
  let reloaded = false;
  for (let clicks = 0; !shadow.referee.state.over; clicks++) {
    let page: Page | undefined;
    while (page === undefined) {
      for (const each of [host, guest]) if ((await stageOf(each)) !== "wait") page = each;
    }
    if (clicks > 6 && !reloaded && page === guest && (await stageOf(guest)) === "move") {
      const before = await guest.locator(".felt").innerHTML();
      await guest.reload();
      expect(await guest.locator(".felt").innerHTML()).toBe(before);
      reloaded = true;
    }
    const move = await clickSomething(page, random);
    if (move !== null) shadow.play(move);
  }
  for (const page of [host, guest]) await page.locator("[data-stage=over]").waitFor();
  expect(reloaded).toBe(true);
  expect(readRecords([records])[0].record.scores).toEqual(
    [0, 1].map((seat) => shadow.referee.state.score(seat)),
  );

  // The page's own files and the menu are the same on a server that has dealt nothing.
  const idle = await startServer();
  const nameless = (text: string) => text.replace(/"server":"[\w-]+"/, "");
  const constants = await Promise.all(
    ["/", "/table.js", "/table.css", "/api/menu"].map(async (path) =>
      nameless(await (await fetch(idle.url + path)).text()),
    ),
  );
  const replies = received.filter((text) => !constants.includes(nameless(text)));
  expect(replies.filter((text) => !text.startsWith("{"))).toEqual([]);
  expect(replies.flatMap(cardsIn).length).toBeGreaterThan(30);
  expect(replies.flatMap((text) => shadow.secretsIn(text, [1]))).toEqual([]);
});

browserTest("a dropped connection is reported, and play goes on when it is back", async () => {
  const { url } = await startServer({ seed: SEED });
  const host = await openPage(url);
  await sitDown(host, "Six-card Golf", "A friend by link", {});
  const guest = await openPage(await host.getByLabel("Invitation link").inputValue(), {}, /ERR_/);
  await guest.getByRole("button", { name: "Take your seat" }).click();
  await guest.locator("main.play").waitFor();
  await guest.route("**/api/**", (route) => route.abort());
  for (const slot of ["1", "2"]) await andWait(host, () => host.locator(`[data-move=flip${slot}]`).click());
  await guest.getByText("The connection dropped").waitFor();
  await guest.unroute("**/api/**");
  await guest.getByText("The connection dropped").waitFor({ state: "detached" });
  await andWait(guest, () => guest.locator("[data-move=flip6]").click());
  expect(await guest.locator(FACE_UP).count()).toBe(3);
});

browserTest("a game by keyboard alone, with a hint", async () => {
  const { url, records } = await startServer({
    game: "golf4",
    rules: "rounds=1",
    vs: ["greedy:knockAt=-200"],
    moveTimeoutMs: 120_000,
  });
  const page = await openPage(url);
  const { keyboard } = page;
  await page.locator("[type=submit]").waitFor();
  while ((await page.evaluate(() => document.activeElement?.textContent)) !== "Deal")
    await keyboard.press("Tab");
  await keyboard.press("Enter");
  for (const key of ["Enter", "s", "2"]) await andWait(page, () => keyboard.press(key));
  await page.locator("[data-stage=move]").waitFor();
  await page.locator("[data-move=take]").focus();
  await keyboard.press("h");
  await page.locator("[data-hinted]").waitFor();
  expect(await page.locator(":focus").getAttribute("data-move")).toBe("take");
  await keyboard.press("k");
  await page.locator("[data-stage=over]").waitFor();
  const [stored] = readRecords([records]);
  const { record } = stored;
  const transcript = recordedTranscript(stored);
  const { movers } = new Cursor(transcript.game, transcript.rules).seek(transcript);
  expect(record.moves.filter((_, index) => movers[index] === 0)).toEqual(["stock", "put2", "knock"]);
  expect(record.hinted).toEqual([4]);
});
