// What comes with an exported module: its declarations, its example and its README.
import { readFileSync } from "node:fs";
import type { ExportPlan } from "../commands/export/analysis.js";
import { formatCount, formatRate } from "../report/format.js";
import { describeRules } from "../run/load/resolve-game.js";
import { packagePath } from "../run/package.js";

const DUEL_FUNCTIONS = `/** The opponent for one match, at a named level or one from \`Adaptive.level\`. */
export declare function createBot(level: LevelName | Level, options?: BotOptions): Bot;
export declare function restoreBot(saved: SavedBot | string): Bot;`;

const SCOUNDREL_FUNCTIONS = `/** The move that a strong player would make now. It knows only the cards in \`seen\`. */
export declare function hint(level: LevelName | Level, game: GameSoFar): string;`;

const MOVE_TABLES: Readonly<Record<string, string>> = {
  golf4: `| \`"stock"\` | \`card\`, if the bot drew it |
| \`"take"\`, \`"knock"\` | nothing |
| \`"put1"\` to \`"put4"\` | \`replaced\` |
| \`"drop"\` | \`card\` |

Slots 1 and 2 are the far row. In a \`"deal"\`, \`cards\` are the bot's slots 3 and 4.`,
  golf6: `| \`"flip1"\` to \`"flip6"\` | \`card\` |
| \`"stock"\` | \`card\`, if the bot drew it |
| \`"take"\` | nothing |
| \`"put1"\` to \`"put6"\` | \`card\` and \`replaced\` |
| \`"drop"\` | \`card\` |

Slots 1 to 3 are the top row. A \`"deal"\` has no \`cards\`.`,
  scat: `| \`"stock"\` | \`card\`, if the bot drew it |
| \`"take"\`, \`"knock"\`, \`"stand"\` | nothing |
| a card to discard, such as \`"7C"\` | nothing |

In a \`"deal"\`, \`cards\` are the bot's hand. Every round has an \`"end"\`, even one that is dealt 31 or that nobody loses.`,
};

function isScoundrel({ game }: ExportPlan): boolean {
  return game.game.seats === 1;
}

export function declarationsOf(plan: ExportPlan): string {
  const types = (name: string): string =>
    readFileSync(packagePath("dist/src/export/runtime", `${name}-api.d.ts`), "utf8").trim();
  return `${types("level")}
${types(isScoundrel(plan) ? "scoundrel" : "duel")}
export type LevelName = ${plan.levels.map(({ name }) => JSON.stringify(name)).join(" | ")};
export declare const levels: Readonly<Record<LevelName, TunedLevel>>;
export declare function createAdaptive(options: AdaptiveOptions): Adaptive;
${isScoundrel(plan) ? SCOUNDREL_FUNCTIONS : DUEL_FUNCTIONS}
`;
}

export function exampleOf({ game: { spec } }: ExportPlan): string {
  const example = readFileSync(packagePath("examples/export", `${spec.name.replace(/\d$/, "")}.mjs`), "utf8");
  return spec.name === "golf6" ? example.replace("const SLOTS = 4;", "const SLOTS = 6;") : example;
}

function duelUsage(game: string, level: string): string {
  const cards = { golf4: ' cards: ["5C", "KH"],', scat: ' cards: ["5C", "KH", "9H"],' }[game] ?? "";
  return `\`\`\`js
import { createBot, restoreBot } from "./ai.mjs";

const bot = createBot("${level}"); // one for each match
bot.tell({ event: "deal", botStarts: true,${cards} discard: "9D" });
const move = bot.choose();
const sameBot = restoreBot(JSON.stringify(bot.save())); // at any point of a match
\`\`\`

Your game deals and keeps the rules. It tells the bot three kinds of event:

| event | when |
|---|---|
| \`{ event: "deal", botStarts, cards, discard }\` | A round begins. The start alternates. |
| \`{ event: "move", by, move, card, replaced }\` | After each move by \`"bot"\` or \`"player"\`. The bot's own moves are told too. |
| \`{ event: "end", bot, player }\` | The round is over: both sides' cards. |

| move | needs |
|---|---|
${MOVE_TABLES[game]}

A card that the bot could not have seen is ignored. An impossible event throws an error that says why, and changes nothing.`;
}

function scoundrelUsage(level: string): string {
  return `\`\`\`js
import { hint, levels } from "./ai.mjs";

const { rules, deals } = levels["${level}"]; // play under these rules, and from these deals if it has any
const move = hint("${level}", { seen: ["7D", "9S", "9C", "8S"], moves: ["7D"] });
\`\`\`

\`seen\` is every card that has come from the deck, in order, with a fled card listed again when it comes back. A move is
\`"flee"\`, a card such as \`"9S"\`, or \`"9Sw"\` to fight with the weapon. The hint knows no card that the player has not seen.`;
}

function adaptiveUsage(plan: ExportPlan): string {
  if (plan.curve === undefined) return "";
  const rates = plan.curve.knots.map(({ winRate }) => Math.round(100 * winRate));
  return `
## Adaptive difficulty

\`\`\`js
import { createAdaptive } from "./ai.mjs";

const adaptive = createAdaptive({ winRate: 0.5 }); // add \`saved\` for a player who has been here before
const level = adaptive.level(); // ${isScoundrel(plan) ? "its `rules` are the next game's" : "give it to createBot"}
adaptive.record("win"); // the player's result: "win", "draw" or "loss"
const saved = JSON.stringify(adaptive.save());
\`\`\`

It moves along a curve on which the player above wins from about ${Math.min(...rates)}% to ${Math.max(...rates)}%. A player who is beyond either end
stays at that end.
`;
}

export function readmeOf(plan: ExportPlan): string {
  const { game, levels, presets } = plan;
  const rows = levels.map(({ name, winRate, winRateLow, winRateHigh, games, reached, rules }) => {
    const rate = formatRate(winRate, winRateLow, winRateHigh) + (reached ? "" : ", which misses its target");
    return `| \`${name}\` | ${rate} | ${formatCount(games)} | \`${describeRules({ ...game, spec: { ...game.spec, rules } })}\` |`;
  });
  const player = presets.levels[0].player.label.replace(/[`\p{Cc}]/gu, " ");
  return `# ${game.game.title} levels

\`ai.mjs\` is one ES module with no dependencies, for browsers and Node. \`ai.d.mts\` has its types. \`node example.mjs\` runs
a small host game.

These rates are those of a simulated player, the bot \`${player}\`, with 95% intervals. They hold under each level's \`rules\`.

| level | the player wins | games | rules |
|---|---|---|---|
${rows.join("\n")}

## Use

A card is a rank (\`2\` to \`9\`, \`T\`, \`J\`, \`Q\`, \`K\`, \`A\`) and a suit (\`C\`, \`D\`, \`H\`, \`S\`). A joker is \`XX\`.

${isScoundrel(plan) ? scoundrelUsage(levels[0].name) : duelUsage(game.spec.name, levels[0].name)}
${adaptiveUsage(plan)}`;
}
