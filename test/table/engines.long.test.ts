// The table, the report and the exported example page, in the engines other than Chromium's.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { makeReport } from "../../src/report/html/write.js";
import { readRecords } from "../../src/run/logs/records.js";
import { exported, library } from "../export/support.js";
import { PATIENCE_MS } from "../support/browser.js";
import { readText, scratch } from "../support/cli.js";
import { startServer } from "../support/table.js";
import { ENGINES, Window } from "../support/webdriver.js";

const PATIENCE = { timeout: PATIENCE_MS };

for (const engine of ENGINES) {
  describe.skipIf(!engine.isInstalled)(engine.name, () => {
    const page = new Window();
    beforeAll(() => page.launch(engine));
    afterAll(() => page.close());
    afterEach(async () => {
      expect(await page.faults()).toEqual([]);
      const overflow = "return document.documentElement.scrollWidth > innerWidth";
      expect(await page.driver.executeScript(overflow)).toBe(false);
    });

    test("the table: a game by clicks and keys, with a hint, a reload and a review", async () => {
      const { url, records } = await startServer({
        rules: "health=12,flee=never",
        game: "scoundrel",
        deals: ["9D KS 2C 3C"],
        short: true,
        moveTimeoutMs: PATIENCE_MS,
      });
      await page.open(url);
      await page.find("button", "Deal").click();
      await page.find("button", "Hint").click();
      await page.find(".chip.best");
      await page.find(".option[data-move='9D']").click();
      await page.find("[data-move=KSw]");
      expect(await page.faults()).toEqual([]);
      const seat = await page.driver.getCurrentUrl();
      await page.driver.get("about:blank");
      await page.open(seat);
      await page.find("[data-move=KSw]");
      // The second card, bare-handed: 13 damage to 12 health.
      await page.press("w");
      await page.find("button", "Review").click();
      expect(await page.find(".mistakes li").getText()).toMatch(/move 2.*100% → 0%/s);
      expect(await page.textsOf(".position")).toEqual(["Move 1 of 2"]);
      const { width, height } = await page.find(".area .card").getRect();
      expect([width > 70, height / width]).toEqual([true, expect.closeTo(1.4, 1)]);
      await page.press(Key.HOME);
      await page.find("span", "Move 0 of 2");
      expect(readRecords([records])[0].record).toMatchObject({ moves: ["9D", "KS"], hinted: [0] });
    });

    test("the report: charts are drawn, a table sorts, and a replay steps", async () => {
      const out = join(scratch(), "run");
      const bots = ["random", "greedy"];
      await library.bench({ game: "golf4", bots, rules: "rounds=1", games: 100, inThread: true, out });
      await page.open(pathToFileURL((await makeReport([out])).file).href);
      const { finding, charts } = JSON.parse(readText(out, "run.json"));
      expect((await page.find("h1").getText()).replace(/\s+/g, " ")).toBe(finding);
      await expect
        .poll(() => page.textsOf(".plot[aria-busy=false] svg"), PATIENCE)
        .toHaveLength(charts.length);
      expect(await page.textsOf(".chart svg text")).toEqual(expect.arrayContaining(bots));
      for (const order of [bots.toReversed(), bots]) {
        await page.find("button", "bot").click();
        await expect.poll(() => page.textsOf(".data td:first-child"), PATIENCE).toEqual(order);
      }
      await page.find("[aria-label='Last move']").click();
      await expect.poll(() => page.find(".narration").getText(), PATIENCE).toMatch(/won the match|A draw/);
    });

    test("the example page: a game with advice, and its review", async () => {
      const { cwd } = await exported("golf4", { rounds: 1 });
      const server = createServer(({ url = "" }, response) => {
        response.setHeader("content-type", url.endsWith(".mjs") ? "text/javascript" : "text/html");
        response.end(readText(cwd, "ai", url));
      }).listen(0, "127.0.0.1");
      onTestFinished(() => void server.close());
      await once(server, "listening");
      await page.open(`http://127.0.0.1:${server.address().port}/example.html`);
      await page.find(".move");
      await page.find("#advice").click();
      expect(await page.find(".best").getText()).toMatch(/\d+%/);
      await page.driver.executeScript(
        "for (let move; (move = [...document.querySelectorAll('.move')].at(-1)); ) move.click()",
      );
      expect(await page.find("#panel h1").getText()).toMatch(/^(You won|A draw|You lost)$/);
    });
  });
}
