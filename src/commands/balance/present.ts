import { type Basis, basisOf, houseRulesOf } from "../../report/basis.js";
import { chartOf, PALETTE } from "../../report/chart.js";
import { estimateText, formatFigure, negated } from "../../report/figure.js";
import { listed, printable } from "../../report/format.js";
import type { Chart, Presentation } from "../../report/presentation.js";
import { tableOf } from "../../report/table.js";
import { crossed, textOf } from "../../report/text.js";
import { countGames } from "../../report/wording.js";
import { formatChanges } from "../../run/input/settings.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { Unit } from "../../stats/estimate.js";
import type { WithSummary } from "../simulation/analysis.js";
import { type BalanceFindings, type MeasuredVariant, VARIANTS_FILE } from "./analysis.js";

type Measure = MeasuredVariant["measures"][number];

const CHARTED_UNITS: Partial<Record<Unit, string>> = { rate: ", %", points: ", points" };
const COLOURS = {
  "base rules": "#222",
  "differs from them": PALETTE[3],
  "no clear change": PALETTE[5],
  "not compared": "#999",
};

function changeText({ title, change }: Measure): string[] {
  if (!change?.isClear) return [];
  const way =
    change.value.value > 0
      ? `up ${estimateText(change.value)}`
      : `down ${estimateText(negated(change.value))}`;
  return [`${title[0].toUpperCase()}${title.slice(1)}: ${way}.`];
}

function nameOf(variant: MeasuredVariant, base: MeasuredVariant): string {
  const rules = formatChanges(variant.rules, base.rules) || "no change";
  return rules === variant.name ? rules : `${variant.name} (${rules})`;
}

function sentenceOn(variant: MeasuredVariant, base: MeasuredVariant): string {
  const changes = variant.measures.flatMap(changeText);
  const name = nameOf(variant, base);
  return changes.length === 0
    ? `Under ${name}, nothing clearly changes.`
    : `Under ${name}, these change. ${changes.join(" ")}`;
}

function findingOf(
  { variants, opponent, conditions }: WithSummary<BalanceFindings>,
  { rules }: Basis,
): string {
  // The finding ends with the house rules that all variants share, which may not be all of the base's.
  const baseName =
    rules === formatChanges(conditions.houseRules, {}) ? "the base rules" : `the base rules (${rules})`;
  const [base] = variants;
  const { bot } = base.ladder[base.ladder.length - 1];
  const inLeads =
    variants.some(({ seats }) => seats !== base.seats) && variants.every(({ seats }) => seats > 1);
  const [usual, ...others] = variants.map((variant) => {
    const measure = variant.measures[base.ladder.length - (inLeads ? 0 : 1)];
    const place = variant === base ? baseName : nameOf(variant, base);
    return `${estimateText(measure.value)} under ${place}${measure.change?.isClear === false ? ", which is no clear change" : ""}`;
  });
  const opening = inLeads
    ? `${bot} wins more often than each ${opponent} at its table by`
    : `${opponent === undefined ? "" : `Against ${opponent}, `}${bot} wins`;
  return `${opening} ${[usual, ...others].join("; ")}.`;
}

function standingOf({ change }: Measure): keyof typeof COLOURS {
  if (change === undefined) return "not compared";
  return change.isClear ? "differs from them" : "no clear change";
}

