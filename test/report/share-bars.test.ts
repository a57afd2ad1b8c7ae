import { expect, test } from "vitest";
import { renderSvg } from "../../src/report/render.js";
import { barsBetween, shareBars } from "../../src/report/share-bars.js";

async function labelOfOneIn(total: number, width: number) {
  const bars = barsBetween(1, 15, new Map([1, total - 1].map((count, place) => [place + 1, count])));
  const svg = await renderSvg({ ...shareBars(bars, { x: "Room", y: "Share" }), width } as never);
  return /aria-roledescription="text mark"[^>]* opacity="1">([^<]+)/.exec(svg)?.[1];
}

test("a bar's figure has the digits that its sample allows, and gives way where bars are too close", async () => {
  expect(await labelOfOneIn(48, 560)).toBe("2%");
  expect(await labelOfOneIn(500, 560)).toBe("0.2%");
  expect(await labelOfOneIn(48, 280)).toBeUndefined();
});
