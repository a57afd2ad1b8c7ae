import {
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import type { Locator } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeInOrder } from "../../../scripts/studies/records.js";
import { rulesOf } from "../../../src/core/game.js";
import { formatCards } from "../../../src/core/notation.js";
import { Referee } from "../../../src/core/referee.js";
import { bench, defineStrategy, review, scoundrel } from "../../../src/index.js";
import type { ReportData } from "../../../src/report/html/data.js";
import { makeReport } from "../../../src/report/html/write.js";
import { writeRecord } from "../../../src/run/logs/records.js";
import { browserTest, openPage, PHONE, scrollsSideways } from "../../support/browser.js";
import { cardlabJson, ROOT, readText, scratch } from "../../support/cli.js";

const HOSTILE = "<img src=x onerror=alert(1)>";
const FORGETFUL = "memory:capacity=3,confusion=0.5";
const PERFECT = "memory:capacity=all,decay=0,confusion=0";
const runs = mkdtempSync(join(tmpdir(), "cardlab-"));
const pages = mkdtempSync(join(tmpdir(), "cardlab-"));
const golf = join(runs, "golf");
const made: Record<string, ReturnType<typeof report>> = {};

beforeAll(async () => {
  const hostile = defineStrategy(scoundrel, {
    name: HOSTILE,
    create: () => ({ choose: (_, legal) => legal.at(-1) }),
  });
  const common = { seed: "</script><!--", inThread: true };
  await bench({
    ...common,
    game: "scoundrel",
    bots: ["greedy", hostile],
    games: 200,
    out: join(runs, "dungeon"),
  });
  await bench({
    ...common,
    game: "golf4",
    bots: ["random", "greedy", PERFECT, FORGETFUL],
    games: 100,
    rules: "rounds=3",
    rows: true,
    out: golf,
  });
  await bench({
    ...common,
    game: "scat",
    bots: [PERFECT],
    games: 20,
    out: join(runs, "scat"),
  });
});
afterAll(() => {
  for (const folder of [runs, pages]) rmSync(folder, { recursive: true, force: true });
});

/** The report of a shared run is made once. */
function shared(path: string): ReturnType<typeof report> {
  made[path] ??= report(path);
  return made[path];
}

function everything(): ReturnType<typeof report> {
  made.all ??= report(runs, golf, playtests(HOSTILE));
  return made.all;
}

async function report(...paths: string[]) {
  const warnings: string[] = [];
  const { file, bytes } = await makeReport(paths, {
    out: mkdtempSync(join(pages, "page-")),
    onWarning: (message) => warnings.push(message),
  });
  const data: ReportData = JSON.parse(/id="report-data">(.*?)<\/script>/s.exec(readText(file))[1]);
  return { ...data, url: pathToFileURL(file).href, file, bytes, warnings };
}

function framesOf({ packed }) {
  return JSON.parse(gunzipSync(Buffer.from(packed, "base64")).toString()).frames;
}

/** With only the first of its replays, which are slow to price. */
function copyOf(run: string): string {
  const folder = scratch();
  cpSync(run, folder, { recursive: true });
  editJson(join(folder, "run.json"), (json) => json.replays.splice(2));
  return folder;
}

function editJson(file: string, edit: (json) => void) {
  const json = JSON.parse(readText(file));
  edit(json);
  writeFileSync(file, JSON.stringify(json));
}

/** Two wins and a loss in Scoundrel. */
function playtests(name: string): string {
  const folder = scratch();
  const won = {
    ...JSON.parse(readText(ROOT, "test/stored/playtest-1.record.json")),
    seats: [{ kind: "person", name }],
  };
  const lost = { ...won, deal: "AS KS 2C 3C", moves: ["AS", "KS"], hinted: [], scores: [-5] };
  writeInOrder(folder, [won, { ...won, seed: 8 }, lost]);
  return folder;
}

function facesIn(part: Locator) {
  return part.locator(".seated [data-face]").evaluateAll((cards) => cards.map((card) => card.dataset.face));
}

