import { chart, PALETTE } from "../../report/chart.js";
import { formatEstimate, formatRate, formatTable, printable } from "../../report/format.js";
import type { Chart, CsvTable, Presentation } from "../../report/presentation.js";
import { countGames, headingOf } from "../../report/wording.js";
import { formatChanges } from "../../run/input/settings.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { type BalanceResult, VARIANTS_FILE, type VariantMeasure, type VariantResult } from "./analysis.js";

export function textOf({ isShare, value, low, high }: VariantMeasure): string {
  return isShare ? formatRate(value, low, high) : formatEstimate(value, low, high);
}

export function differs({ change }: VariantMeasure): boolean {
  return change !== undefined && (change.low > 0 || change.high < 0);
}

/** Every measure that some variant has, in order. */
function titlesOf({ variants }: BalanceResult): string[] {
  return [...new Set(variants.flatMap(({ measures }) => measures.map(({ title }) => title)))];
}

function changeText({ title, isShare, change }: VariantMeasure): string {
  const { value = 0, low = 0, high = 0 } = change ?? {};
  const scale = Math.sign(value) * (isShare ? 100 : 1);
  const [least, most] = [scale * low, scale * high].sort((a, b) => a - b);
  const amount = formatEstimate(scale * value, least, most, isShare ? " points" : "");
  return `${title}: ${value > 0 ? "up" : "down"} ${amount}`;
}

function rulesText(variant: VariantResult, base: VariantResult): string {
  return formatChanges(variant.rules, base.rules) || "no change";
}

function sentenceOn(variant: VariantResult, base: VariantResult): string {
  const rules = rulesText(variant, base);
  const name = rules === variant.name ? rules : `${variant.name} (${rules})`;
  const changes = variant.measures.filter(differs).map(changeText);
  if (changes.length === 0) return `Under ${name}, nothing differs beyond noise.`;
  return `Under ${name}, these differ beyond noise. ${changes.map((text) => `${text[0].toUpperCase()}${text.slice(1)}.`).join(" ")}`;
}

function findingOf({ variants: [base, ...others] }: BalanceResult): string {
  const top = base.ladder.length - 1;
  const rates = others.map((variant) => {
    const measure = variant.measures[top];
    return `${textOf(measure)} under ${variant.name}${differs(measure) ? "" : ", which is within noise"}`;
  });
  return `${base.ladder[top].bot} wins ${textOf(base.measures[top])} under the base rules; ${rates.join("; ")}.`;
}

function tableOf({ variants }: BalanceResult): CsvTable {
  const rows = variants.flatMap((variant) =>
    variant.measures.map((measure) => {
      const { title, cases, value, low, high, change } = measure;
      const compared = change
        ? [change.value, change.low, change.high, differs(measure)]
        : [null, null, null, null];
      return [
        variant.name,
        formatChanges(variant.rules, variants[0].rules),
        title,
        cases,
        value,
        low,
        high,
        ...compared,
      ];
    }),
  );
  const figures = ["value", "change"].flatMap((name) => [name, `${name}_low`, `${name}_high`]);
  return {
    file: VARIANTS_FILE,
    columns: ["variant", "rules", "measure", "cases", ...figures, "beyond_noise"],
    rows,
  };
}

function standingOf(measure: VariantMeasure): string {
  if (measure.change === undefined) return "not compared";
  return differs(measure) ? "differs from them" : "no clear change";
}

function chartOf(result: BalanceResult, game: ResolvedGame, sample: string): Chart {
  const values = result.variants.flatMap(({ name, measures }, place) =>
    measures.map((measure) => {
      const scale = measure.isShare ? 100 : 1;
      return {
        variant: printable(name),
        measure: printable(measure.isShare ? `${measure.title}, %` : measure.title),
        value: scale * measure.value,
        low: scale * measure.low,
        high: scale * measure.high,
        label: textOf(measure),
        standing: place === 0 ? "base rules" : standingOf(measure),
      };
    }),
  );
  const x = {
    type: "quantitative",
    scale: { zero: false, padding: 12 },
    axis: { tickCount: 5 },
    title: null,
  } as const;
  const uncompared = values.some(({ standing }) => standing === "not compared") ? ["not compared"] : [];
  const scale = {
    domain: ["base rules", "differs from them", "no clear change", ...uncompared],
    range: ["#222", PALETTE[3], PALETTE[5], ...uncompared.map(() => "#999")],
  };
  return chart(
    "variants",
    { game, topic: "what each variant changes", lines: [`${sample}, with 95% intervals`] },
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
        width: 290,
        height: { step: 18 },
        encoding: {
          y: {
            field: "variant",
            sort: result.variants.map(({ name }) => printable(name)),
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

export function presentBalance(result: BalanceResult, game: ResolvedGame): Presentation {
  const { variants, opponent, simpleBot } = result;
  const [base, ...others] = variants;
  const sample = `${countGames(result.games, game)} for each bot and variant`;
  const rows = titlesOf(result).map((title) => [
    title,
    ...variants.map(({ measures }) => {
      const measure = measures.find((one) => one.title === title);
      return measure === undefined ? "" : `${textOf(measure)}${differs(measure) ? " *" : ""}`;
    }),
  ]);
  const top = base.ladder[base.ladder.length - 1].bot;
  const method = [
    `${opponent === undefined ? "" : `Win rates are against ${opponent}. `}Skill is that of ${top} over ${simpleBot}.`,
    `The measures after it are of ${top}${opponent === undefined ? "'s games" : " playing itself"}.`,
    "* marks a change from the base rules that is beyond noise, allowing for all the comparisons made.",
    ...(rows.flat().includes("") ? ["A blank could not be measured, or had too few cases."] : []),
  ].join(" ");
  const sentences = others.map((variant) => sentenceOn(variant, base));
  const table = formatTable(["", ...variants.map(({ name }) => name)], rows);
  return {
    finding: findingOf(result),
    text: [headingOf(game, result, sample), table, ...[method, ...sentences].map(printable)].join("\n\n"),
    passages: [{ title: "What differs", lines: sentences }],
    tables: [tableOf(result)],
    charts: [chartOf(result, game, sample)],
  };
}
