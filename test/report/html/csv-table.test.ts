import { expect, test } from "vitest";
import { csvTable } from "../../../src/report/html/csv-table.js";

function shown(csv: string, file = "t.csv") {
  const { columns, rows } = csvTable(file, csv);
  return [columns, ...rows.map((row) => row.map(([text]) => text))];
}

test("a figure is shown with its interval, ahead of its counts, and empty columns are left out", () => {
  expect(
    shown("bot,opponent,games,win_rate,win_rate_low,win_rate_high\na,,100000,0.61304,0.61002,0.61606\n"),
  ).toEqual([
    ["bot", "win rate (95%)", "games"],
    ["a", "61.3% (61.0 to 61.6)", "100,000"],
  ]);
});

test("an interval that is open at one end says so", () => {
  expect(shown("elo,elo_low,elo_high\n400,250,\n-400,,-250\n").slice(1)).toEqual([
    ["400 (from 250)"],
    ["-400 (up to -250)"],
  ]);
});

test("a rating that is only a bound is shown as one", () => {
  const csv = "elo,elo_low,elo_high,bound\n900,512.2,10000,lower\n0,-30,30,\n-1168,-10000,-676.1,upper\n";
  expect(shown(csv).map(([elo]) => elo)).toEqual([
    "elo (95%)",
    "at least 512",
    "0 (-30 to 30)",
    "at most -676",
  ]);
});

test("the ends of the Elo scale are never shown as figures", () => {
  expect(shown("elo,elo_low,elo_high\n10000,380.5,10000\n0,-10000,10000\n").slice(1)).toEqual([
    ["at least 380"],
    ["unknown"],
  ]);
  expect(shown("elo\n10000\n-10000\n").slice(1)).toEqual([["won all"], ["lost all"]]);
});

test("a rating without an interval is a whole number", () => {
  expect(shown("elo,elo_error\n190.85,162.3\n")[1]).toEqual(["191", "162"]);
});

test("a rate is a percentage, a gap between rates is in points, and nothing else is either", () => {
  expect(
    shown("difference,margin,share_of_cost,win_chance,from,mean_score\n0.25,0.01,0.5,1,12,0.5\n")[1],
  ).toEqual(["25", "1", "50%", "100%", "12", "0.5"]);
});

test("names stay as they were written", () => {
  expect(shown("bot,score\n'=1+1,-3\n")[1]).toEqual(["=1+1", "-3"]);
  expect(shown("player,games\n007,1000\n")[1]).toEqual(["007", "1,000"]);
});

test("a setting that was tried keeps its digits", () => {
  expect(shown("decay,rounds,games\n0.125,1000,20\n", "sweep.csv")[1]).toEqual(["0.125", "1000", "20"]);
});

test("each of balance's measures has its own unit, and a tier's bounds are rates", () => {
  const csv =
    "measure,value,value_low,value_high,change\nwin rate of a,0.5,0.4,0.6,0.1\nturns a game,50,40,60,\n";
  expect(shown(csv).slice(1)).toEqual([
    ["win rate of a", "50% (40 to 60)", "10"],
    ["turns a game", "50 (40 to 60)", ""],
  ]);
  expect(shown("tier,from,to\neasy,0.7,1\n")[1]).toEqual(["easy", "70%", "100%"]);
});

test("a file that a spreadsheet saved with semicolons reads the same", () => {
  expect(shown("\uFEFFbot;win_rate\r\na,b;0.5\r\n;\r\n")).toEqual([
    ["bot", "win rate"],
    ["a,b", "50%"],
  ]);
});

test("a figure that has become text keeps its interval beside it", () => {
  expect(shown("rate;rate_low;rate_high\nabout 0.5;0.4;0.6\n  \n")).toEqual([
    ["rate", "rate low", "rate high"],
    ["about 0.5", "40%", "60%"],
  ]);
});

test("a long table is cut, and says so", () => {
  const rows = (count: number) => csvTable("t.csv", `n\n${"1\n".repeat(count)}`);
  expect([rows(500).cut, rows(501).cut, rows(501).rows.length]).toEqual([false, true, 500]);
});

test.each([
  ["a title", "My results, March,,,\n,,,\nbot,win_rate,win_rate_low,win_rate_high\na,0.5,0.4,0.6\n"],
  ["a line that names the separator", "sep=;\nbot;win_rate;win_rate_low;win_rate_high\na;0.5;0.4;0.6\n"],
  ["decimal commas", "bot;win_rate;win_rate_low;win_rate_high\na;0,5;0,4;0,6\n"],
  ["mixed line ends", "bot,win_rate,win_rate_low,win_rate_high\r\na,0.5,0.4,0.6\n\r\n"],
])("a table that was saved again with %s reads the same", (_, csv) => {
  expect(shown(csv)).toEqual([
    ["bot", "win rate (95%)"],
    ["a", "50% (40 to 60)"],
  ]);
});
