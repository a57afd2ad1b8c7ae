// The playtest page, used as a person uses it.
import type { Page } from "playwright-core";
import { Random } from "../../src/core/random.js";
import { openPage } from "./browser.js";

export async function sitDown(page: Page, title: string, mode: string, fields: Record<string, string> = {}) {
  await page.getByRole("radio", { name: title }).click();
  await page.getByRole("radio", { name: mode }).first().click();
  await page.getByText("House rules").click();
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(new RegExp(`^${label}`)).first();
    if (label === "A puzzle") await field.check();
    else
      await ((await field.evaluate(({ tagName }) => tagName)) === "SELECT"
        ? field.selectOption(value)
        : field.fill(value));
  }
  await page.locator("[type=submit]").click();
}

export function stageOf(page: Page) {
  return page.locator("main.play").getAttribute("data-stage");
}

/** Does something, and waits until the page shows that the server has taken it. */
export async function andWait(page: Page, action: () => Promise<void>) {
  const step = await page.locator("main.play").getAttribute("data-step");
  await action();
  await page.locator(`main.play:not([data-step="${step}"])`).waitFor();
}

/** Clicks a legal move, or the button that goes on. Returns the move. */
export async function clickSomething(page: Page, random: Random) {
  const target = random.pick(await page.locator("[data-move], [data-proceed]").all());
  const move = await target.getAttribute("data-move");
  await andWait(page, () => target.click());
  return move;
}

export async function playToTheEnd(page: Page) {
  const random = new Random(1);
  const stages: (string | null)[] = [];
  for (;;) {
    await page.locator("main.play:not([data-stage=wait])").waitFor();
    stages.push(await stageOf(page));
    if (stages.at(-1) === "over") return stages;
    await clickSomething(page, random);
  }
}

export const FACE_UP = ".seated [data-face]:not([data-face='??'])";

export function puzzle(Cards: string, rules: Record<string, string> = {}) {
  return ["Scoundrel", "My own deal", { Cards, "A puzzle": "", ...rules }] as const;
}

export async function play(page: Page, ...moves: string[]) {
  for (const move of moves) await andWait(page, () => page.locator(`[data-move="${move}"]`).last().click());
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

/** Neither seat is dealt 31 in the first two matches. */
export const SCAT = { game: "scat", rules: "lives=1", seed: "rematch" };

export function invitationOn(page: Page) {
  return page.locator(".copyable code").innerText();
}

export async function seatTwoFriends(url: string, expected?: RegExp) {
  const host = await openPage(url);
  await sitDown(host, "Scat", "A friend by link");
  const link = await invitationOn(host);
  const guest = await openPage(link, {}, expected);
  await button(guest, "Take your seat").click();
  await play(host, "knock");
  await play(guest, "stand");
  await host.locator("[data-stage=over]").waitFor();
  return { host, guest, link };
}

export const PATIENCE = { timeout: 60_000 };

/** How many of these are not wholly on the screen. */
export function outOfSight(page: Page, selector: string) {
  return page
    .locator(selector)
    .evaluateAll(
      (elements) =>
        elements
          .map((element) => element.getBoundingClientRect())
          .filter(
            ({ left, top, right, bottom }) =>
              left < 0 || top < 0 || right > innerWidth || bottom > innerHeight,
          ).length,
    );
}