test("a report holds each run once, then the playtests, with Wilson's interval", async () => {
  const { sections } = await everything();
  expect(sections.map(({ title }) => title)).toEqual([
    "Scoundrel · bench",
    "Four-card Golf · bench",
    "Scat · bench",
    "Scoundrel · playtests · puzzles",
  ]);
  expect(sections[1].finding).toBe(JSON.parse(readText(golf, "run.json")).finding);
  expect(sections[1].replays.filter(({ player }) => player === "greedy").map(({ label }) => label)).toEqual([
    "best",
    "typical",
    "worst",
  ]);
  expect(sections[3].finding).toBe(`${HOSTILE} won 67% (21 to 94) of 3 Scoundrel puzzles, with hints.`);
});

test("a perfect memory's beliefs agree with the true cards at every move of a replay", async () => {
  const replays = (await everything()).sections.flatMap((section) =>
    section.replays.filter(({ player }) => player === PERFECT),
  );
  expect(replays).toHaveLength(6);
  for (const replay of replays) {
    const frames = framesOf(replay);
    const areas = frames.flatMap(({ scene }) => scene.areas);
    const claims = areas
      .flatMap(({ spots, tags = [] }) => [...tags, ...spots.map(({ tag }) => tag)])
      .filter((tag) => tag?.tone);
    expect(claims.length).toBeGreaterThan(frames.length / 10);
    expect(claims.filter(({ tone, text }) => tone !== "right" || !text.endsWith("✓"))).toEqual([]);
  }
});

test("the rows of ten million games stay out of the page, which is under 3 MB", async () => {
  const run = copyOf(golf);
  truncateSync(join(run, "games.csv"), 250_000_000);
  const { bytes, sections } = await report(run);
  expect(bytes).toBeLessThan(3_000_000);
  expect(sections[0].downloads).toContainEqual({ file: "games.csv", bytes: 250_000_000, text: null });
});

test("a damaged, missing or linked file is left out with a warning, and the rest is shown", async () => {
  const run = copyOf(golf);
  writeFileSync(join(run, "scores.vl.json"), "{");
  rmSync(join(run, "games.csv"));
  rmSync(join(run, "scores.csv"));
  symlinkSync(join(scratch({ "diary.txt": "dear diary" }), "diary.txt"), join(run, "scores.csv"));
  editJson(join(run, "run.json"), (json) => json.replays[0].moves.pop());
  const { sections, warnings, file } = await report(run);
  expect(warnings).toEqual(
    [
      /random's best game/,
      /scores.vl.json is not valid/,
      /scores.csv is not an ordinary/,
      /games.csv is missing/,
    ].map((text) => expect.stringMatching(text)),
  );
  expect(sections[0]).toMatchObject({
    notes: warnings,
    charts: { length: 1 },
    tables: { length: 1 },
    replays: { length: 1 },
  });
  expect(readText(file)).not.toContain("dear diary");
});

test("short puzzles are not pooled with full games, and each shows its deal and its house rules", async () => {
  const folder = playtests("North");
  const { rules, deal, ...puzzle } = JSON.parse(readText(ROOT, "test/stored/playtest-1.record.json"));
  const referee = new Referee(scoundrel, rulesOf(scoundrel, { health: 5 }));
  referee.start([], puzzle.seed);
  const room = formatCards(referee.state.view().room);
  const moves: string[] = [];
  while (!referee.state.over) {
    moves.push(referee.legalNames().at(-1));
    referee.play(referee.legal().at(-1));
  }
  writeRecord(folder, {
    ...puzzle,
    rules: { ...rules, health: 5 },
    moves,
    hinted: [],
    scores: [referee.state.score(0)],
  });
  writeRecord(folder, {
    ...puzzle,
    seed: 9,
    rules: { ...rules, health: 5 },
    deal: "2H",
    moves: ["2H"],
    hinted: [],
    scores: [5],
  });
  const sections = (await report(folder)).sections.toSorted((a, b) => a.title.localeCompare(b.title));
  expect(sections.map(({ finding }) => finding)).toEqual([
    expect.stringMatching(/won 0% .* of 1 Scoundrel game under health=5\.$/),
    expect.stringMatching(/of 3 Scoundrel puzzles, with hints\.$/),
    expect.stringMatching(/won 100% .* of 1 Scoundrel puzzle under health=5\.$/),
  ]);
  expect(sections[0].replays[0].caption).toMatch(new RegExp(`The deal: ${room}( \\w\\w){40}\\.$`));
  expect(sections[1].downloads[1].text).toContain(deal);
});

