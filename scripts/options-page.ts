// The manual's page of options, from the commands' declarations.

import { helpOf, usageOf } from "../src/cli/program.js";
import type { Description } from "../src/commands/define.js";
import { COMMANDS } from "../src/commands/index.js";
import { flagOf, type Options, type Traits } from "../src/run/input/option.js";
import { RUN_OPTIONS } from "../src/run/options.js";

const HEAD = `# Every option

\`npm run manual\` makes this page from the commands' declarations. Every command but \`worker\` also takes \`--json\`.
\`cardlab --help\` says what each command does.`;

type Entry = readonly [key: string, traits: Traits];

function entriesOf(options: Options): Entry[] {
  return Object.entries(options).flatMap(([key, { traits }]) =>
    traits.form === "library" ? [] : [[key, traits] as const],
  );
}

const listFormat = new Intl.ListFormat("en-GB");

function nameOf([key]: Entry): string {
  return `\`${flagOf(key)}\``;
}

function lineOf([key, traits]: Entry): string {
  return `- \`${usageOf(key, traits)}\`: ${helpOf(traits)}`;
}

function listOf(entries: readonly Entry[]): string[] {
  return entries.length === 0 ? [] : [entries.map(lineOf).join("\n")];
}

/** Flags that mean the same to this many commands are explained once. */
const FEWEST_SHARING = 3;

export function optionsPage(): string {
  const commands: Description[] = Object.values(COMMANDS).flatMap((group) =>
    group.map(({ command }) => command),
  );
  const flags = commands
    .flatMap(({ options }) => entriesOf(options))
    .filter(([, { form }]) => form === undefined);
  const isShared = (entry: Entry): boolean =>
    flags.filter((other) => lineOf(other) === lineOf(entry)).length >= FEWEST_SHARING;
  const shared = new Map(flags.filter(isShared).map((entry) => [lineOf(entry), entry]));
  const runFlags = entriesOf(RUN_OPTIONS).map(lineOf);

  const sections = commands.flatMap(({ name, options }) => {
    const entries = entriesOf(options);
    const placed = entries.filter(([, { form }]) => form === "argument").map((entry) => usageOf(...entry));
    const lacking = entriesOf(RUN_OPTIONS).filter(
      (flag) => !entries.some((entry) => lineOf(entry) === lineOf(flag)),
    );
    const simulates = lacking.length < runFlags.length / 2;
    const but = lacking.length === 0 ? "" : ` but ${listFormat.format(lacking.map(nameOf))}`;
    const common = entries.filter(
      (entry) => isShared(entry) && !(simulates && runFlags.includes(lineOf(entry))),
    );
    const also = [...common.map(nameOf), ...(simulates ? [`a run's flags${but}`] : [])];
    return [
      `## \`${[name, ...placed].join(" ")}\``,
      ...(also.length === 0 ? [] : [`Takes ${also.join(", ")}.`]),
      ...listOf(entries.filter((entry) => entry[1].form === undefined && !isShared(entry))),
    ];
  });
  const others = [...shared].filter(([line]) => !runFlags.includes(line)).map(([, entry]) => entry);
  const page = [
    HEAD,
    "## A run's flags",
    ...listOf(entriesOf(RUN_OPTIONS)),
    "## Other shared flags",
    ...listOf(others),
    ...sections,
  ];
  return `${page.join("\n\n")}\n`;
}
