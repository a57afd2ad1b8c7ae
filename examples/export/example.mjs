// Plays one game of host.mjs for a careless player, and reviews it. `node example.mjs [LEVEL] [LOGS.jsonl]`
import { appendFileSync } from "node:fs";
import { advise, levels, review } from "./ai.mjs";
import { nameOf, play } from "./host.mjs";

const [name = Object.keys(levels)[0], logFile] = process.argv.slice(2);
const level = levels[name];
if (!level) throw new Error(`There is no level ${name}. Choose from: ${Object.keys(levels).join(", ")}.`);

/** Your game would ask its player here. This one takes the second-best move one time in eight. */
function playerMove({ position, legal }) {
  if (!position) return legal[0];
  const { moves } = advise(position, level, { effort: "quick" });
  return ((Math.random() < 1 / 8 && moves[1]) || moves[0]).move;
}

const game = play(level);
let step = game.next();
while (!step.done) step = game.next(playerMove(step.value));

const { log, facts } = step.value;
const { result, choices } = review(log);
console.log(`The game at the level "${name}" is over: a ${result} for the player.`, facts);
for (const { index, move, best, lost } of [...choices].sort((a, b) => b.lost - a.lost).slice(0, 3)) {
  if (lost > 0)
    console.log(
      `Move ${index + 1}: "${nameOf(best)}" wins ${(100 * lost).toFixed(1)} more games in 100 than "${nameOf(move)}".`,
    );
}
if (logFile) appendFileSync(logFile, `${JSON.stringify(log)}\n`);
