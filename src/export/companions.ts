// What comes with an exported module: its declarations, its examples and its README.
import { readFileSync } from "node:fs";
import { formatCount, formatRate } from "../report/format.js";
import { describeRules } from "../run/load/resolve-game.js";
import { packagePath } from "../run/package.js";
import { type ExportPlan, partsOf } from "./plan.js";
import type { Rules } from "./runtime/api.js";

function callsOf({ embed }: ExportPlan): [name: string, readonly [signature: string, about: string]][] {
  return partsOf(embed).flatMap(({ calls }) => Object.entries(calls));
}

export function declarationsOf(plan: ExportPlan): string {
  const { embed, levels, shipment } = plan;
  const files = ["export/runtime/api", `games/${embed.types}`];
  if (embed.sources.hosting !== undefined) files.push("export/runtime/opponent-api");
  return [
    ...files.map((file) =>
      readFileSync(packagePath("dist/src", `${file}.d.ts`), "utf8")
        .replace(/^import .*/gm, "")
        .trim(),
    ),
    `export type LevelName = ${levels.map(({ name }) => JSON.stringify(name)).join(" | ")};`,
    `export declare const game: "${shipment.game}";`,
    "/** The rules that hold where no level is named. */\nexport declare const rules: Rules;",
    "export declare const levels: Readonly<Record<LevelName, TunedLevel>>;",
    ...callsOf(plan).map(
      ([name, [signature, about]]) => `/** ${about} */\nexport declare function ${name}${signature};`,
    ),
    "",
  ].join("\n");
}

/** `source` is a file of `examples/export/`. */
export function example(source: string): string {
  return readFileSync(packagePath("examples/export", source), "utf8");
}

export function usageOf({ embed, levels: [{ name, rules }] }: ExportPlan): string {
  return embed.usage(name, rules);
}

function adaptiveUsage({ shipment: { curve }, embed }: ExportPlan): string {
  if (curve === undefined) return "";
  const rates = curve.knots.map(({ winRate }) => Math.round(100 * winRate));
  return `
## Adaptive difficulty

\`\`\`js
import { createAdaptive } from "./ai.mjs";

const adaptive = createAdaptive({ winRate: 0.5 }); // add \`saved\` for a player who has been here before
const level = adaptive.level(); // ${embed.sources.hosting ? "give it to createBot" : "its `rules` are the next game's"}
adaptive.record("win"); // the player's result: "win", "draw" or "loss"
const saved = JSON.stringify(adaptive.save());
\`\`\`

It moves along the curve that was measured in tuning, on which the player above won from about ${Math.min(...rates)}% to ${Math.max(...rates)}%. A player
who is beyond either end stays at that end.
`;
}

export function readmeOf(plan: ExportPlan): string {
  const { game, levels, notes } = plan;
  const described = (rules: Rules): string =>
    `\`${describeRules({ ...game, spec: { ...game.spec, rules } })}\``;
  const plain = (words: string): string => words.replace(/[`<\p{Cc}]/gu, " ");
  const rows = levels.map(({ name, winRate, winRateLow, winRateHigh, games, reached, rules, deals }) => {
    const rate = formatRate(winRate, winRateLow, winRateHigh) + (reached ? "" : ", which misses its target");
    const pack = deals === undefined ? "" : `, on its ${formatCount(deals.length)} \`deals\``;
    return `| \`${name}\` | ${rate} | ${formatCount(games)} | ${described(rules)}${pack} |`;
  });
  const calls = callsOf(plan).map(([name, [signature, about]]) => {
    const parameters = [...signature.matchAll(/(\w+\??): /g)].map(([, parameter]) => parameter);
    return `| \`${name}(${parameters.join(", ")})\` | ${about} |`;
  });
  return `# ${game.game.title} levels

\`ai.mjs\` is one ES module with no dependencies, for browsers and Node. Your bundler drops the calls that you do not import.
\`ai.d.mts\` has its types. \`host.mjs\` is a small game that uses it: run \`node example.mjs\`, or serve this folder
(\`python3 -m http.server\`) and open \`example.html\`.

These rates are those of a simulated player, the bot \`${plain(plan.player)}\`, with 95% intervals. They hold under each level's \`rules\`.

| level | the player wins | games | rules |
|---|---|---|---|
${rows.join("\n")}
${notes.map((note) => `\nNote: ${plain(note)}\n`).join("")}
## Use

\`\`\`js
${usageOf(plan)}
\`\`\`

| call | gives |
|---|---|
${calls.join("\n")}

Where \`level\` is left out, the module's \`rules\` hold: ${described(game.spec.rules)}. Chances assume expert play from there on. They
are estimates unless marked \`exact\`, and are less sure under other rules than those that the weights were trained for. Every call
blocks until it is done, so make a slow one, such as \`review\`, in a Web Worker.

A card is a rank (\`2\` to \`9\`, \`T\`, \`J\`, \`Q\`, \`K\`, \`A\`) and a suit (\`C\`, \`D\`, \`H\`, \`S\`). A joker is \`XX\`.

${plan.embed.guide}

Save each game's \`recorder.log()\` as a line of JSON, and give the file to \`cardlab review\`.
${adaptiveUsage(plan)}`;
}
