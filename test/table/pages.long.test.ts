// Every game, screen and way of connecting, in the browser.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { Random } from "../../src/core/random.js";
import { makeReport } from "../../src/report/html/write.js";
import { readRecords } from "../../src/run/logs/records.js";
import { browserTest, openPage, PHONE, scrollsSideways } from "../support/browser.js";
import { ROOT, scratch } from "../support/cli.js";
import { cardsIn, openShadow, startServer } from "../support/table.js";
import {
  andWait,
  button,
  clickSomething,
  FACE_UP,
  invitationOn,
  play,
  playToTheEnd,
  SCAT,
  seatTwoFriends,
  sitDown,
  stageOf,
} from "../support/table-page.js";

const SEED = "a-secret-seed";
const PATIENT = { moveTimeoutMs: 120_000, seed: "rematch" };
const NETWORK_ERRORS = /ERR_|status of 40[01]/;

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

browserTest("two browsers by invitation, with a reload, and nothing secret sent to the guest", async () => {
  const { url, records } = await startServer({ seed: SEED });
  const shadow = await openShadow("golf4", { rounds: "3" }, SEED);
  const host = await openPage(url);
  await sitDown(host, "Four-card Golf", "A friend by link", { rounds: "3" });
  const link = await invitationOn(host);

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
  const guest = await openPage(await invitationOn(host), {}, /ERR_/);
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

browserTest.each(["Scoundrel", "Four-card Golf", "Six-card Golf", "Scat"])(
  "%s: a hint gives every move's chance and a reason, and leaves a small phone's buttons in sight",
  async (title) => {
    const page = await openPage((await startServer(PATIENT)).url, { viewport: { width: 320, height: 568 } });
    await sitDown(
      page,
      title,
      ...(title === "Scoundrel" ? ["Shuffled"] : ["A bot", { "Bot or level": "greedy" }]),
    );
    if (title === "Four-card Golf") await button(page, "Hide them").click();
    await button(page, "Hint").click();
    await page.locator(".chances").waitFor();
    const moves = new Set(
      await page.locator("[data-move]").evaluateAll((all) => all.map(({ dataset }) => dataset.move)),
    );
    for (const shown of [".chip", ".chances b"])
      expect(await page.locator(shown).allInnerTexts()).toEqual(
        [...moves].map(() => expect.stringMatching(/^[<>]?\d+%$/)),
      );
    expect(await page.locator(".prompt [role=status]").innerText()).toMatch(
      /^Best: .+, with \S+% to win\.\s+[“A-Z].{15,}/,
    );
    expect(await page.locator(".reason").innerText()).toMatch(/an estimate, and may be from \d+% to >?\d+%/);
    const cutOff = await page.locator(".prompt button, .title > *").evaluateAll((all) =>
      all.filter((element) => {
        const { bottom, right } = element.getBoundingClientRect();
        return (
          bottom + scrollY > innerHeight ||
          right > (element.parentElement?.getBoundingClientRect().right ?? 0)
        );
      }),
    );
    expect(cutOff).toEqual([]);
  },
);

browserTest.each([
  ["twenty-one.ts", "Twenty-one", "A bot", { "Bot or level": "greedy" }, "Mine"],
  ["four-lanes.ts", "Four Lanes", "Shuffled", { lives: "1" }, "Lanes"],
])(
  "%s is played, hinted and reviewed, and its record replays in a report",
  async (file, title, mode, fields, area) => {
    const { url, records } = await startServer({ ...PATIENT, game: join(ROOT, "examples", file) });
    const page = await openPage(url);
    await sitDown(page, title, mode, fields);
    await button(page, "Hint").click();
    await page.locator(".chip.best").waitFor();
    await playToTheEnd(page);
    const result = (await page.locator(".headline").innerText()).replace("You", "Player");
    if (file === "twenty-one.ts")
      expect(await page.locator(".spread p").allInnerTexts()).toEqual(["What greedy saw as “Mine”"]);
    await button(page, "Review").click();
    const luck = await page.locator(".luck").innerText();
    expect(luck.includes("the opponent's gave")).toBe(mode === "A bot");
    const figures = [...luck.matchAll(/(cost |took )?(\d+)/g)].map(([, less, n]) => (less ? -n : +n));
    const ending = figures.pop();
    expect(figures.reduce((total, figure) => total + figure)).toBeCloseTo(ending as number, -0.5);

    const report = await openPage(pathToFileURL((await makeReport([records], { out: scratch() })).file).href);
    await report.getByLabel("Last move").click();
    expect(await report.locator(".narration").innerText()).toContain(result);
    expect(await report.getByRole("region", { name: area, exact: true }).count()).toBe(1);
  },
);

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

browserTest("the host who opens their own invitation is told so, and the seat stays free", async () => {
  const page = await openPage((await startServer()).url);
  await sitDown(page, "Scat", "A friend by link");
  const link = await invitationOn(page);
  await page.goto(link);
  await page.getByText("This is your own invitation").waitFor();
  await page.getByRole("link", { name: "Back to your table" }).click();
  expect(await invitationOn(page)).toBe(link);
});

browserTest("by link, each is told that the other wants a new match, and both get it", async () => {
  const { host, guest } = await seatTwoFriends((await startServer(SCAT)).url);
  expect(await host.locator(".prompt").innerText()).toMatch(/lost (a life|two lives)/);
  await button(guest, "Play again").click();
  await guest.getByText("Waiting for Player to agree").waitFor();
  await host.getByText("Friend would like another match").waitFor();
  await button(host, "Play again").click();
  await play(guest, "knock");
  await play(host, "stand");
  await Promise.all([host, guest].map((page) => button(page, "Play again").click()));
  await play(host, "knock");
});
