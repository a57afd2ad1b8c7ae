// What house rules do, by `balance`.
import { VARIANTS_FILE, type VariantResult } from "../../src/commands/balance/analysis.js";
import { balance } from "../../src/commands/balance/command.js";
import { estimateText } from "../../src/report/figure.js";
import { listed } from "../../src/report/format.js";
import { countGames } from "../../src/report/wording.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { markdownTable } from "./markdown.js";
import type { Runs } from "./runs.js";
import type { Section } from "./study.js";

/** `balance` takes no fewer. */
const FEWEST_GAMES = 100;

export const SAME_DEALS =
  "[`balance`](../../docs/balance.md) plays each set of rules on the same deals, and its page explains each measure. A figure is bold if it differs from the default rules beyond noise, allowing for all the comparisons in its table.";

export interface Variants {
  readonly game: string;
  /** Each is one switch, such as `wear=loose`. */
  readonly rules: readonly string[];
  readonly ladder: readonly string[];
  readonly games: number;
}

function cellOf(measure?: VariantResult["measures"][number]): string {
  if (measure === undefined) return "";
  return measure.change?.isClear ? `**${estimateText(measure)}**` : estimateText(measure);
}

export async function weighVariants(runs: Runs, { rules, ...asked }: Variants): Promise<Section> {
  const name = `${asked.game}-rules`;
  const { variants, games, opponent } = await runs.keep(name, (options) =>
    balance({
      ...options,
      ...asked,
      variant: rules.map((rule) => ({ name: rule, rules: rule })),
      games: runs.size(asked.games, FEWEST_GAMES),
    }),
  );
  const [base, ...others] = variants;
  const top = asked.ladder.length - 1;
  const rates = others.map(
    ({ name, measures }) =>
      `${estimateText(measures[top])} under \`${name}\`${measures[top].change?.isClear ? "" : " (no clear change)"}`,
  );
  const against = opponent === undefined ? "" : ` against \`${opponent}\``;
  const sample = countGames(games, await resolveGame(asked.game));
  const table = markdownTable(
    ["", "default", ...others.map(({ name }) => `\`${name}\``)],
    base.measures
      .filter(({ name }) => name !== opponent)
      .map(({ title }) => [
        title,
        ...variants.map(({ measures }) => cellOf(measures.find((measure) => measure.title === title))),
      ]),
  );
  return {
    lessons: [
      `**House rules.** \`${asked.ladder[top]}\` wins ${estimateText(base.measures[top])} of ${sample}${against} by default. It wins ${listed(rates)}.`,
    ],
    blocks: [
      `${sample} for each bot and rule${against} ([CSV](${runs.copy(name, VARIANTS_FILE)}), [chart](${runs.copy(name, "variants.svg")})):`,
      table,
    ],
  };
}
