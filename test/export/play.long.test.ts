import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { browserTest, openPage } from "../support/browser.js";
import { readText } from "../support/cli.js";
import { disagreements, type HostedMatch } from "../support/host.js";
import { exported, moduleIn, simulated } from "./support.js";

describe.each(["golf4", "golf6", "scat"])("an exported %s module", (game) => {
  let thousand: Promise<HostedMatch[]> | undefined;
  const matches = () => {
    thousand ??= simulated(game, {}, 1000, "greedy", "random", "memory");
    return thousand;
  };

  test("makes the simulated bot's moves over 1,000 matches in Node", async () => {
    expect(disagreements(await moduleIn((await exported(game)).cwd), "normal", await matches())).toEqual([]);
  });

  browserTest("makes the simulated bot's moves over 1,000 matches in Chromium", async () => {
    const { cwd } = await exported(game);
    // A page that is a file cannot import another file, so the module stands in the page.
    const module = `data:text/javascript;base64,${Buffer.from(readText(cwd, "ai/ai.mjs")).toString("base64")}`;
    writeFileSync(
      join(cwd, "page.html"),
      `<!doctype html><script type="module">import * as ai from "${module}"; globalThis.ai = ai;</script>`,
    );
    const page = await openPage(pathToFileURL(join(cwd, "page.html")).href, {}, /^data:/);
    const text = JSON.stringify(JSON.stringify(await matches()));
    expect(await page.evaluate(`(${disagreements})(ai, "normal", JSON.parse(${text}))`)).toEqual([]);
  });
});
