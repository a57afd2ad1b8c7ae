import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { renderPng } from "../../src/report/render.js";

/** Two script capitals that the shipped font lacks. */
const [A, C] = ["\u{1D49C}", "\u{1D49E}"];
const systemHasThem = Boolean(spawnSync("fc-list", [":charset=1d49c 1d49e"], { encoding: "utf8" }).stdout);

test.skipIf(!systemHasThem)(
  "a PNG takes characters that its font lacks from the system's fonts",
  async () => {
    const draw = (text: string) =>
      renderPng(
        `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><text y="20" font-family="DejaVu Sans">${text}</text></svg>`,
      );
    // Two boxes would be the same picture.
    expect(await draw(A)).not.toEqual(await draw(C));
  },
);
