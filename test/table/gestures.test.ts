// A second click, tap or key press must not fall through to the screen that the first one brought.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { browserTest, openPage, PHONE } from "../support/browser.js";
import { startServer } from "../support/table.js";
import { andWait, button, FACE_UP, play, puzzle, sitDown, stageOf } from "../support/table-page.js";

async function centreOf(page: Page, selector: string) {
  const { x, y, width, height } = await page.locator(selector).last().boundingBox();
  return [x + width / 2, y + height / 2] as const;
}

/** Gives what the page posts while `gesture` is made. */
async function postsDuring(page: Page, gesture: () => Promise<void>) {
  await page.evaluate(() => {
    globalThis.realFetch ??= fetch.bind(globalThis);
    globalThis.posts = [];
    globalThis.fetch = (url, options) => {
      if (options.method === "POST" && url !== "/api/lineup") globalThis.posts.push(url);
      return globalThis.realFetch(url, options);
    };
  });
  await gesture();
  return page.evaluate(() => globalThis.posts);
}

/** A double click whose second half lands on `next`, once the first has changed the screen. */
async function doubleClick(page: Page, first: string, next: string) {
  await andWait(page, async () => page.mouse.click(...(await centreOf(page, first))));
  await page.mouse.move(...(await centreOf(page, next)));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

browserTest("a double click does not play a card of a room not yet seen, or press Play again", async () => {
  const page = await openPage((await startServer()).url);
  await sitDown(page, ...puzzle("2D 3D 4D 5D 6D 7D KS", { health: "5" }));
  await play(page, "2D", "3D");
  expect(await postsDuring(page, () => doubleClick(page, "[data-move='4D']", "[data-move='7D']"))).toEqual([
    "/api/move",
  ]);
  expect(await postsDuring(page, () => doubleClick(page, "[data-move=KS]", "[data-proceed]"))).toEqual([
    "/api/move",
  ]);
  expect(await stageOf(page)).toBe("over");
  await andWait(page, () => button(page, "Play again").click());
});

browserTest("a double click does not skip the look, knock, or show a friend's hand", async () => {
  const page = await openPage((await startServer()).url);
  await sitDown(page, "Four-card Golf", "A friend here");
  await doubleClick(page, "[data-proceed]", "[data-proceed]");
  expect([await stageOf(page), await page.locator(FACE_UP).count()]).toEqual(["look", 2]);
  await doubleClick(page, "[data-proceed]", "[data-proceed]");
  expect([await stageOf(page), await page.locator(FACE_UP).count()]).toEqual(["handover", 0]);
  await andWait(page, () => button(page, "I have it").click());
  expect(await postsDuring(page, () => doubleClick(page, "[data-proceed]", "[data-move=knock]"))).toEqual([
    "/api/proceed",
  ]);
});

browserTest("a double tap does not either, where the browser counts no taps", async () => {
  const page = await openPage((await startServer()).url, { ...PHONE, hasTouch: true });
  await sitDown(page, "Four-card Golf", "A friend here");
  // The taps carry their own times, so a busy machine cannot draw them apart.
  const tap = (timeStamp: number) =>
    page.locator("[data-proceed]").evaluate((target, value) => {
      target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
      const click = new MouseEvent("click", {
        bubbles: true,
        cancelable: true,
        detail: 1,
        clientX: 200,
        clientY: 300,
      });
      target.dispatchEvent(Object.defineProperty(click, "timeStamp", { value }));
    }, timeStamp);
  await andWait(page, () => tap(1e7));
  expect(await postsDuring(page, () => tap(1e7 + 250))).toEqual([]);
  await andWait(page, () => tap(1e7 + 2000));
});

browserTest(
  "a held Enter deals once and stops at the look, and a press that began earlier does nothing",
  async () => {
    const page = await openPage((await startServer({ game: "golf4", vs: ["greedy"] })).url);
    await page.getByLabel("Your name").focus();
    const held = await postsDuring(page, async () => {
      await page.keyboard.down("Enter");
      await page.locator("[data-proceed]:focus").waitFor();
      for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
    });
    expect([held, await stageOf(page)]).toEqual([["/api/tables"], "look"]);

    await page.waitForTimeout(500);
    await andWait(page, () => page.keyboard.press("Enter"));
    await page.mouse.move(...(await centreOf(page, "[aria-keyshortcuts=H]")));
    await page.mouse.down();
    await andWait(page, () => page.keyboard.press("s"));
    await page.mouse.move(...(await centreOf(page, "[aria-keyshortcuts=H]")));
    expect(await postsDuring(page, () => page.mouse.up())).toEqual([]);
  },
);

browserTest("two presses of Enter, 150 ms apart, do not show the friend's cards", async () => {
  const page = await openPage((await startServer()).url);
  await sitDown(page, "Four-card Golf", "A friend here");
  await andWait(page, () => button(page, "I have it").click());
  const keys = await page.context().newCDPSession(page);
  // The presses carry their own times, so a busy machine cannot draw them apart.
  const start = Date.now() / 1000;
  const press = async (seconds: number) => {
    for (const type of ["keyDown", "keyUp"] as const)
      await keys.send("Input.dispatchKeyEvent", {
        type,
        key: "Enter",
        text: "\r",
        windowsVirtualKeyCode: 13,
        timestamp: start + seconds,
      });
  };
  await page.locator("[data-proceed]:focus").waitFor();
  await andWait(page, () => press(0));
  await page.locator(".handover [data-proceed]:focus").waitFor();
  expect(await postsDuring(page, () => press(0.15))).toEqual([]);
  await andWait(page, () => press(1));
  expect(await page.locator(FACE_UP).count()).toBe(2);
});

browserTest("a double click on Deal opens one table", async () => {
  const page = await openPage((await startServer()).url);
  await page.locator("[type=submit]").waitFor();
  expect(await postsDuring(page, () => page.locator("[type=submit]").dblclick())).toEqual(["/api/tables"]);
});
