// A checkpoint is migrated with its run.json as `run`.
import type { Migrations, Stored } from "./chain.js";

/** Release 0.1.0 kept these in run.json alone. */
function settingNamesIn(run: Stored): Stored {
  const specs = [run, ...run.parts].flatMap(({ game, bots, opponent = [] }) => [game, bots, opponent].flat());
  return Object.fromEntries(
    specs.map(({ name, source, rules, params }) => [
      `${rules ? "game" : "bot"} ${name} ${source.hash ?? "bundled"}`,
      Object.keys(rules ?? params),
    ]),
  );
}

/**
 * Release 0.1.0 counted neither games played, forfeits nor turn limits. They follow from a tally of `solve`, and from
 * one of `play` that had no incident. Any other batch is left out, and so is played again.
 */
function withIncidents([key, batch]: [string, Stored]): [string, Stored][] {
  const { sums } = batch.tally;
  if ((sums["#span"] ?? 0) === batch.games || "nodes" in sums) return [[key, batch]];
  const cutRounds = Object.keys(sums).filter((name) => name.endsWith(".cutRounds"));
  if (cutRounds.length === 0 || cutRounds.some((name) => sums[name] > 0) || batch.faults.length > 0)
    return [];
  return [
    [
      key,
      { ...batch, tally: { ...batch.tally, sums: { ...sums, "#played": batch.games * cutRounds.length } } },
    ],
  ];
}

export const CHECKPOINT_MIGRATIONS: Migrations = [
  ({ content, run }) => ({
    content: {
      carried: {},
      ...content,
      settingNames: { ...settingNamesIn(run), ...content.settingNames },
      batches: Object.fromEntries(Object.entries<Stored>(content.batches).flatMap(withIncidents)),
    },
  }),
];
