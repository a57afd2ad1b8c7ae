import { type Basis, basisOf } from "../../report/basis.js";
import { estimateText, formatFigure } from "../../report/figure.js";
import { counted, formatCount } from "../../report/format.js";
import { packText, SPREAD_MEANING } from "../../report/pack.js";
import type { Presentation } from "../../report/presentation.js";
import { csvOf, tableOf } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import { estimateIn } from "../../stats/estimate.js";
import { describeDeals, MOST_SHOWN_DEALS } from "../deals/deal-source.js";
import type { WithSummary } from "../simulation/analysis.js";
import { GRADE_FILES, type GradeFindings } from "./analysis.js";
import { difficultyChart, lostRoomsChart } from "./charts.js";
import { packFile } from "./packs.js";

type GradeResult = WithSummary<GradeFindings>;

const CARDS_SHOWN = 8;

function spanText({ tier, from, to }: GradeResult["tiers"][number]): string {
  const [least, most] = [from, to].map((rate) => formatFigure("rate", rate));
  if (tier === "impossible") return "cannot be won";
  if (tier === "brutal") return `under ${most}`;
  return tier === "easy" ? `${least} or more` : `${least} to ${most}`;
}

function tierTable({ tiers, listed }: GradeResult, basis: Basis) {
  return tableOf({
    file: GRADE_FILES.tiers,
    basis,
    rows: tiers.map((tier) => ({ ...tier, span: spanText(tier) })),
    // Listed deals are no sample of anything.
    shown: { tier: true, span: { title: "win rate", csv: false }, deals: true, sure: true, share: !listed },
  });
}

function dealTable({ grades }: GradeResult, basis: Basis) {
  const rows = grades.map((grade, index) => {
    const cards = grade.deal.split(" ");
    const deal = cards.length > CARDS_SHOWN ? `${cards.slice(0, CARDS_SHOWN).join(" ")} ...` : grade.deal;
    const winRate = { ...estimateIn(grade, "winRate", "rate"), exact: !grade.winnable };
    return { number: index + 1, deal, winRate, tier: grade.tier };
  });
  return tableOf({ basis, rows, shown: { number: { title: "" }, deal: true, winRate: true, tier: true } });
}

function packTable({ packs }: GradeResult, basis: Basis) {
  const rows = packs.map(
    ({ tier, wanted, deals: { length: deals }, games: freshGames = 0, winRate, spread }) => {
      return { tier, file: deals === 0 ? "" : packFile(tier), wanted, deals, freshGames, winRate, spread };
    },
  );
  return tableOf({
    file: GRADE_FILES.packs,
    basis,
    rows,
    shown: {
      tier: true,
      file: { csv: false },
      wanted: true,
      deals: true,
      freshGames: "fresh tries",
      winRate: true,
      spread: true,
    },
  });
}

function packFiles({ packs, player }: GradeResult, game: ResolvedGame): Record<string, string> {
  const files = packs.flatMap(({ tier, deals, winRate, games = 0 }) => {
    if (winRate === undefined) return [];
    const what = `${counted(deals.length, `${tier} ${game.game.title} deal`)}, each winnable under ${describeRules(game)}.`;
    const record = `${player} won ${estimateText(winRate)} of ${counted(games, "fresh try", "fresh tries")}.`;
    return [[packFile(tier), packText(deals, [what, record])]];
  });
  return Object.fromEntries(files);
}

function findingOf(result: GradeResult, title: string): string {
  const { player, deals, tries, tiers, grades } = result;
  const wins = `${player} wins ${estimateText(result.winRate)} of ${counted(deals * tries, "try", "tries")}`;
  if (deals === 1)
    return grades[0].winnable ? `The deal is ${grades[0].tier}: ${wins}.` : "The deal cannot be won at all.";
  const counts = tiers.map((tier) => `${formatCount(tier.deals)} ${tier.tier}`).join(", ");
  return `${wins} on ${counted(deals, `${title} deal`)}: ${counts}.`;
}

export function presentGrade(result: GradeResult, game: ResolvedGame): Presentation {
  const { tries, player } = result;
  const sample = `${describeDeals(result)}, ${counted(tries, "try", "tries")} each by ${player}`;
  const basis = basisOf(game, { ...result, conditions: undefined }, sample);
  const finding = findingOf(result, basis.game);
  const isLong = result.deals > MOST_SHOWN_DEALS;
  const tiers = tierTable(result, basis);
  const packs = result.packs.length > 0 && packTable(result, basis);
  return {
    finding,
    text: textOf(
      finding,
      isLong ? tiers : dealTable(result, basis),
      [
        isLong &&
          "Sure: the deal's whole interval lies in its tier. More --tries settle more. deals.csv has each grade.",
        "Whether a deal can be won comes from the solver, which sees every card. The player does not.",
      ],
      packs,
      packs && SPREAD_MEANING,
    ),
    tables: packs ? [tiers, packs] : [tiers],
    charts: [difficultyChart(result, basis), lostRoomsChart(result, basis)],
    files: {
      [GRADE_FILES.spread]: csvOf(
        result.spread.map((row) => ({ ...row, tries })),
        ["wins", "tries", "tier", "deals"],
      ),
      [GRADE_FILES.lostRooms]: csvOf(result.lostRooms, ["room", "games"]),
      ...packFiles(result, game),
    },
  };
}
