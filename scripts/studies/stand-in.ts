// Checks the gains that `review` gives a person, and prints the figures of reports/checks.md. Bots take the person's
// place, so the true gain can be measured too, by playing again with the leak mended.
// Usage: node dist/scripts/studies/stand-in.js [GAME:BOT...]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mean, sampleVariance, sum } from "simple-statistics";
import { type PlayerReview, review } from "../../src/commands/review/command.js";
import { formatFigure } from "../../src/report/figure.js";
import { Z_95 } from "../../src/stats/intervals.js";
import { simulatedPlayer } from "./fit/simulated.js";
import { markdownTable } from "./markdown.js";
import { writeInOrder } from "./records.js";

const SEED = "stand-in";
const PLAYERS = [
  "scoundrel:greedy",
  "scoundrel:guide",
  "golf4:greedy",
  "golf4:memory",
  "golf6:greedy",
  "scat:greedy",
  "scat:greedy:knockAt=20",
];
const RULES: Record<string, string> = { golf4: "rounds=3", golf6: "rounds=3", scat: "lives=2" };
/** Each bot stands for this many people, with so many games each. Their scatter tells the noise of their mean. */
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
  const folder = mkdtempSync(join(tmpdir(), "cardlab-stand-in-"));
  writeInOrder(folder, records);
  const reviewed = review({ records: [folder], inThread: true });
  return (await reviewed.finally(() => rmSync(folder, { recursive: true }))).players;
}

/** A leak that some of the people never showed has no interval to check, and is left out. */
async function trialsOf(game: string, bot: string) {
  const people = await asPeople(game, bot);
  const { players } = await review({
    game,
    bot,
    rules: RULES[game],
    games: GAMES_MENDED,
    seed: SEED,
    inThread: true,
  });
  return players[0].leaks.flatMap(({ kind, worth: truth = 0, worthHigh }) => {
    const said = people.flatMap(({ leaks }) => leaks.filter((leak) => leak.kind === kind));
    if (said.length < PEOPLE) return [];
    const gains = said.map(({ worth }) => Number(worth));
    const reach = Number(worthHigh) - truth;
    const held = said.filter(
      ({ worthHigh }, person) =>
        Math.abs(gains[person] - truth) <= Math.hypot(Number(worthHigh) - gains[person], reach),
    );
    const [price, gain] = [mean(said.map(({ lostPerGame }) => lostPerGame)), mean(gains)];
    const excess = (gain - truth) ** 2 - sampleVariance(gains) / PEOPLE - (reach / Z_95) ** 2;
    const trial = { kind, price, gain, truth, excess, held: held.length };
    console.error(game, bot, JSON.stringify(trial));
    return trial;
  });
}

function rowOf(name: string, trials: Awaited<ReturnType<typeof trialsOf>>): string[] {
  const total = (key: "price" | "gain" | "truth" | "excess" | "held"): number =>
    sum(trials.map((trial) => trial[key]));
  const sums = (["price", "gain", "truth"] as const).map((key) => formatFigure("points", total(key)));
  const variance = ((100 * total("excess")) / total("price")).toFixed(2);
  return [name, String(trials.length), ...sums, variance, `${total("held")} of ${PEOPLE * trials.length}`];
}

const chosen = process.argv.slice(2);
const found = new Map<string, Awaited<ReturnType<typeof trialsOf>>>();
for (const player of chosen.length > 0 ? chosen : PLAYERS) {
  const [game, bot] = player.split(/:(.*)/);
  found.set(`\`${game}\`, \`${bot}\``, await trialsOf(game, bot));
}
found.set("all", [...found.values()].flat());
const header = [
  "player",
  "leaks",
  "prices",
  "gains said",
  "true gains",
  "variance for a point of price",
  "intervals held",
];
console.log(
  markdownTable(
    header,
    Array.from(found, ([name, trials]) => rowOf(name, trials)),
  ),
);
