// `guide`: a strategy card for the rules in force, and what it and each of its lines are worth.
import { GUIDE, NO_LINE } from "../../ai/guide/follow.js";
import { blanksOf, sentencesOf } from "../../ai/guide/sheet.js";
import type { GuideNumbers } from "../../core/kit/guide.js";
import { Random, seedFromText } from "../../core/random.js";
import { negated } from "../../report/figure.js";
import { GUIDE_FILE, type GuideBot, guideWarning, loadGuide } from "../../run/bot-files/guide.js";
import { seededSchedule } from "../../run/deals/schedule.js";
import { type Lineup, playTogether } from "../../run/experiment.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import type { Estimate } from "../../stats/estimate.js";
import type { Analysis, ResultOf } from "../simulation/analysis.js";
import { type Opposition, oppositionOf, resolveOpponents } from "../simulation/opponents.js";
import { job as showing } from "./example.job.js";
import { fitNumbers } from "./fit.js";
import { DEFAULT_BUDGET, type GuideRequest } from "./options.js";
import { job as polishing } from "./polish.job.js";

export const CARD_FILE = "guide.md";
export const LINES_FILE = "lines.csv";
const LINE_SHARE = 0.2;
const EXAMPLE_GAMES = 100;
/** In each round of the search. A larger budget buys both more rounds and longer ones. */
const PAIRS = 64;

export interface GuideFindings extends Opposition {
  readonly winRate: Estimate;
  /** How many numbers were fitted, and each by its name, which is that of a parameter of the bot `guide`. */
  readonly numbers: number;
  readonly values: GuideNumbers;
  /** Of the card's wording. */
  readonly version: number;
  readonly remember: string;
  /** A line's `worth` is the win rate that it adds over the plain choice, which `instead` describes. */
  readonly lines: readonly {
    readonly name: string;
    readonly text: string;
    readonly instead: string;
    readonly worth: Estimate;
  }[];
  readonly example: readonly string[];
  readonly games: number;
  readonly lineGames: number;
}

export type GuideResult = ResultOf<GuideFindings>;

export async function planGuide(options: GuideRequest): Promise<Analysis<GuideFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const { spec } = game;
  const part = await loadGuide(spec);
  const opponents = await resolveOpponents(options.vs, game, options.allowCode);
  const shipped = await resolveBot(GUIDE, spec);
  const { without: _, ...start } = shipped.params as GuideNumbers;
  // The shipped numbers are already the peak for the usual game, so more polish there would only add noise.
  const isUsual = guideWarning(shipped, spec) === undefined && options.vs === undefined;
  const { budget = isUsual ? 0 : DEFAULT_BUDGET, games } = options;
  const schedule = seededSchedule(game, games);
  const { tries } = schedule;
  const cardOf = (numbers: GuideNumbers, without = NO_LINE): GuideBot => ({
    ...shipped,
    label: without === NO_LINE ? GUIDE_FILE : `${GUIDE_FILE}:without=${without}`,
    params: { ...numbers, without },
    madeFor: spec.rules,
  });
  const lineupOf = (...bots: GuideBot[]): Lineup => ({ game: spec, bots, ...opponents });

  function polished(run: Run): Promise<GuideNumbers> {
    const rounds = Math.ceil(Math.sqrt(budget / (2 * PAIRS)));
    const gamesEach = Math.ceil(rounds / tries) * tries;
    return fitNumbers({
      blanks: blanksOf(part),
      start,
      rounds,
      pairs: PAIRS,
      random: new Random(seedFromText(run.seed, "guide")),
      async compare(pairs, round) {
        // Every round has a seed of its own, so the run's is still fresh when the card is measured.
        const seed = `${run.seed}/polish ${round}`;
        const given = polishing.plan({
          ...lineupOf(cardOf(start)),
          tries,
          seed,
          options: { pairs, gamesEach },
        });
        const plan = (await run.adapter?.plan(given)) ?? given;
        const label = `polishing, ${round + 1} of ${rounds}`;
        const { tally } = await run.batch({
          plan,
          label,
          games: gamesEach * PAIRS,
          unit: tries,
          unlisted: true,
        });
        return pairs.map((_, place) => tally.sums[place]);
      },
    });
  }

  return {
    command: "guide",
    game,
    bots: [],
    ...opponents,
    settings: { budget, version: part.version },
    files: [GUIDE_FILE, CARD_FILE, LINES_FILE],
    async execute(run) {
      const numbers = budget === 0 ? start : await polished(run);
      const card = cardOf(numbers);
      const lessened = part.lines.map(({ name }) => cardOf(numbers, name));
      const [whole, parts] = await playTogether(run, "measuring", [
        { ...lineupOf(card), schedule },
        { ...lineupOf(card, ...lessened), schedule: seededSchedule(game, Math.ceil(LINE_SHARE * games)) },
      ]);
      const plan = showing.plan({ ...lineupOf(card), seed: run.seed, tries, options: { numbers } });
      const { data: example = [] } = await run.once({ plan }, 0, EXAMPLE_GAMES);
      const sentences = sentencesOf(part, numbers, spec.rules);
      return {
        numbers: Object.keys(numbers).length,
        winRate: whole.winRate(),
        games: whole.games,
        ...oppositionOf(opponents),
        values: numbers,
        version: part.version,
        remember: part.remember(spec.rules),
        lines: part.lines.map(({ name, instead }, index) => ({
          name,
          text: sentences[index],
          instead,
          worth: negated(parts.lead(index + 1)),
        })),
        lineGames: parts.games,
        example,
      };
    },
  };
}
