import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished } from "vitest";
import { browserTest, openPage, PHONE, scrollsSideways } from "../support/browser.js";
import { readText } from "../support/cli.js";
import { exported, moduleIn, SEEDING } from "./support.js";

async function served(cwd: string): Promise<string> {
  const server = createServer(({ url = "" }, response) => {
    response.setHeader("content-type", url.endsWith(".mjs") ? "text/javascript" : "text/html");
    response.end(readText(cwd, "ai", url));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/example.html`;
}

browserTest.each([
  ["scoundrel", {}],
  ["golf4", { rounds: 2, players: 6 }],
  ["scat", { lives: 1 }],
])("the %s example page plays a game with advice, reviews it, and gives its log", async (game, rules) => {
  const { cwd } = await exported(game, rules);
  const page = await openPage(await served(cwd), PHONE);
  await page.evaluate(SEEDING);
  await page.getByText("New game").click();
  await page.getByLabel("Advice").check();
  expect(await page.locator(".best").innerText()).toMatch(/\d+%/);
  expect(await page.locator("#panel p").last().innerText()).not.toMatch(/^(stock|take|knock|flee)\b/);
  if (game !== "scoundrel")
    expect(await page.getByRole("button", { name: "face-down card" }).count()).toBeGreaterThan(1);
  await page.locator(".move").first().dblclick();
  // One move was made: a flight, after which there is none, or a draw, after which the card is placed.
  expect(await page.locator(".move").allInnerTexts()).toHaveLength(
    { scoundrel: 4, golf4: 5, scat: 4 }[game] as number,
  );
  await page.keyboard.press("Enter");
  expect(await page.locator("#panel :focus").count()).toBe(1);
  expect(await scrollsSideways(page)).toBe(false);
  // The table is in sight, down to the player's own cards.
  const { y, height } = await page.locator("#table").boundingBox();
  expect(y + height).toBeLessThan(page.viewportSize().height);

  await page.getByLabel("Advice").uncheck();
  await page.evaluate(() => {
    const lastMove = () => [...document.querySelectorAll<HTMLElement>(".move")].at(-1);
    for (let move = lastMove(); move !== undefined; move = lastMove()) move.click();
  });
  const link = (await page.getByRole("link").getAttribute("href")) ?? "";
  const { result, choices } = (await moduleIn(cwd)).review(await (await fetch(link)).json());
  const ending = { win: "You won", draw: "A draw", loss: "You lost" }[result as string];
  expect(await page.locator("#panel h1").innerText()).toBe(ending);
  if (game === "golf4")
    expect(await page.locator("#panel td:first-child").allInnerTexts()).toEqual(["1", "2"]);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await page.locator("#panel").innerText()).toMatch(/your choice \d+, \d+% to \d+%/);
  expect(await page.locator(".chart i").count()).toBe(choices.length);
});