function variantsChart({ variants }: WithSummary<BalanceFindings>, basis: Basis): Chart {
  const values = variants.flatMap(({ name, measures }, place) =>
    measures.map((measure) => {
      const { unit, value, low, high } = measure.value;
      const scale = unit === "number" ? 1 : 100;
      return {
        variant: printable(name),
        measure: printable(measure.title) + (CHARTED_UNITS[unit] ?? ""),
        value: scale * value,
        low: scale * low,
        high: scale * high,
        label: estimateText(measure.value),
        standing: place === 0 ? "base rules" : standingOf(measure),
      };
    }),
  );
  const x = {
    type: "quantitative",
    scale: { zero: false, padding: 12 },
    axis: { tickCount: 4 },
    title: null,
  } as const;
  const colours = Object.entries(COLOURS).filter(([name]) =>
    values.some(({ standing }) => standing === name),
  );
  const scale = { domain: colours.map(([name]) => name), range: colours.map(([, colour]) => colour) };
  return chartOf(
    "variants",
    { basis, topic: "what each variant changes", lines: ["Lines are 95% intervals"] },
    {
      data: { values },
      facet: {
        field: "measure",
        sort: [...new Set(values.map(({ measure }) => measure))],
        title: null,
        header: { labelAnchor: "start", labelPadding: 4, labelLimit: 0 },
      },
      columns: 2,
      spec: {
        width: 270,
        height: { step: 18 },
        encoding: {
          y: {
            field: "variant",
            sort: variants.map(({ name }) => printable(name)),
            title: null,
            axis: { ticks: false, labelPadding: 6 },
          },
          color: { field: "standing", scale, legend: { title: null, orient: "top" } },
          tooltip: [{ field: "variant" }, { field: "measure" }, { field: "label", title: "value" }],
        },
        layer: [
          {
            mark: { type: "rule", strokeWidth: 2 },
            encoding: { x: { field: "low", ...x }, x2: { field: "high" } },
          },
          { mark: { type: "circle", size: 60, opacity: 1 }, encoding: { x: { field: "value", ...x } } },
        ],
      },
      resolve: { scale: { x: "independent" } },
    },
  );
}

function methodOf({
  variants,
  opponent,
  simpleBot,
  watchedBot,
  assumes,
}: WithSummary<BalanceFindings>): (string | false)[] {
  const [{ ladder }] = variants;
  const top = ladder[ladder.length - 1].bot;
  const shares = variants.map(
    ({ name, fairShare = 1 }) => `${formatFigure("rate", fairShare)} under ${name}`,
  );
  return [
    `Skill is that of ${top} over ${simpleBot}. The measures after it are of ${watchedBot}${opponent === undefined ? "'s games" : " playing itself"}.`,
    `Choices and who is behind are judged by chances that assume ${assumes}.`,
    variants.some(({ seats }) => seats > 2) &&
      `A fair share is ${listed(shares)}. A lead is a win rate less that of each other seat, in points, so it compares between tables.`,
    "* marks a clear change from the base rules, allowing for all the comparisons made.",
    new Set(variants.map(({ measures }) => measures.length)).size > 1 &&
      "A blank could not be measured, or had too few cases.",
  ];
}

export function presentBalance(result: WithSummary<BalanceFindings>, game: ResolvedGame): Presentation {
  const { variants, opponent } = result;
  const [base, ...others] = variants;
  const usual = basisOf(game, result, `${countGames(result.games, game)} for each bot and variant`);
  const basis = others.every(({ seats }) => seats === base.seats)
    ? usual
    : { ...usual, opponents: `a table of ${opponent}` };
  const measures = tableOf({
    file: VARIANTS_FILE,
    basis,
    rows: variants.flatMap(({ name, rules, measures }) =>
      measures.map(({ title, cases, value, change }) => ({
        variant: name,
        rules: houseRulesOf(game, rules),
        measure: title,
        cases,
        value,
        change: change?.value,
        beyondNoise: change?.isClear,
      })),
    ),
    shown: {
      variant: true,
      measure: true,
      cases: true,
      value: true,
      change: "change, for a rate in points",
      beyondNoise: "clear change",
    },
  });
  const sentences = others.map((variant) => sentenceOn(variant, base));
  const grid = crossed(measures, {
    down: "measure",
    across: "variant",
    value: "value",
    mark: (row) => (row.beyondNoise ? " *" : ""),
  });
  return {
    finding: findingOf(result, basis),
    text: textOf(grid, methodOf(result), ...sentences),
    passages: [{ title: "What changes", lines: sentences }],
    tables: [measures],
    charts: [variantsChart(result, basis)],
  };
}
