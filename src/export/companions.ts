// What comes with an exported module: its declarations, its examples and its README.
import { readFileSync } from "node:fs";
import { formatFigure, rateText } from "../report/figure.js";
import { describeRules } from "../run/load/resolve-game.js";
import { packagePath } from "../run/package.js";
import { callFilesOf, type ExportPlan } from "./plan.js";
import type { Rules } from "./runtime/api.js";

const EXAMPLES = `\`host.mjs\` is a small game that uses the module: run \`node example.mjs\`, or serve this folder
(\`python3 -m http.server\`) and open \`example.html\`.`;
const LOGGING =
  "\nSave each game's `recorder.log()` as a line of JSON, and give the file to `cardlab review`.\n";

const DECLARED_CALL = /^\/\*\* (.*) \*\/\nexport declare function (\w+)(.*)/gm;

function declarationsOf(plan: ExportPlan): string {
  const { embed, levels, manifest } = plan;
  const files = [
    "export/runtime/api",
    ...(embed.types === undefined ? [] : ["core/kit/log-api", embed.types]),
    ...callFilesOf(plan),
  ];
  return [
    ...files.map((file) =>
      readFileSync(packagePath("dist/src", `${file}.d.ts`), "utf8")
        .replace(/^import .*/gm, "")
        .trim(),
    ),
    ...(embed.types === undefined ? ["export type GameLog = never;"] : []),
    `export type LevelName = ${levels.map(({ name }) => JSON.stringify(name)).join(" | ")};`,
    `export declare const game: "${manifest.game}";`,
    "/** The rules that hold where no level is named. */\nexport declare const rules: Rules;",
    "export declare const levels: Readonly<Record<LevelName, TunedLevel>>;",
    "",
  ].join("\n");
}

/** `source` is a file of `examples/export/`. */
function example(source: string): string {
  return readFileSync(packagePath("examples/export", source), "utf8");
}

function adaptiveUsage({ manifest, bot }: ExportPlan): string {
  if (manifest.curves.length === 0) return "";
  return `
## Adaptive difficulty

\`\`\`js
import { createAdaptive } from "./ai.mjs";

const adaptive = createAdaptive({ winRate: 0.5 }); // add \`saved\` for a player who has been here before
const level = adaptive.level(); // ${bot ? "use it in place of a level's name" : "its `rules` are the next game's"}
adaptive.record("win"); // the player's result: "win", "draw" or "loss"
const saved = JSON.stringify(adaptive.save());
\`\`\`

It moves along the curve that was measured in tuning. A player who is beyond either end stays at that end.
`;
}

function scriptUsage({ embed, bot, manifest, levels: [{ name, rules }] }: ExportPlan): string {
  const log = { game: manifest.game, player: "ann", level: name, rules };
  const played = bot ? "the player's `seat` and the `events`" : "`seen` and `moves`";
  const logging = `Your app writes its own logs: a line of JSON for each game, with ${played} added to \`${JSON.stringify(log)}\`.`;
  const standing =
    "The request `standing` has the fields of `choose`, and gives the `totals` and whether the match is `over`.";
  return `
## The plain script

\`ai.js\` needs ES2020 and nothing else. It defines one function, \`cardlab(text)\`, which takes a request as JSON text and returns
\`{"result": ...}\` or \`{"error": "..."}\` as text. It keeps nothing between calls.

\`\`\`json
${JSON.stringify(embed.request(name, rules))}
\`\`\`

A request names one of the calls above, or \`levels\`, and gives its arguments by name. \`createAdaptive\` also takes the last
game's \`result\`, and gives \`{ level, saved }\`. ${bot && embed.sources.logs ? standing : ""}

${embed.sources.logs ? logging : ""}

\`cardlab.c\` makes a C library of the script, which \`cardlab.py\` calls from Python. With QuickJS installed under \`$QUICKJS\`:

\`\`\`sh
${example("cardlab.c")
  .match(/\S*(qjsc|cc) -.*/g)
  ?.join("\n")}
\`\`\`

cardlab's manual has the lines for Android, iOS, Unity, Godot and React Native, in docs/export.md.
`;
}

function readmeOf(plan: ExportPlan): string {
  const { game, embed, levels, notes } = plan;
  const [first] = levels;
  const described = (rules: Rules): string =>
    `\`${describeRules({ ...game, spec: { ...game.spec, rules } })}\``;
  const plain = (words: string): string => words.replace(/[`<\p{Cc}]/gu, " ");
  const rows = levels.map((level) => {
    const { name, games, reached, rules, deals, player } = level;
    const rate = rateText(level) + (reached ? "" : ", which misses its target");
    const pack = deals === undefined ? "" : `, on its ${formatFigure("count", deals.length)} \`deals\``;
    return `| \`${name}\` | \`${plain(player)}\` | ${rate} | ${formatFigure("count", games)} | ${described(rules)}${pack} |`;
  });
  const calls = [...declarationsOf(plan).matchAll(DECLARED_CALL)].map(([, about, name, signature]) => {
    const parameters = [...signature.matchAll(/(\w+\??): /g)].map(([, parameter]) => parameter);
    return `| \`${name}(${parameters.join(", ")})\` | ${about} |`;
  });
  return `# ${game.game.title} levels

\`ai.mjs\` is one ES module with no dependencies, for browsers and Node. Your bundler drops the calls that you do not import.
\`ai.d.mts\` has its types. \`ai.js\` is the same for [an app in any other language](#the-plain-script).
${embed.host.length === 0 ? "" : EXAMPLES}

These rates are those of a simulated player, with 95% intervals. They hold under each level's \`rules\`.

| level | player | who wins | games | rules |
|---|---|---|---|---|
${rows.join("\n")}
${notes.map((note) => `\nNote: ${plain(note)}\n`).join("")}
## Use

\`\`\`js
${embed.usage(first.name, first.rules)}
\`\`\`

| call | gives |
|---|---|
${calls.join("\n")}

Where \`level\` is left out, the module's \`rules\` hold: ${described(game.spec.rules)}. Chances assume expert play from there on. They
are estimates unless marked \`exact\`. Under rules far from those of these levels, moves come in order with \`null\` for their
chances: export again with \`--rules\`. Every call blocks until it is done, so make a slow one, such as \`review\`, in a Web Worker.

A card is a rank (\`2\` to \`9\`, \`T\`, \`J\`, \`Q\`, \`K\`, \`A\`) and a suit (\`C\`, \`D\`, \`H\`, \`S\`). A joker is \`XX\`.

${embed.guide}
${embed.sources.recording ? LOGGING : ""}${adaptiveUsage(plan)}${scriptUsage(plan)}`;
}

/** The text of each file, by its name. */
export function companionsOf(plan: ExportPlan): Record<string, string> {
  const [host, ...imported] = plan.embed.host;
  const copied = ["cardlab.c", "cardlab.py", ...(host ? ["example.mjs", "example.html", ...imported] : [])];
  return {
    "ai.d.mts": declarationsOf(plan),
    "README.md": readmeOf(plan),
    ...(host && { "host.mjs": example(host) }),
    ...Object.fromEntries(copied.map((file) => [file, example(file)])),
  };
}