test("a partial run is marked as one", async () => {
  const run = copyOf(golf);
  editJson(join(run, "run.json"), (json) => Object.assign(json, { status: "partial" }));
  expect((await report(run)).sections[0].notes).toEqual([expect.stringContaining("partial")]);
});

test("the command writes into the folder, again and again, but spares a file that is not a report", async () => {
  const run = copyOf(golf);
  const file = join(run, "report.html");
  expect(await cardlabJson(["report", run])).toMatchObject({ file, bytes: statSync(file).size });
  expect((await makeReport([run])).file).toBe(file);
  writeFileSync(file, "mine");
  await expect(makeReport([run])).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining("--force"),
  });
  expect(readText(file)).toBe("mine");
  expect((await makeReport([run], { force: true })).bytes).toBeGreaterThan(4);
});

test("a folder that is missing or holds nothing is bad input", async () => {
  await expect(report(join(runs, "absent"))).rejects.toThrow(/cannot read .*absent: there is no such/);
  await expect(report(golf, scratch())).rejects.toThrow(/holds no run/);
});

browserTest("offline: charts have tooltips, tables sort, and the CSV downloads whole", async () => {
  const page = await openPage((await shared(golf)).url, { offline: true });
  const run = JSON.parse(readText(golf, "run.json"));
  expect(await page.locator("h1").textContent()).toBe(run.finding);
  expect(await page.locator(".recipe").innerText()).toMatch(/<\/script><!--.*rounds=3/s);

  const bar = page.locator(".chart").first().locator(".mark-rect path").nth(1);
  await expect
    .poll(
      async () => {
        await bar.hover({ position: { x: 5, y: 5 } });
        return page.locator("#vg-tooltip-element.visible").allInnerTexts();
      },
      { timeout: 90_000 },
    )
    .toEqual([expect.stringMatching(/greedy.*50/s)]);

  const scores = async () =>
    (await page.locator(".data td:nth-child(3)").allInnerTexts()).map(Number.parseFloat);
  const unsorted = await scores();
  const byScore = unsorted.toSorted((a, b) => a - b);
  await page.getByRole("button", { name: /^mean score/ }).press("Enter");
  expect(await scores()).toEqual(byScore);
  await page.keyboard.press("Enter");
  expect(await scores()).toEqual(byScore.toReversed());

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /summary.csv/ }).click(),
  ]);
  expect(readFileSync(await download.path())).toEqual(readFileSync(join(golf, "summary.csv")));
});

browserTest("a replay steps by keyboard, shows all cards on request, and shows beliefs", async () => {
  const { url } = await shared(golf);
  const page = await openPage(url);
  const viewer = page.locator(".replays");
  const position = () => viewer.locator(".position").innerText();
  const moves = JSON.parse(readText(golf, "run.json")).replays.find(({ bot }) => bot === FORGETFUL).moves
    .length;
  await viewer.getByLabel("Next move").focus();
  expect((await facesIn(viewer)).filter((face) => face !== "??")).toHaveLength(2);

  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  expect(await position()).toBe(`Move 1 of ${moves}`);
  expect(new Set(await facesIn(viewer))).toEqual(new Set(["??"]));
  expect(await viewer.locator(".belief").count()).toBe(8);
  await page.keyboard.press("a");
  expect(await facesIn(viewer)).not.toContain("??");

  await page.keyboard.press("PageDown");
  expect(await viewer.locator(".narration").innerText()).toContain("Round 2");
  await page.keyboard.press("End");
  expect(await position()).toBe(`Move ${moves} of ${moves}`);
  expect(await viewer.locator(".narration").innerText()).toMatch(/won the match|A draw/);

  await viewer.getByRole("radio", { name: "typical" }).click();
  await viewer.getByText(/^Move 0 of/).waitFor();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await viewer.getByRole("radio", { name: "What the seat saw" }).click();
  await page.keyboard.press("ArrowRight");
  expect(await position()).toMatch(/^Move 2 of/);
  expect(await viewer.getByRole("radio", { name: "typical" }).isChecked()).toBe(true);
});

