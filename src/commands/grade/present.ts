import { type Basis, basisOf } from "../../report/basis.js";
import { formatFigure, rateText } from "../../report/figure.js";
import { counted, formatCount } from "../../report/format.js";
import { packText, SPREAD_MEANING } from "../../report/pack.js";
import type { Presentation } from "../../report/presentation.js";
import { table } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import { describeDeals, MOST_SHOWN_DEALS } from "../deals/deal-source.js";
import { GRADE_FILES, type GradeResult, type TierResult } from "./analysis.js";
import { difficultyChart, lostRoomsChart } from "./charts.js";
import { packFile } from "./packs.js";

const CARDS_SHOWN = 8;

function spanText({ tier, from, to }: TierResult): string {
  const [least, most] = [from, to].map((rate) => formatFigure("rate", rate));
  if (tier === "impossible") return "cannot be won";
  if (tier === "brutal") return `under ${most}`;
  return tier === "easy" ? `${least} or more` : `${least} to ${most}`;
}

function tierTable({ tiers, listed }: GradeResult, basis: Basis) {
  return table({
    file: GRADE_FILES.tiers,
    basis,
    rows: tiers.map((tier) => ({ ...tier, span: spanText(tier) })),
    columns: {
      tier: "text",
      span: { type: "text", title: "win rate", csv: false },
      from: { type: "rate", only: "csv" },
      to: { type: "rate", only: "csv" },
      deals: "count",
      sure: "count",
      // Listed deals are no sample of anything.
      share: { type: "rate", only: listed ? "csv" : undefined },
    },
  });
}

function dealTable({ grades }: GradeResult, basis: Basis) {
  const rows = grades.map((grade, index) => {
    const cards = grade.deal.split(" ");
    const deal = cards.length > CARDS_SHOWN ? `${cards.slice(0, CARDS_SHOWN).join(" ")} ...` : grade.deal;
    return { ...grade, number: index + 1, deal, exact: !grade.winnable };
  });
  return table({
    basis,
    rows,
    columns: { number: { type: "count", title: "" }, deal: "text", winRate: "rate", tier: "text" },
  });
}

function packTable({ packs }: GradeResult, basis: Basis) {
  return table({
    file: GRADE_FILES.packs,
    basis,
    rows: packs.map(({ deals, games = 0, ...pack }) => ({
      ...pack,
      file: deals.length === 0 ? "" : packFile(pack.tier),
      deals: deals.length,
      freshGames: games,
    })),
    columns: {
      tier: "text",
      file: { type: "text", csv: false },
      wanted: "count",
      deals: "count",
      freshGames: { type: "count", title: "fresh tries" },
      winRate: "rate",
      spread: "points",
    },
  });
}

function packFiles({ packs, player }: GradeResult, game: ResolvedGame): Record<string, string> {
  return Object.fromEntries(
    packs
      .filter(({ deals }) => deals.length > 0)
      .map((pack) => [
        packFile(pack.tier),
        packText(pack.deals, [
          `${counted(pack.deals.length, `${pack.tier} ${game.game.title} deal`)}, each winnable under ${describeRules(game)}.`,
          `${player} won ${rateText(pack)} of ${counted(pack.games ?? 0, "fresh try", "fresh tries")}.`,
        ]),
      ]),
  );
}

function findingOf(result: GradeResult, title: string): string {
  const { player, deals, tries, tiers, grades } = result;
  const wins = `${player} wins ${rateText(result)} of ${counted(deals * tries, "try", "tries")}`;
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
  const spread = table({
    file: GRADE_FILES.spread,
    basis,
    raw: true,
    rows: result.spread.map((row) => ({ ...row, tries })),
    columns: { wins: "count", tries: "count", tier: "text", deals: "count" },
  });
  const lostRooms = table({
    file: GRADE_FILES.lostRooms,
    basis,
    raw: true,
    rows: result.lostRooms,
    columns: { room: "count", games: "count" },
  });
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
    tables: [tiers, spread, lostRooms, ...(packs ? [packs] : [])],
    charts: [difficultyChart(result, basis), lostRoomsChart(result, basis)],
    files: packFiles(result, game),
  };
}
