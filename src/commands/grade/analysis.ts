// `grade`: how hard each Scoundrel deal is for a player who cannot see ahead.

import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { MOST_GAMES, toNumber } from "../../run/input/numbers.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { Run } from "../../run/run.js";
import { rateInterval, wilson } from "../../stats/intervals.js";
import { asSamples, entriesOf } from "../../stats/tally.js";
import { chooseDeals, DEALS_FILE, rowsOf, rowsToReturn, solvableGame } from "../deals/deal-source.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { type GradeTally, job as grading } from "./grade.job.js";
import { DEFAULT_BOUNDS, DEFAULT_DEALS, type GradeRequest } from "./options.js";
import { type Pack, packFile, parsePick, pickPacks } from "./packs.js";
import {
  type GradedDeal,
  gradeOf,
  IMPOSSIBLE,
  isSure,
  spanOf,
  TIERS,
  type Tier,
  type TierBounds,
} from "./tiers.js";

/** With fewer deals than this, each could have one result throughout by its nature. */
const DEALS_TO_TELL = 20;

export const GRADE_FILES = {
  tiers: "tiers.csv",
  spread: "difficulty.csv",
  lostRooms: "lost-rooms.csv",
  packs: "packs.csv",
} as const;

export interface TierResult {
  readonly tier: Tier;
  /** The win rates that it spans. */
  readonly from: number;
  readonly to: number;
  readonly deals: number;
  readonly share: number;
  readonly shareLow: number;
  readonly shareHigh: number;
  /** How many of its deals have their whole interval inside it. */
  readonly sure: number;
}

export interface GradeFindings {
  readonly player: string;
  /** Whether the deals were given, and not seeded. */
  readonly listed: boolean;
  readonly deals: number;
  readonly tries: number;
  /** How many deals can be won with every card known. */
  readonly winnable: number;
  /** Over all the deals, with the deal as the sample. */
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
  /** Games lost by the player's faults. */
  readonly forfeits: number;
  readonly tiers: readonly TierResult[];
  /** The deals by how many of their tries were won. */
  readonly spread: readonly { readonly wins: number; readonly tier: Tier; readonly deals: number }[];
  /** Lost games by the room in which the player died. Fled rooms are not counted. */
  readonly lostRooms: readonly { readonly room: number; readonly games: number }[];
  /** With `out` these are the first 1,000, and deals.csv has all. */
  readonly grades: readonly GradedDeal[];
  readonly packs: readonly Pack[];
}

export type GradeResult = GradeFindings & RunSummary;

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

type TallyFindings = Omit<GradeFindings, "player" | "listed" | "grades" | "packs">;

function summarize(
  { sums, histograms, weight = 1 }: GradeTally,
  deals: number,
  tries: number,
  bounds: TierBounds,
): TallyFindings {
  const { impossible, forfeits } = sums;
  const groups = [
    ...(impossible > 0 ? [{ wins: 0, deals: impossible, grade: IMPOSSIBLE }] : []),
    ...entriesOf(histograms.wins).map(([wins, deals]) => ({
      wins,
      deals,
      grade: gradeOf(wins, tries, bounds),
    })),
  ];
  const tiers = TIERS.map((tier): TierResult => {
    const members = groups.filter(({ grade }) => grade.tier === tier);
    const count = (some: typeof members): number => some.reduce((total, group) => total + group.deals, 0);
    const { value: share, low: shareLow, high: shareHigh } = wilson(count(members) * weight, deals * weight);
    const sure = count(members.filter(({ grade }) => isSure(grade, bounds)));
    return { tier, ...spanOf(tier, bounds), deals: count(members), share, shareLow, shareHigh, sure };
  });
  const allWins = { ...histograms.wins, 0: (histograms.wins[0] ?? 0) + impossible };
  // The tries of a deal go up and down together, so the deal is the sample. With one deal, the try is.
  const overall =
    deals === 1 ? wilson(groups[0].wins, tries) : rateInterval(asSamples(allWins, { weight }), tries);
  return {
    deals,
    tries,
    winnable: deals - impossible,
    winRate: overall.value,
    winRateLow: overall.low,
    winRateHigh: overall.high,
    forfeits,
    tiers,
    spread: groups.map(({ wins, deals, grade }) => ({ wins, tier: grade.tier, deals })),
    lostRooms: entriesOf(histograms.lostIn).map(([room, games]) => ({ room, games })),
  };
}

function noteDoubts(run: Run, player: string, { spread, deals, tries, forfeits }: TallyFindings): void {
  const isAllOrNothing = spread.every(({ wins }) => wins === 0 || wins === tries);
  if (isAllOrNothing && tries > 1 && deals >= DEALS_TO_TELL) {
    run.note(
      `${player} won all or none of its tries on each deal, so the grades say little. ` +
        "A player that makes slips, such as casual, tells deals apart.",
    );
  }
  if (forfeits > 0) run.note(`${player} forfeited ${forfeits} tries, which makes their deals look harder.`);
}

export async function planGrade(options: GradeRequest): Promise<Analysis<GradeFindings>> {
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
    async execute(run) {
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
        listed: deals !== undefined,
        ...summary,
        packs,
        grades: await rowsToReturn(run, grades()),
      };
    },
  };
}