browserTest("on a phone nothing overflows, and hostile names are text", async () => {
  const page = await openPage((await everything()).url, PHONE);
  await page.locator(".chart svg").nth(6).waitFor();
  for (const part of [page.locator("#part-1"), page.locator("#part-4")]) {
    for (const place of [".data", ".narration"])
      expect(await part.locator(place).first().innerText()).toContain(HOSTILE);
  }
  expect(await page.locator("img").count()).toBe(0);
  expect(await scrollsSideways(page)).toBe(false);
  const labels = await page.locator(".chart svg text").allTextContents();
  expect(labels).toContain(PERFECT);
  expect(labels.filter((label) => label.includes("…"))).toEqual([]);
});

browserTest("a chart from someone else's run cannot fetch anything", async () => {
  const run = copyOf(golf);
  const beside = pathToFileURL(join(run, "summary.csv")).href;
  const chart = join(run, "win-rates.vl.json");
  const spec = JSON.parse(readText(chart), (key, value) => (key === "data" ? { url: beside } : value));
  writeFileSync(
    chart,
    JSON.stringify({ ...spec, usermeta: { embedOptions: { actions: true, config: beside } } }),
  );
  const page = await openPage((await report(run)).url);
  await page.locator(".chart svg").nth(1).waitFor();
  expect(await page.locator(".chart").first().locator(".mark-rect path").count()).toBe(0);
  expect(await page.locator(".vega-actions").count()).toBe(0);
});

browserTest("a run's warnings and prose reach the page, and its command starts with npx", async () => {
  const out = join(scratch(), "run");
  await bench({
    game: "golf4",
    bots: ["greedy:knockAt=-200"],
    vs: "greedy:knockAt=-200",
    games: 4,
    rules: "rounds=1,turnLimit=10",
    inThread: true,
    out,
  });
  editJson(join(out, "run.json"), (json) =>
    Object.assign(json, {
      commandLine: "cardlab bench golf4",
      passages: [{ title: "The card", lines: [HOSTILE] }],
    }),
  );
  const page = await openPage((await report(out)).url);
  expect(await page.locator("h1").innerText()).toContain("turnLimit=10");
  expect((await page.locator(".note").allInnerTexts()).join()).toMatch(/turn limit/);
  expect(await page.locator(".passage p").innerText()).toBe(HOSTILE);
  expect(await page.locator(".copyable code").innerText()).toBe("npx cardlab bench golf4");
});

browserTest("a leak opens its replay at the move, beside the chances", async () => {
  const out = join(scratch(), "run");
  await review({ game: "golf4", rules: "rounds=1", bot: "greedy", games: 4, prove: 0, inThread: true, out });
  const { replays } = JSON.parse(readText(out, "run.json"));
  const page = await openPage(pathToFileURL((await report(out)).file).href);
  const { moment, moves } = replays.at(-1);
  await page.locator(".moments button").last().click();
  await page.getByText(`Move ${moment.move} of ${moves.length}`).waitFor();
  expect(await page.locator(".chances li.played").count()).toBe(1);
  expect(await page.locator(".chances li").first().getAttribute("class")).not.toBe("played");
  expect(await page.locator(".graph").count()).toBe(1);
  const shown = await page.locator(".chances li:is(:first-child, .played) b").allInnerTexts();
  const found = moment.about.match(/[\d.]+(?=%)/g);
  const gaps = shown.map((text, place) => Math.abs(Number(text.match(/\d+/)) - found[place]));
  expect(Math.max(...gaps)).toBeLessThanOrEqual(0.55);
});

browserTest(
  "a run of your own game has replays, though its file is gone, and a damaged one says so",
  async () => {
    const folder = scratch({ "game.ts": readText(ROOT, "examples/twenty-one.ts") });
    const out = join(folder, "run");
    await bench({ game: join(folder, "game.ts"), bots: ["greedy"], games: 20, workers: 1, out });
    rmSync(join(folder, "game.ts"));
    editJson(join(out, "run.json"), (json) => Object.assign(json.replays[2], { drawn: "AAAA" }));
    const page = await openPage((await report(out)).url, {}, /ERR_|Failed to fetch/);
    await page.locator(".graph").waitFor();
    await page.getByLabel("Last move").click();
    expect(await page.locator(".narration").innerText()).toMatch(/won the match|A draw/);
    await page.getByRole("radio", { name: "worst" }).click();
    await page.getByText("This replay is damaged").waitFor();
  },
);
