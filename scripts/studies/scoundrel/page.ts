// The study's README. Every figure in it comes from the runs.
import { formatCount, formatRate } from "../../../src/report/format.js";
import { wilson } from "../../../src/stats/intervals.js";
import { markdownTable } from "../markdown.js";
import { SEED } from "../runs.js";
import { type Band, CHECKED_GAMES } from "./calibration.js";
import type { GradeCheck } from "./grades.js";
import { DEFAULT_RULES, EXPERT, type Rate, SOLVER, type Solved } from "./rates.js";

export interface Study {
  readonly solved: Solved;
  readonly ladder: readonly Rate[];
  readonly houses: readonly Rate[];
  readonly grades: GradeCheck;
  readonly chances: readonly Band[];
}

function rateText({ value, low, high }: Pick<Rate, "value" | "low" | "high">): string {
  return formatRate(value, low, high);
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function distinct(rates: readonly Rate[], key: "setting" | "player"): string[] {
  return [...new Set(rates.map((rate) => rate[key]))];
}

function find(rates: readonly Rate[], setting: string, player: string): Rate | undefined {
  return rates.find((rate) => rate.setting === setting && rate.player === player);
}

/** A row for each setting, and a column for each player. */
function grid(corner: string, rates: readonly Rate[]): string {
  const players = distinct(rates, "player");
  const rows = distinct(rates, "setting").map((setting) => [
    setting.includes("=") ? `\`${setting}\`` : setting,
    ...players
      .map((player) => find(rates, setting, player))
      .map((rate) => (rate ? rateText(rate) : "not solvable")),
  ]);
  return markdownTable([corner, ...players], rows);
}

function answers({ solved: { all }, ladder, grades: { graded } }: Study): string {
  const [expert] = ladder.filter(({ player }) => player === EXPERT);
  const shares = graded.tiers.map(({ tier, share }) => `${percent(share)} ${tier}`).join(", ");
  return `# How winnable is Scoundrel?

1. **With every card known, ${formatRate(all.rate, all.rateLow, all.rateHigh)} of deals can be won.** The solver, which sees every
   card, decided ${formatCount(all.deals - all.undecided)} of ${formatCount(all.deals)} deals, and proved ${formatCount(all.unwinnable)} of them lost.
2. **Without seeing ahead, \`${EXPERT}\` wins ${rateText(expert)}** of ${formatCount(expert.games)} games. The best possible honest
   play lies somewhere between that and the solver.
3. **Deals differ widely for an ordinary player.** For \`${graded.player}\`, ${formatCount(graded.deals)} deals came out as
   ${shares}.

Intervals are 95%. The seed is \`${SEED}\`, which was not used to train or tune a bot. All the players are bots: \`casual\`
is a model of a person, and was not fitted to people's games. [Winnability](../../docs/winnability.md) explains the commands.

To make this folder again, from a built checkout:

\`\`\`sh
node dist/scripts/studies/scoundrel/main.js
\`\`\`

It goes on from where it was stopped. A number after it sets the workers.`;
}

function ladderSection({ ladder, solved: { best } }: Study): string {
  const full = best.bestHealth?.at(-1) ?? { health: 0, deals: 0 };
  return `## From random play to perfect knowledge

![The ladder](ladder.svg)

${markdownTable(
  ["player", "win rate", "games"],
  ladder.map((rate) => [rate.player, rateText(rate), formatCount(rate.games)]),
)}

Every player meets the same deals, as far as its games go. The figures are in [ladder.csv](ladder.csv).

Perfect knowledge does not merely scrape through: ${rateText(wilson(full.deals, best.deals))} of ${formatCount(best.deals)} deals can be finished with
${full.health} health ([chart](best-health.svg), [CSV](best-health.csv)). So neither being winnable nor the best health tells deals apart.`;
}

function houseSection({ houses }: Study): string {
  const changed = houses.filter(({ setting }) => setting !== DEFAULT_RULES);
  const sizes = distinct(changed, "player").map(
    (player) => `${player} ${formatCount(changed.find((rate) => rate.player === player)?.games ?? 0)}`,
  );
  const extremes = (player: string): string => {
    const sorted = houses.filter((rate) => rate.player === player).sort((a, b) => a.value - b.value);
    const [lowest, highest] = [sorted[0], sorted[sorted.length - 1]];
    return `from ${rateText(lowest)} under \`${lowest.setting}\` to ${rateText(highest)} under \`${highest.setting}\``;
  };
  return `## House rules

The winnable share runs ${extremes(SOLVER)}.
For \`casual\` the win rate runs ${extremes("casual")}.

![House rules](house-rules.svg)

${grid("rule", houses)}

- **\`casual\` and \`expectimax\` use weights that were trained for the default rules in every row.** Under a house rule
  their figures show what a player with the usual habits gets, and training for that rule may give more. The solver needs no weights.
- Games for each house rule: ${sizes.join(", ")}. The default row is the ladder's.
- \`fleeOrder=shuffled\` leaves the future to chance, so it has no solver's figure. \`potionBonus\` changes the score, and never who wins.

The figures are in [house-rules.csv](house-rules.csv).`;
}

function gradeSection({ grades: { graded, rates, correlation, sameTier, twoTiersAway } }: Study): string {
  const sizes = graded.tiers.map(({ tier, deals }) => `${formatCount(deals)} ${tier}`).join(", ");
  const players = distinct(rates, "player");
  const inOrder = players.filter((player) =>
    rates
      .filter((rate) => rate.player === player)
      .every((rate, tier, own) => tier === 0 || rate.high < own[tier - 1].low),
  );
  return `## Grades

![The spread of difficulty](difficulty.svg)

![The room in which games are lost](lost-rooms.svg)

### Do grades mean something?

\`${graded.player}\` graded ${formatCount(graded.deals)} deals with ${graded.tries} tries each: ${sizes}.
It then had ${graded.tries} fresh tries on each deal, and two other bots played each once. The deal is the sample.

${grid("tier", rates)}

**In ${inOrder.length} of these ${players.length} columns, each tier's whole interval lies below that of the tier above it.** The first column is
the one that made the tiers, so the other three are the test.

![Win rates by tier](grades.svg)

Over the ${formatCount(graded.winnable)} winnable deals, a deal's win rates on the two sets of tries have a correlation of ${correlation.toFixed(2)}.
Graded again, ${rateText(wilson(sameTier, graded.winnable))} kept their tier, and ${formatCount(twoTiersAway)} moved by more than one tier.
The figures are in [grades.csv](grades.csv).`;
}

function chanceSection({ chances }: Study): string {
  const rows = chances.map(({ from, to, moves, meanChance, won }) => [
    `${percent(from)} to ${percent(to)}`,
    formatCount(moves),
    `${(100 * meanChance).toFixed(1)}%`,
    rateText(won),
  ]);
  const tooLow = chances.filter(({ meanChance, won }) => meanChance < won.low).length;
  const tooHigh = chances.filter(({ meanChance, won }) => meanChance > won.high).length;
  return `## Are the chances of \`replay --explain\` true?

One move was taken from each of the ladder's first ${formatCount(CHECKED_GAMES)} \`${EXPERT}\` games, if it lasted long enough, and the chance given for it is set
beside how the game ended. The figures are in [chances.csv](chances.csv).

**Beyond noise, the chance given is too low in ${tooLow} of the ${chances.length} bands, and too high in ${tooHigh}.**

${markdownTable(["chance given", "moves", "mean chance given", "games then won"], rows)}`;
}

export function writePage(study: Study): string {
  const sections = [answers, ladderSection, houseSection, gradeSection, chanceSection];
  return `${sections.map((section) => section(study)).join("\n\n")}\n`;
}
