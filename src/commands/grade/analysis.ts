// `grade`: how hard each Scoundrel deal is for a player who cannot see ahead.

import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { MOST_GAMES, toNumber } from "../../run/input/numbers.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { Run } from "../../run/run.js";
import { rateInterval, wilson } from "../../stats/intervals.js";
import { asSamples, entriesOf } from "../../stats/tally.js";
import {
  chooseDeals,
  DEALS_FILE,
  type FindingsOf,
  rowsOf,
  rowsToReturn,
  solvableGame,
} from "../deals/deal-source.js";
import { type GradeTally, job as grading } from "./grade.job.js";
import { DEFAULT_BOUNDS, DEFAULT_DEALS, type GradeRequest } from "./options.js";
import { packFile, parsePick, pickPacks } from "./packs.js";
import { gradeOf, IMPOSSIBLE, isSure, spanOf, TIERS, type TierBounds } from "./tiers.js";

/** With fewer deals than this, each could have one result throughout by its nature. */
const DEALS_TO_TELL = 20;

export const GRADE_FILES = {
  tiers: "tiers.csv",
  spread: "difficulty.csv",
  lostRooms: "lost-rooms.csv",
  packs: "packs.csv",
} as const;

export type GradeFindings = FindingsOf<typeof planGrade>;

const rate = z.coerce.number().min(0).max(1);
const gradedRow = z.object({
  deal: z.string(),
  winnable: z.stringbool(),
  winRate: rate,
  winRateLow: rate,
  winRateHigh: rate,
  tier: z.enum(TIERS),
});

function parseBounds(given: GradeRequest["tiers"] = DEFAULT_BOUNDS): TierBounds {
  const bounds = String(given).split(",").map(toNumber);
  const [easy, medium, hard] = bounds;
  if (bounds.length === DEFAULT_BOUNDS.length && easy <= 1 && easy > medium && medium > hard && hard > 0)
    return [easy, medium, hard];
  throw new InputError(
    "--tiers takes the lowest win rates of easy, medium and hard: three falling fractions above 0 and up to 1, " +
      `such as ${DEFAULT_BOUNDS}, not ${quote(String(given))}.`,
  );
}

function summarize(
  { sums, histograms, weight = 1 }: GradeTally,
  deals: number,
  tries: number,
  bounds: TierBounds,
) {
  const { impossible, forfeits } = sums;
  const groups = [
    ...(impossible > 0 ? [{ wins: 0, deals: impossible, grade: IMPOSSIBLE }] : []),
    ...entriesOf(histograms.wins).map(([wins, deals]) => ({
      wins,
      deals,
      grade: gradeOf(wins, tries, bounds),
    })),
  ];
  const tiers = TIERS.map((tier) => {
    const members = groups.filter(({ grade }) => grade.tier === tier);
    const count = (some: typeof members): number => some.reduce((total, group) => total + group.deals, 0);
    const share = wilson(count(members) * weight, deals * weight);
    const sure = count(members.filter(({ grade }) => isSure(grade, bounds)));
    return { tier, ...spanOf(tier, bounds), deals: count(members), sure, share };
  });
  const allWins = { ...histograms.wins, 0: (histograms.wins[0] ?? 0) + impossible };
  // The tries of a deal go up and down together, so the deal is the sample. With one deal, the try is.
  const overall =
    deals === 1 ? wilson(groups[0].wins, tries) : rateInterval(asSamples(allWins, { weight }), tries);
  return {
    deals,
    tries,
    /** How many deals can be won with every card known. */
    winnable: deals - impossible,
    winRate: overall,
    /** Games lost by the player's faults. */
    forfeits,
    /** Each spans the win rates `from` to `to`. A deal is `sure` if its whole interval lies there. */
    tiers,
    /** The deals by how many of their tries were won. */
    spread: groups.map(({ wins, deals, grade }) => ({ wins, tier: grade.tier, deals })),
    /** Lost games by the room in which the player died. Fled rooms are not counted. */
    lostRooms: entriesOf(histograms.lostIn).map(([room, games]) => ({ room, games })),
  };
}

function noteDoubts(
  run: Run,
  player: string,
  { spread, deals, tries, forfeits }: ReturnType<typeof summarize>,
): void {
  const isAllOrNothing = spread.every(({ wins }) => wins === 0 || wins === tries);
  if (isAllOrNothing && tries > 1 && deals >= DEALS_TO_TELL) {
    run.note(
      `${player} won all or none of its tries on each deal, so the grades say little. ` +
        "A player that makes slips, such as casual, tells deals apart.",
    );
  }
  if (forfeits > 0) run.note(`${player} forfeited ${forfeits} tries, which makes their deals look harder.`);
}

export async function planGrade(options: GradeRequest) {
  const game = await solvableGame("grade", options);
  const player = await resolveBot(options.player, game.spec, options.allowCode);
  const bounds = parseBounds(options.tiers);
  const orders = options.pick === undefined ? [] : parsePick(options.pick);
  const { count, deals } = chooseDeals(game, options, DEFAULT_DEALS);
  const { tries } = options;
  if (count * tries > MOST_GAMES)
    throw new InputError("grade plays at most 2 billion games. Ask for fewer deals, or lower --tries.");
  const { packs: packsFile, ...tables } = GRADE_FILES;
  const packFiles = orders.length === 0 ? [] : [packsFile, ...orders.map(({ tier }) => packFile(tier))];

  return {
    command: "grade",
    game,
    bots: [player],
    // `pick` is not among them, so that packs can be picked from a finished run.
    settings: { deals: deals?.hash ?? null, tries, tiers: [...bounds] },
    files: [DEALS_FILE, ...Object.values(tables), ...packFiles],
    async execute(run: Run) {
      const grader = { game: game.spec, seed: run.seed, player };
      const plan = grading.plan({
        game: game.spec,
        seed: run.seed,
        bots: [player],
        tries,
        options: { bounds },
      });
      const rows = { file: DEALS_FILE, columns: grading.columns(plan) };
      const batch = { plan, label: "grading", games: count * tries, unit: tries, deals, rows };
      const { tally, games, partial } = await run.batchSoFar(batch);
      const summary = summarize(tally, games / tries, tries, bounds);
      noteDoubts(run, player.label, summary);
      const picks = orders.length > 0 && !partial;
      const grades = () => rowsOf(run, DEALS_FILE, gradedRow);
      const packs = picks ? await pickPacks(run, grader, orders, { ...summary, grades }) : [];
      for (const pack of packs.filter(({ deals, wanted }) => deals.length < wanted)) {
        run.note(
          `The ${pack.tier} pack has only ${pack.deals.length} of the ${pack.wanted} deals asked for. ` +
            (deals === undefined ? "Raise --games, with --resume to keep these grades." : "List more deals."),
        );
      }
      return {
        player: player.label,
        /** Whether the deals were given, and not seeded. */
        listed: deals !== undefined,
        ...summary,
        packs,
        /** With `out` these are the first 1,000, and deals.csv has all. */
        grades: await rowsToReturn(run, grades()),
      };
    },
  };
}
