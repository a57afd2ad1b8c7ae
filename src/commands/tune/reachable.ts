// The usual targets suit the bundled games. A user's own may have too much luck for them, or too little.
import type { Choice } from "./confirm.js";
import { percent } from "./figures.js";
import type { Matchups } from "./matchups.js";
import type { TuneRequest } from "./options.js";
import { type Goals, readGoals } from "./targets.js";

const GAMES_AT_AN_END = 1000;
/** Where the levels go in the range that can be reached, from easy to hard. They keep clear of its uncertain ends. */
const PLACES = [0.85, 0.5, 0.15];

/** The usual goals, if the knob's `ends` span them. Otherwise the same levels, spread over what they do span. */
export async function reachableGoals(
  matchups: Matchups,
  ends: readonly Choice[],
  options: TuneRequest,
): Promise<Goals> {
  const usual = readGoals(options);
  const sessions = ends.map((matchup) => ({ matchup, games: GAMES_AT_AN_END }));
  const rates = (await matchups.winRates("range", "search", sessions)).map(({ winRate }) => winRate);
  const [low, high] = [Math.min(...rates), Math.max(...rates)];
  const { levels, tolerance } = usual;
  const isTooNarrow = high - low < levels.length * tolerance;
  if (isTooNarrow || levels.every(({ target }) => target > low && target < high)) return usual;
  const target = Object.fromEntries(
    levels.map(({ name }, level) => [name, (low + PLACES[level] * (high - low)).toFixed(2)]),
  );
  matchups.run.note(
    `the player wins only from about ${percent(Number(low.toFixed(2)))} to ${percent(Number(high.toFixed(2)))} here, so the targets are spread over that range. --target sets others.`,
  );
  return readGoals({ ...options, target });
}
