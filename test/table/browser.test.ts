import { expect } from "vitest";
import { Cursor } from "../../src/core/cursor.js";
import { readRecords, recordedTranscript } from "../../src/run/logs/records.js";
import { browserTest, openPage, scrollsSideways } from "../support/browser.js";
import { Client, startServer } from "../support/table.js";
import {
  andWait,
  button,
  FACE_UP,
  invitationOn,
  outOfSight,
  play,
  playToTheEnd,
  sitDown,
} from "../support/table-page.js";

const SEED = "a-secret-seed";
const HOSTILE = "<img src=x onerror=alert(1)>";

browserTest(
  "six layouts can be read on a phone, with a bot, a friend here and a friend by link",
  async () => {
    const { url } = await startServer({ game: "golf6", vs: ["greedy"], seed: SEED });
    const page = await openPage(url, { viewport: { width: 390, height: 844 } });
    await page.getByRole("radio", { name: "6", exact: true }).click();
    const seat = (number: number) => page.getByRole("group", { name: `Player ${number}` });
    await seat(5).getByRole("radio", { name: "A friend here" }).click();
    await seat(5).getByLabel("Your friend's name").fill("You");
    await seat(6).getByRole("radio", { name: "A friend by link" }).click();
    await button(page, "Make the link").click();
    const invitation = (await invitationOn(page)).split("=")[1];
    const guest = await Client.sit(url, "join", { invitation, name: "Far", token: "t".repeat(32) });
    await andWait(page, () => button(page, "I have it").click());
    await play(page, "flip1", "flip2");
    expect(await page.locator(".handover h2").innerText()).toBe("Player “You”");
    await andWait(page, () => button(page, "I have it").click());
    await play(page, "flip1", "flip2");
    await guest.look();
    for (const move of ["flip1", "flip2"]) await guest.act("move", { move });
    await andWait(page, () => button(page, "I have it").click());
    await page.locator("[data-stage=move]").waitFor();
    expect(await page.locator(".plate .name").allInnerTexts()).toEqual([
      "greedy",
      "greedy 2",
      "greedy 3",
      "Player “You”",
      "Far",
      "Player",
    ]);
    expect(await page.locator(FACE_UP).count()).toBe(12);
    expect(await outOfSight(page, ".berth, .prompt button")).toBe(0);
    const rankHeights = await page
      .locator(".far .index")
      .evaluateAll((all) => all.map((rank) => rank.getBoundingClientRect().height));
    expect(Math.min(...rankHeights)).toBeGreaterThan(14);
    expect(await scrollsSideways(page)).toBe(false);
  },
);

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
  await page.locator("[data-proceed]:focus").waitFor();
  // A second Enter at once would be taken for a double press.
  await page.waitForTimeout(500);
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
