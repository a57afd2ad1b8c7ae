import { expect, test } from "vitest";
import { progressLines } from "../../src/cli/progress.js";
import { scratch, startCardlab, until } from "../support/cli.js";

test("off a terminal, work that nobody asked for gives its reason once, and then a line every half minute", () => {
  const lines: string[] = [];
  let seconds = 0;
  const { onProgress } = progressLines(
    (line) => lines.push(line),
    () => 1000 * seconds,
  );
  for (; seconds <= 70; seconds++)
    onProgress({ label: "training", done: 10 * seconds, total: 1000, status: "", reason: "Why." });
  for (; seconds <= 200; seconds++) onProgress({ label: "playing", done: seconds, total: 200, status: "" });
  expect(lines).toEqual(["Why.", "training: 300 of 1,000, 70 s left", "training: 600 of 1,000, 40 s left"]);
});

test("an adapting says what it is as soon as it begins", async () => {
  const env = { ...process.env, CARDLAB_CACHE: scratch() };
  const { child } = startCardlab("bench scat expert --adapt --games 2 --workers 1", { env });
  let said = "";
  child.stderr?.on("data", (text) => {
    said += text;
  });
  await until(() => said.includes("\n") || child.exitCode !== null);
  expect(said).toMatch(/^Adapting the learned weights.* kept for next time/);
});
