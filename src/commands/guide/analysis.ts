// `guide`: a strategy card for the rules in force, and what it and each of its lines are worth.
import { GUIDE, NO_LINE } from "../../ai/guide/follow.js";
import { WIN } from "../../core/game.js";
import type { GuideNumbers, GuidePart } from "../../core/kit/guide.js";
import { sentencesOf } from "../../report/guide-card.js";
import { GUIDE_FILE, type GuideBot, loadGuide } from "../../run/guide-file.js";
import { readPlayTally } from "../../run/jobs/play-tally.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { resolveBot, resolveOpponent } from "../../run/load/resolve-bot.js";
import { type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import { fixedDifference } from "../../stats/difference.js";
import { entriesOf } from "../../stats/tally.js";
import { notePairing } from "../experiment/pairing.js";
import { type Lineup, playBatch, seededSchedule, winRateOf } from "../experiment/play-batch.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { evaluatorFor } from "../simulation/evaluator.js";
import { job as showing } from "./example.job.js";
import { DEFAULT_BUDGET, DEFAULT_GAMES, type GuideRequest } from "./options.js";
import { findNumbers } from "./search.js";

export const CARD_FILE = "guide.md";
export const LINES_FILE = "lines.csv";
const LINE_SHARE = 0.2;
const EXAMPLE_GAMES = 100;

export interface GuideFindings {
  /** How many numbers were fitted, and each by its name, which is that of a parameter of the bot `guide`. */
  readonly numbers: number;
  readonly values: GuideNumbers;
  /** Of the card's wording. */
  readonly version: number;
  readonly remember: string;
  readonly lines: readonly {
    readonly name: string;
    readonly text: string;
    /** What is done once it is dropped, and the win rate that this loses. */
    readonly instead: string;
    readonly worth: number;
    readonly worthLow: number;
    readonly worthHigh: number;
  }[];
  readonly example: readonly string[];
  readonly opponent?: string;
  readonly weights?: { readonly name: string; readonly hash: string };
  readonly games: number;
  readonly lineGames: number;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
}

export type GuideResult = GuideFindings & RunSummary;

/** The card, and beside it on the same deals the card without each line. */
async function measureLines(
  run: Run,
  game: ResolvedGame,
  part: GuidePart,
  lineup: Lineup,
  games: number,
): Promise<Pick<GuideFindings, "lines" | "lineGames">> {
  const [card] = lineup.bots;
  const lessened = part.lines.map(({ name }) => ({
    ...card,
    label: `${card.label}:without=${name}`,
    params: { ...card.params, without: name },
  }));
  const schedule = seededSchedule(game, Math.ceil(LINE_SHARE * games));
  const batch = playBatch({ ...lineup, bots: [card, ...lessened] }, schedule);
  const { tally } = await run.batch({ ...batch, label: "dropping each line" });
  const most = WIN * schedule.unit;
  const sentences = sentencesOf(part, card.params as GuideNumbers, game.spec.rules);
  const lines = part.lines.map(({ name, instead }, index) => {
    const ahead = entriesOf(readPlayTally(tally, index + 1).lead).map(([lead, units]) => [
      most - lead,
      units,
    ]);
    const { value, low, high } = fixedDifference(Object.fromEntries(ahead), 2 * most);
    return { name, text: sentences[index], instead, worth: value, worthLow: low, worthHigh: high };
  });
  return { lines, lineGames: schedule.games };
}

export async function planGuide(options: GuideRequest): Promise<Analysis<GuideFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const { spec } = game;
  const part = await loadGuide(spec);
  const opponent = await resolveOpponent(options.vs, spec, options.allowCode);
  const judge = await loadEvaluator(spec, options.weights);
  const shipped = await resolveBot(GUIDE, spec);
  const { budget = DEFAULT_BUDGET, games = DEFAULT_GAMES } = options;
  const schedule = seededSchedule(game, games);
  const { tries, unit } = schedule;

  return {
    command: "guide",
    game,
    bots: [],
    opponent,
    settings: { budget, weights: judge.weights?.hash ?? null, version: part.version },
    files: [GUIDE_FILE, CARD_FILE, LINES_FILE],
    async execute(run) {
      const { weights } = await evaluatorFor(run, spec, judge);
      notePairing(run, options, schedule);
      const lineupOf = (numbers: GuideNumbers): Lineup => {
        const params = { ...numbers, without: NO_LINE };
        const card: GuideBot = { ...shipped, label: GUIDE_FILE, params, madeFor: spec.rules };
        return { game: spec, seed: run.seed, bots: [card], opponent };
      };
      const numbers = await findNumbers(run, { part, lineup: lineupOf({}), tries, budget, weights });
      const lineup = lineupOf(numbers);
      const { tally } = await run.batch({ ...playBatch(lineup, schedule), label: "measuring" });
      const { value, low, high } = winRateOf(readPlayTally(tally, 0), unit);
      const lines = await measureLines(run, game, part, lineup, games);
      const plan = showing.plan({ ...lineup, tries, options: { numbers } });
      const { data: example = [] } = await run.once({ plan }, 0, EXAMPLE_GAMES);
      return {
        numbers: Object.keys(numbers).length,
        winRate: value,
        winRateLow: low,
        winRateHigh: high,
        games: schedule.games,
        opponent: opponent?.label,
        values: numbers,
        version: part.version,
        remember: part.remember,
        ...lines,
        example,
        weights: weights && { name: weights.name, hash: weights.hash },
      };
    },
  };
}
