import { counted, formatCount, formatRate, formatTable, printable } from "../../report/format.js";
import {
  packText,
  SPREAD_COLUMNS,
  SPREAD_HEADING,
  SPREAD_MEANING,
  spreadCells,
  spreadText,
} from "../../report/pack.js";
import type { CsvTable, Presentation } from "../../report/presentation.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import type { PackRate } from "../deals/pack-search.js";
import { describeDeals, MOST_SHOWN_DEALS } from "../solve/present.js";
import { GRADE_FILES, type GradeResult, type TierResult } from "./analysis.js";
import { difficultyChart, lostRoomsChart } from "./charts.js";
import { type Pack, packFile } from "./packs.js";

const CARDS_SHOWN = 8;

function rateText({ winRate, winRateLow = 0, winRateHigh = 1 }: Partial<Omit<PackRate, "spread">>): string {
  return winRate === undefined ? "none" : formatRate(winRate, winRateLow, winRateHigh);
}

function spanText({ tier, from, to }: TierResult): string {
  const [least, most] = [from, to].map((rate) => `${Number((100 * rate).toFixed(2))}%`);
  if (tier === "impossible") return "cannot be won";
  if (tier === "brutal") return `under ${most}`;
  return tier === "easy" ? `${least} or more` : `${least} to ${most}`;
}

function tierTable({ tiers, listed }: GradeResult): string[] {
  const rows = tiers.map((tier) => [
    tier.tier,
    spanText(tier),
    formatCount(tier.deals),
    formatCount(tier.sure),
    ...(listed ? [] : [formatRate(tier.share, tier.shareLow, tier.shareHigh)]),
  ]);
  return [
    formatTable(["tier", "win rate", "deals", "sure", ...(listed ? [] : ["share (95%)"])], rows, "llrr"),
    "Sure: the deal's whole interval lies in its tier. More --tries settle more. deals.csv has each grade.",
  ];
}

function dealTable({ grades }: GradeResult): string[] {
  const rows = grades.map((grade, index) => {
    const cards = grade.deal.split(" ");
    const opening = cards.length > CARDS_SHOWN ? `${cards.slice(0, CARDS_SHOWN).join(" ")} ...` : grade.deal;
    return [String(index + 1), opening, grade.winnable ? rateText(grade) : "cannot be won", grade.tier];
  });
  return [formatTable(["", "deal", "win rate (95%)", "tier"], rows, "r")];
}

function filled(packs: readonly Pack[]): Pack[] {
  return packs.filter(({ deals }) => deals.length > 0);
}

function packTable({ packs }: GradeResult): string[] {
  if (packs.length === 0) return [];
  const rows = packs.map((pack) => [
    pack.deals.length === 0 ? `(no ${pack.tier} deals)` : packFile(pack.tier),
    `${formatCount(pack.deals.length)} of ${formatCount(pack.wanted)}`,
    formatCount(pack.games ?? 0),
    rateText(pack),
    spreadText(pack),
  ]);
  return [
    "",
    formatTable(["pack", "deals", "fresh tries", "win rate on them (95%)", SPREAD_HEADING], rows, "lrr"),
    SPREAD_MEANING,
  ];
}

function packFiles({ packs, player }: GradeResult, game: ResolvedGame): Record<string, string> {
  return Object.fromEntries(
    filled(packs).map((pack) => [
      packFile(pack.tier),
      packText(pack.deals, [
        `${counted(pack.deals.length, `${pack.tier} Scoundrel deal`)}, each winnable under ${describeRules(game)}.`,
        `${player} won ${rateText(pack)} of ${counted(pack.games ?? 0, "fresh try", "fresh tries")}.`,
      ]),
    ]),
  );
}

function tablesOf({ tiers, spread, lostRooms, packs, tries }: GradeResult): CsvTable[] {
  const packsTable = {
    file: GRADE_FILES.packs,
    columns: [
      "tier",
      "wanted",
      "deals",
      "fresh_games",
      "win_rate",
      "win_rate_low",
      "win_rate_high",
      ...SPREAD_COLUMNS,
    ],
    rows: packs.map(({ tier, wanted, deals, games = 0, ...rate }) => [
      ...[tier, wanted, deals.length, games],
      ...[rate.winRate ?? null, rate.winRateLow ?? null, rate.winRateHigh ?? null, ...spreadCells(rate)],
    ]),
  };
  return [
    {
      file: GRADE_FILES.tiers,
      columns: ["tier", "from", "to", "deals", "sure", "share", "share_low", "share_high"],
      rows: tiers.map((row) => [
        row.tier,
        row.from,
        row.to,
        row.deals,
        row.sure,
        row.share,
        row.shareLow,
        row.shareHigh,
      ]),
    },
    {
      file: GRADE_FILES.spread,
      columns: ["wins", "tries", "tier", "deals"],
      rows: spread.map(({ wins, tier, deals }) => [wins, tries, tier, deals]),
    },
    {
      file: GRADE_FILES.lostRooms,
      columns: ["room", "games"],
      rows: lostRooms.map(({ room, games }) => [room, games]),
    },
    ...(packs.length > 0 ? [packsTable] : []),
  ];
}

function findingOf(result: GradeResult): string {
  const { player, deals, tries, tiers, grades } = result;
  const wins = `${player} wins ${rateText(result)} of ${counted(deals * tries, "try", "tries")}`;
  if (deals === 1)
    return grades[0].winnable ? `The deal is ${grades[0].tier}: ${wins}.` : "The deal cannot be won at all.";
  const counts = tiers.map((tier) => `${formatCount(tier.deals)} ${tier.tier}`).join(", ");
  return `${wins} on ${counted(deals, "Scoundrel deal")}: ${counts}.`;
}

export function presentGrade(result: GradeResult, game: ResolvedGame): Presentation {
  const sample = `${describeDeals(result)}, ${counted(result.tries, "try", "tries")} each`;
  const heading = `${game.game.title} for ${result.player}, ${describeRules(game)}, seed "${result.seed}": ${sample}`;
  const finding = findingOf(result);
  return {
    finding,
    text: [
      printable(heading),
      "",
      printable(finding),
      "",
      ...(result.deals > MOST_SHOWN_DEALS ? tierTable(result) : dealTable(result)),
      "Whether a deal can be won comes from the solver, which sees every card. The player does not.",
      ...packTable(result),
    ].join("\n"),
    tables: tablesOf(result),
    charts: [difficultyChart(result, game, sample), lostRoomsChart(result, game, sample)],
    files: packFiles(result, game),
  };
}
