// Hints, the review and positions, in the browser.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { makeReport } from "../../src/report/html/write.js";
import { browserTest, openPage, PHONE, scrollsSideways } from "../support/browser.js";
import { ROOT, scratch } from "../support/cli.js";
import { startServer } from "../support/table.js";
import { button, play, playToTheEnd, puzzle, sitDown } from "../support/table-page.js";

const PATIENT = { moveTimeoutMs: 120_000, seed: "rematch" };

async function tapCards(page: Page, ...names: string[]) {
  for (const name of names) await page.locator(".deck").getByRole("button", { name, exact: true }).click();
}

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

browserTest(
  "the review opens at the costliest choice, names the better move, and lets it be played again",
  async () => {
    const page = await openPage((await startServer(PATIENT)).url, PHONE);
    await sitDown(page, ...puzzle("9D KS 2C 3C", { health: "12", flee: "never" }));
    await play(page, "9D", "KS");
    await button(page, "Review").click();
    expect(await page.locator(".mistakes li").first().innerText()).toMatch(
      /move 2.*100% → 0%.*K♠. bare-handed\. Better: /s,
    );
    expect(await page.locator(".luck").innerText()).toMatch(
      /began at 100%.*choices cost 100 percentage points.*cards gave 0, which makes a loss/,
    );
    expect(await page.locator(".reason").innerText()).toMatch(
      /“fight the K♠. bare-handed” leaves no way to survive/,
    );
    expect(await page.locator(".position").innerText()).toBe("Move 1 of 2");
    expect(await page.locator(".graph .drops").getAttribute("d")).toBe("M1 0v100");
    expect(await scrollsSideways(page)).toBe(false);
    await button(page, "Play from here").click();
    await play(page, "KSw", "3Cw", "2Cw");
    expect(await page.locator(".headline").innerText()).toBe("You cleared the dungeon, and scored 8.");
  },
);

browserTest("a position of Scoundrel is set up by tapping, and gets its exact chances", async () => {
  const page = await openPage((await startServer(PATIENT)).url, PHONE, /status of 400/);
  await page.getByRole("link", { name: "Set up a position" }).click();
  await button(page, "Advise").click();
  expect(await page.getByRole("alert").innerText()).toContain("room");
  await tapCards(page, "6 of spades", "2 of clubs", "king of spades");
  await button(page, "Take back the 2 of clubs").click();
  await tapCards(page, "ace of spades", "2 of hearts");
  await page.getByRole("button", { name: /^Or the only cards.*add$/ }).click();
  await tapCards(page, "ace of clubs", "9 of diamonds", "8 of hearts", "10 of spades");
  await page.getByLabel("Health", { exact: true }).fill("15");
  await page.getByLabel(/^Weapon/).fill("4");
  await page.getByLabel(/may be fled/).uncheck();
  await button(page, "Advise").click();
  await page.locator(".chances").waitFor();
  expect(await page.locator(".chances b").allInnerTexts()).toEqual([
    "50%",
    "50%",
    "0%",
    "0%",
    "0%",
    "0%",
    "0%",
  ]);
  expect(await page.locator(".settings code").innerText()).toMatch(
    /^npx cardlab advise scoundrel --position "room=6S\+KS\+AS\+2H,/,
  );
  expect(await scrollsSideways(page)).toBe(false);
});

browserTest("the strategy card is one tap away, and no key plays a move behind it", async () => {
  const page = await openPage((await startServer()).url, PHONE);
  await sitDown(page, ...puzzle("2D 3D 4D"));
  await button(page, "Strategy").click();
  await page.getByText("How well it plays").waitFor();
  expect(await page.getByRole("dialog").innerText()).toMatch(/^1\. .+wins \d+/ms);
  await page.keyboard.press("1");
  await button(page, "Close").click();
  await play(page, "3D");
  expect(await page.locator("[data-move='2D']").count()).toBeGreaterThan(0);
});

browserTest("a position of Golf has slots, where a card may stay unknown", async () => {
  const page = await openPage(`${(await startServer(PATIENT)).url}/#position=golf4`);
  await button(page, "Your cards: slot 3").click();
  await tapCards(page, "king of clubs", "5 of hearts");
  await page.getByRole("button", { name: /^Discards.*add$/ }).click();
  await tapCards(page, "joker");
  await button(page, "Advise").click();
  expect(await page.locator(".chances li").first().innerText()).toMatch(/^Take the discard/);
  expect(await page.locator(".settings code").innerText()).toContain("mine=??+??+KC+5H");
});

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
    await button(page, "Review").click();
    const luck = await page.locator(".luck").innerText();
    expect(luck.includes("the opponent's gave")).toBe(mode === "A bot");
    const figures = [...luck.matchAll(/(cost |took )?(\d+)/g)].map(([, less, n]) => (less ? -n : +n));
    const ending = figures.pop();
    expect(figures.reduce((total, figure) => total + figure)).toBeCloseTo(ending as number, -0.5);

    const report = await openPage(pathToFileURL((await makeReport([records], { out: scratch() })).file).href);
    await report.getByLabel("Last move").click();
    expect(await report.locator(".narration").innerText()).toContain(result);
    expect(await report.getByRole("region", { name: area }).count()).toBe(1);
  },
);
