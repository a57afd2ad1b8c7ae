import type { Page } from "playwright-core";
import { expect } from "vitest";
import { browserTest, openPage, PHONE, scrollsSideways } from "../support/browser.js";
import { cardlab } from "../support/cli.js";
import { Client, startServer } from "../support/table.js";
import { button, outOfSight, PATIENCE, play, puzzle, sitDown } from "../support/table-page.js";

const PATIENT = { moveTimeoutMs: 120_000, seed: "rematch" };

async function tapCards(page: Page, ...names: string[]) {
  for (const name of names) await page.locator(".deck").getByRole("button", { name, exact: true }).click();
}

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
    for (const size of [
      { width: 1280, height: 800 },
      { width: 390, height: 844 },
    ]) {
      await page.setViewportSize(size);
      await expect.poll(() => outOfSight(page, ".berth, .chances li, .choice button"), PATIENCE).toBe(0);
    }
    await page.keyboard.press("Home");
    await page.getByText("Move 0 of 2").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.getByText("Move 1 of 2").waitFor();
    await button(page, "Play from here").click();
    await play(page, "KSw", "3Cw", "2Cw");
    expect(await page.locator(".headline").innerText()).toBe("You cleared the dungeon, and scored 8.");
  },
);

browserTest.each(["golf4", "golf6"])(
  "%s: a review of six layouts has the cards, the chances and its button on one phone's screen",
  async (game) => {
    const { url } = await startServer(PATIENT);
    const host = await Client.open(url, game, { kind: "bot", bot: "greedy" }, { players: "6", rounds: "1" });
    await host.playOut((legal) => legal[0]);
    const page = await openPage(url, { viewport: { width: 390, height: 844 } });
    await page.evaluate((token) => {
      localStorage["cardlab.seats"] = JSON.stringify([{ id: "a", token }]);
      location.hash = "#seat=a&review";
    }, host.token);
    await page.getByLabel("First move").click();
    // The choice of a slot has the most moves.
    while ((await page.locator(".chances li", { hasText: "Put it in slot" }).count()) === 0)
      await page.getByLabel("Next move").click();
    expect(await page.locator(".seated").count()).toBe(6);
    await expect.poll(() => outOfSight(page, ".berth, .chances li, .choice button"), PATIENCE).toBe(0);
    expect(await scrollsSideways(page)).toBe(false);
  },
);

browserTest("a position of Scoundrel is set up by tapping, and gets its exact chances", async () => {
  const page = await openPage((await startServer(PATIENT)).url, PHONE, /status of 400/);
  await page.getByRole("link", { name: "Set up a position" }).click();
  await button(page, "Advise").click();
  expect(await page.getByRole("alert").innerText()).toBe("the position needs “Room”.");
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
    /cardlab advise scoundrel --position room=6S\+KS\+AS\+2H,/,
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

browserTest(
  "a position of Golf for three has slots, and the command that is shown gives its chances",
  async () => {
    const page = await openPage(`${(await startServer(PATIENT)).url}/#position=golf4`);
    await page.getByText("House rules").click();
    await page.locator("#switch-players").fill("3");
    await button(page, "Opponent 2's cards: slot 1").click();
    await tapCards(page, "9 of clubs");
    await button(page, "Your cards: slot 3").click();
    await tapCards(page, "king of clubs", "5 of hearts");
    await page.getByRole("button", { name: /^Discards.*add$/ }).click();
    await tapCards(page, "queen of clubs", "joker");
    await button(page, "Advise").click();
    expect(await page.locator(".chances li").first().innerText()).toMatch(/^Take the discard/);
    const command = await page.locator(".settings code").innerText();
    expect(command).toContain("theirs2=9C+??+??+??");
    const { stdout } = await cardlab(`${command.replace(/^.*?cardlab |'/g, "")} --json`);
    expect(await page.locator(".chances b").allInnerTexts()).toEqual(
      JSON.parse(stdout).positions[0].moves.map(({ winChance }) => `${Math.round(100 * winChance)}%`),
    );
    await page.getByRole("link", { name: "Back" }).click();
    await page.getByRole("radio", { name: "Four-card Golf" }).click();
    expect(await page.locator(".house-rules summary").innerText()).toContain("standard");
  },
);
