// Checks the gains that `review` gives a person, and prints the table of reports/checks.md. Bots take the person's
// place, so the true gain can be measured too, by playing again with the leak mended.
// Usage: node dist/scripts/studies/gains.js [GAME:BOT...]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mean, rootMeanSquare } from "simple-statistics";
import { type PlayerReview, review } from "../../src/commands/review/command.js";
import { formatFigure } from "../../src/report/figure.js";
import { simulatedPlayer } from "./fit/simulated.js";
import { markdownTable } from "./markdown.js";
import { writeInOrder } from "./records.js";

const SEED = "fresh-3";
const PLAYERS = [
  "scat:greedy:knockAt=29",
  "scat:guide",
  "scat:dial:skill=0",
  "golf4:greedy:knockAt=14",
  "golf4:memory",
  "golf6:greedy:takeAt=8",
  "scoundrel:greedy",
];
const RULES: Record<string, string> = { golf4: "rounds=3", golf6: "rounds=3", scat: "lives=2" };
/** Each bot stands for this many people, with so many games each. */
const PEOPLE = 6;
const GAMES_EACH = 25;
const GAMES_MENDED = 800;

async function asPeople(game: string, bot: string): Promise<readonly PlayerReview[]> {
  const play = await simulatedPlayer(game, bot, `${SEED}/people`, RULES[game]);
  const records = Array.from({ length: PEOPLE * GAMES_EACH }, (_, index) => {
    const { record } = play(index);
    const person = Math.floor(index / GAMES_EACH);
    return {
      ...record,
      seats: record.seats.map((seat) =>
        seat.kind === "person" ? { ...seat, name: `${seat.name} ${person}` } : seat,
      ),
    };
  });
  const folder = mkdtempSync(join(tmpdir(), "cardlab-gains-"));
  writeInOrder(folder, records);
  const reviewed = review({ records: [folder], inThread: true });
  return (await reviewed.finally(() => rmSync(folder, { recursive: true }))).players;
}

/** A leak that some of the people never showed has no interval to check, and is left out. */
async function rowOf(player: string): Promise<string[]> {
  const [game, bot] = player.split(/:(.*)/);
  const people = await asPeople(game, bot);
  const mending = { game, bot, rules: RULES[game], games: GAMES_MENDED, seed: SEED, inThread: true };
  const [{ leaks, winRate }] = (await review(mending)).players;
  const trials = leaks.flatMap(({ kind, worth: truth = 0, worthHigh }) => {
    const said = people.flatMap((person) => person.leaks.filter((leak) => leak.kind === kind));
    const errors = said.map(({ worth }) => Number(worth) - truth);
    const noise = Number(worthHigh) - truth;
    const held = said.filter(
      (leak, person) =>
        Math.abs(errors[person]) <= Math.hypot(Number(leak.worthHigh) - Number(leak.worth), noise),
    );
    return said.length < PEOPLE ? [] : { kind, truth, errors, held: held.length };
  });
  const points = (value: number): string => formatFigure("points", Number(value.toFixed(2)));
  const [top] = trials;
  const row = [
    `\`${game}\`, \`${bot}\``,
    formatFigure("rate", Number(winRate.toFixed(2))),
    `\`${top.kind}\`: ${points(top.truth + mean(top.errors))}, ${points(top.truth)}`,
    points(rootMeanSquare(trials.flatMap(({ errors }) => errors))),
    `${trials.reduce((total, { held }) => total + held, 0)} of ${PEOPLE * trials.length}`,
  ];
  console.error(row.join("  "));
  return row;
}

const chosen = process.argv.slice(2);
const rows: string[][] = [];
for (const player of chosen.length > 0 ? chosen : PLAYERS) rows.push(await rowOf(player));
console.log(
  markdownTable(["player", "wins", "top leak: gain said, true gain", "error", "intervals held"], rows),
);
