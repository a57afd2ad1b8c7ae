// The manual's page of options, from the commands' declarations.

import { helpOf, usageOf } from "../src/cli/program.js";
import { COMMANDS } from "../src/commands/index.js";
import type { Description } from "../src/commands/shared/command.js";
import { flagOf, type Options, type Traits } from "../src/run/input/option.js";
import { RUN_OPTIONS } from "../src/run/options.js";

const HEAD = `# Every option

This page is made from the commands' declarations by \`npm run manual\`. In the [library](library.md), an option has its
name in camel case: \`--max-games\` is \`maxGames\`. Every command but \`worker\` takes \`--json\`.`;

type Entry = readonly [key: string, traits: Traits];

function entriesOf(options: Options): Entry[] {
  return Object.entries(options).flatMap(([key, { traits }]) =>
    traits.form === "library" ? [] : [[key, traits] as const],
  );
}

function rowOf([key, traits]: Entry): string {
  return `| \`${usageOf(key, traits)}\` | ${helpOf(traits).replaceAll("|", "\\|")} |`;
}

function tableOf(entries: readonly Entry[]): string[] {
  return entries.length === 0
    ? []
    : [["| option | meaning |", "|---|---|", ...entries.map(rowOf)].join("\n")];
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
    flags.filter((other) => rowOf(other) === rowOf(entry)).length >= FEWEST_SHARING;
  const shared = new Map(flags.filter(isShared).map((entry) => [rowOf(entry), entry]));
  const runFlags = entriesOf(RUN_OPTIONS).map(rowOf);

  const sections = commands.flatMap(({ name, about, options }) => {
    const entries = entriesOf(options);
    const placed = entries.filter(([, { form }]) => form === "argument").map((entry) => usageOf(...entry));
    const simulates = runFlags.every((row) => entries.some((entry) => rowOf(entry) === row));
    const common = entries.filter(
      (entry) => isShared(entry) && !(simulates && runFlags.includes(rowOf(entry))),
    );
    const also = [
      ...common.map(([key]) => `\`${flagOf(key)}\``),
      ...(simulates ? ["the flags of a run"] : []),
    ];
    return [
      `## ${name}`,
      `\`${[name, ...placed].join(" ")}\`: ${about}.${also.length === 0 ? "" : ` It takes ${new Intl.ListFormat("en-GB").format(also)}.`}`,
      ...tableOf(entries.filter((entry) => entry[1].form === undefined && !isShared(entry))),
    ];
  });
  const others = [...shared].filter(([row]) => !runFlags.includes(row)).map(([, entry]) => entry);
  const page = [
    HEAD,
    "## Flags of a run",
    ...tableOf(entriesOf(RUN_OPTIONS)),
    "## Other shared flags",
    ...tableOf(others),
    ...sections,
  ];
  return `${page.join("\n\n")}\n`;
}
