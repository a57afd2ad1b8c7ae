// The system's Chromium, for tests that use a page as a person does. They are skipped where there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];
export const PATIENCE_MS = 90_000;

export function onPath(...names: string[]): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

// The shell has no windows or menus to draw, and so opens a page with far less work.
const executablePath = process.env.CARDLAB_CHROMIUM ?? onPath("chromium-headless-shell") ?? onPath(...NAMES);

if (executablePath === undefined) {
  process.stderr.write("Skipping browser tests: no Chromium on PATH. Set CARDLAB_CHROMIUM to its path.\n");
}

let launched: Promise<Browser> | undefined;

/** All the files that one worker runs share a browser. */
export const browserTest = test
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  .extend("closing", { scope: "worker", auto: true }, ({}, { onCleanup }) =>
    onCleanup(async () => (await launched)?.close()),
  )
  .skipIf(executablePath === undefined);

/**
 * Opens `url` in a context of its own. The test fails if the page logs an error, or asks for anything
 * outside the server or the file that it came from.
 */
export async function openPage(
  url: string,
  options: BrowserContextOptions = {},
  expected?: RegExp,
): Promise<Page> {
  launched ??= chromium.launch({ executablePath, args: FLAGS });
  const context = await (await launched).newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const home = url.startsWith("file:") ? url : `${new URL(url).origin}/`;
  const complaints: string[] = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url().startsWith(home) || complaints.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(complaints.filter((complaint) => !expected?.test(complaint))).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export const PHONE = { viewport: { width: 390, height: 760 }, colorScheme: "dark" } as const;

export function scrollsSideways(page: Page): Promise<boolean> {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}
