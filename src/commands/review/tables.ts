// A review's tables.
import { positionText } from "../../core/positions/text.js";
import type { Basis } from "../../report/basis.js";
import type { FiledTable } from "../../report/presentation.js";
import { table } from "../../report/table.js";
import type { Leak, PlayerReview } from "./findings.js";
import type { LevelReview } from "./levels.js";
import { EXAMPLES_FILE, LEAKS_FILE, LEVELS_FILE, PLAYERS_FILE, SITUATIONS_FILE } from "./result.js";
import type { Origin } from "./tally.js";

const ADJUSTED = { type: "rate", title: "with luck taken out", csv: "adjusted_win_rate" } as const;

export const LEAK_COLUMNS = {
  kind: { type: "text", title: "leak" },
  about: { type: "text", title: "mostly" },
  timesPerGame: { type: "number", title: "times a game" },
  worth: { type: "points", title: "gained by mending" },
  lostPerGame: { type: "points", title: "price" },
} as const;

export function originOf({ source, fromLog, game }: Origin): string {
  return fromLog ? `game ${game} in ${source}` : (source ?? `game ${game}`);
}

export function levelsTable(levels: readonly LevelReview[], basis: Basis) {
  return table({
    file: LEVELS_FILE,
    basis,
    rows: levels.map((level) => ({ ...level, rules: level.houseRules })),
    columns: {
      level: "text",
      game: { type: "text", only: new Set(levels.map(({ game }) => game)).size > 1 ? undefined : "csv" },
      rules: "text",
      games: "count",
      target: "rate",
      winRate: "rate",
      adjusted: ADJUSTED,
    },
  });
}

export function reviewTables(players: readonly PlayerReview[], basis: Basis): FiledTable[] {
  const isMixed = players.some(({ game }) => game !== players[0].game);
  const whose = { player: "text", game: { type: "text", only: isMixed ? undefined : "csv" } } as const;
  const named = ({ name, game, houseRules }: PlayerReview) => ({ player: name, game, rules: houseRules });
  const byLeak = <Row>(rowsOf: (leak: Leak) => readonly Row[]) =>
    players.flatMap((player) =>
      player.leaks.flatMap((leak) =>
        rowsOf(leak).map((row) => ({ ...named(player), kind: leak.kind, ...row })),
      ),
    );
  const examples = byLeak(({ examples }) =>
    examples.map(({ game: _, ...example }, place) => ({
      ...example,
      from: originOf(examples[place]),
      position: positionText(example.position),
    })),
  );
  return [
    table({
      file: PLAYERS_FILE,
      basis,
      rows: players.map((player) => ({ ...player, ...named(player) })),
      columns: {
        ...whose,
        games: "count",
        finished: "count",
        winRate: "rate",
        adjusted: ADJUSTED,
        lostPerGame: { type: "points", title: "price of all leaks" },
        standIn: { type: "text", only: "csv" },
        rules: "text",
      },
    }),
    table({
      file: LEAKS_FILE,
      basis,
      rows: byLeak((leak) => [leak]),
      columns: { ...whose, ...LEAK_COLUMNS, rules: "text" },
    }),
    table({
      file: SITUATIONS_FILE,
      basis,
      raw: true,
      rows: byLeak(({ situations }) => situations),
      columns: {
        ...whose,
        kind: "text",
        situation: "text",
        shareOfCost: "rate",
        shareOfChoices: "rate",
        rules: "text",
      },
    }),
    table({
      file: EXAMPLES_FILE,
      basis,
      raw: true,
      rows: examples,
      columns: {
        ...whose,
        kind: "text",
        about: "text",
        from: "text",
        move: "count",
        played: "text",
        better: "text",
        playedChance: "rate",
        betterChance: "rate",
        lost: "points",
        lostToLeak: "points",
        position: "text",
        rules: "text",
      },
    }),
  ];
}
