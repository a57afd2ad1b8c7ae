import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { balance, bench, report } from "../../../src/index.js";
import { browserTest, openPage } from "../../support/browser.js";
import { ROOT, scratch } from "../../support/cli.js";

/** Poppler gives sizes in whole units, so they are read at this many to a point. */
const ZOOM = 3;
const canRead = spawnSync("pdftohtml", ["-v"]).error === undefined;
if (!canRead)
  process.stderr.write("Skipping the test of printing: no pdftohtml on PATH. It comes with poppler-utils.\n");

/** Each run of text in a PDF, with its size in points. */
function textsIn(pdf: string): { text: string; points: number }[] {
  const xml = execFileSync("pdftohtml", ["-xml", "-i", "-stdout", "-zoom", String(ZOOM), pdf], {
    encoding: "utf8",
  });
  const sizes = new Map(
    [...xml.matchAll(/<fontspec id="(\d+)" size="(\d+)"/g)].map(([, id, size]) => [id, Number(size) / ZOOM]),
  );
  return [...xml.matchAll(/<text [^>]*font="(\d+)">(.*?)<\/text>/g)].map(([, font, text]) => ({
    text,
    points: sizes.get(font) ?? 0,
  }));
}

(canRead ? browserTest : test.skip)(
  "in print nothing is under 8 pt or overlaps, and raw rows are left to the files",
  async () => {
    const runs = scratch();
    const options = { game: "golf4", rules: "rounds=1", games: 100, inThread: true };
    await bench({ ...options, rules: "players=6", games: 600, out: join(runs, "bench") });
    const variant = ["a variant with a name that goes on and on and on:jokers=0", "two:rounds=2"];
    await balance({
      ...options,
      variant,
      ladder: ["random", "greedy"],
      out: join(runs, "balance"),
    });
    const { file } = await report({
      dirs: [runs, join(ROOT, "test/stored/0.2.0/runs/bench")],
      out: scratch(),
    });
    const page = await openPage(pathToFileURL(file).href, { viewport: { width: 1600, height: 900 } });
    await expect
      .poll(() => page.locator(".plot:not([aria-busy=false])").count(), { timeout: 90_000 })
      .toBe(0);
    const pdf = join(runs, "report.pdf");
    await page.pdf({ path: pdf, format: "A4" });

    const texts = textsIn(pdf);
    expect(texts.filter(({ points }) => points < 8)).toEqual([]);
    const words = texts.map(({ text }) => text).join(" ");
    // A chart's label, a column of today's table, and the last of an old run's many columns.
    for (const shown of ["turns a game", "mean place", "forfeits"]) expect(words).toContain(shown);
    expect(words.match(/random/g)?.length).toBeLessThan(40);

    await page.emulateMedia({ media: "print" });
    await page.setViewportSize({ width: 688, height: 1000 });
    const boxes = await page
      .locator(".chart svg, .printed, .recipe")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(
      boxes.filter(
        ({ top, right, height }, index) => height === 0 || right > 688 || top < boxes[index - 1]?.bottom,
      ),
    ).toEqual([]);
  },
);
