import { expect, test } from "vitest";
import { csvTable } from "../../../src/report/html/csv-table.js";

function shown(csv: string) {
  const { columns, rows } = csvTable("t.csv", csv);
  return [columns, ...rows.map((row) => row.map(([text]) => text))];
}

test("a figure is shown with its interval, and empty columns are left out", () => {
  expect(
    shown("bot,opponent,games,win_rate,win_rate_low,win_rate_high\na,,100000,0.61304,0.61002,0.61606\n"),
  ).toEqual([
    ["bot", "games", "win rate (95%)"],
    ["a", "100,000", "61.3% (61.0 to 61.6)"],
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
  expect(shown("elo,elo_error\n190.85,162.3\n")[1]).toEqual(["191", "162.3"]);
});

test("a rate is a percentage, a gap between rates is in points, and nothing else is either", () => {
  expect(
    shown("difference,margin,share_of_cost,win_chance,from,mean_score\n0.25,0.01,0.5,1,12,0.5\n")[1],
  ).toEqual(["25", "1", "50%", "100%", "12", "0.5"]);
});

test("names stay as they were written", () => {
  expect(shown("bot,score\n'=1+1,-3\n")[1]).toEqual(["=1+1", "-3"]);
});

test("a long table is cut, and says so", () => {
  const rows = (count: number) => csvTable("t.csv", `n\n${"1\n".repeat(count)}`);
  expect([rows(500).cut, rows(501).cut, rows(501).rows.length]).toEqual([false, true, 500]);
});
