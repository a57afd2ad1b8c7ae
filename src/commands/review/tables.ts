// A review's CSV files.

import { positionText } from "../../core/position-text.js";
import type { CsvTable } from "../../report/presentation.js";
import type { Cell } from "../../run/csv.js";
import type { Leak, PlayerReview } from "./findings.js";
import type { Example } from "./player-tally.js";
import { EXAMPLES_FILE, LEAKS_FILE, PLAYERS_FILE, SITUATIONS_FILE } from "./result.js";

type Row = Readonly<Record<string, Cell>>;

function table(file: string, rows: readonly Row[], whenEmpty: readonly string[]): CsvTable {
  return {
    file,
    columns: rows.length === 0 ? whenEmpty : Object.keys(rows[0]),
    rows: rows.map(Object.values),
  };
}

export function originOf({ source, fromLog, game }: Pick<Example, "source" | "fromLog" | "game">): string {
  return fromLog ? `game ${game} in ${source}` : (source ?? `game ${game}`);
}

function playerRow(player: PlayerReview): Row {
  return {
    player: player.name,
    game: player.game,
    games: player.games,
    finished: player.finished,
    win_rate: player.winRate,
    win_rate_low: player.winRateLow,
    win_rate_high: player.winRateHigh,
    adjusted_win_rate: player.adjusted,
    adjusted_win_rate_low: player.adjustedLow,
    adjusted_win_rate_high: player.adjustedHigh,
    lost_per_game: player.lostPerGame,
  };
}

function leakRows(leak: Leak): Row[] {
  return [
    {
      about: leak.about,
      times_per_game: leak.timesPerGame,
      lost_per_game: leak.lostPerGame,
      lost_per_game_low: leak.lostPerGameLow,
      lost_per_game_high: leak.lostPerGameHigh,
      worth: leak.worth ?? null,
      worth_low: leak.worthLow ?? null,
      worth_high: leak.worthHigh ?? null,
    },
  ];
}

function situationRows({ situations }: Leak): Row[] {
  return situations.map(({ situation, shareOfCost, shareOfChoices }) => ({
    situation,
    share_of_cost: shareOfCost,
    share_of_choices: shareOfChoices,
  }));
}

function exampleRows({ examples }: Leak): Row[] {
  return examples.map(({ about, source, fromLog, game, move, played, better, lost, position }) => ({
    about,
    from: originOf({ source, fromLog, game }),
    move,
    played,
    better,
    lost,
    position: positionText(position),
  }));
}

/** A person has a review for each set of rules that they played, which `houseRulesOf` tells apart. */
export function reviewTables(
  players: readonly PlayerReview[],
  houseRulesOf: (player: PlayerReview) => string,
): CsvTable[] {
  const withRules = (player: PlayerReview, row: Row): Row => ({ ...row, rules: houseRulesOf(player) });
  const byLeak = (file: string, rowsOf: (leak: Leak) => Row[]): CsvTable => {
    const rows = players.flatMap((player) =>
      player.leaks.flatMap((leak) =>
        rowsOf(leak).map((row) =>
          withRules(player, { player: player.name, game: player.game, kind: leak.kind, ...row }),
        ),
      ),
    );
    return table(file, rows, ["player", "game", "kind"]);
  };
  return [
    table(
      PLAYERS_FILE,
      players.map((player) => withRules(player, playerRow(player))),
      [],
    ),
    byLeak(LEAKS_FILE, leakRows),
    byLeak(SITUATIONS_FILE, situationRows),
    byLeak(EXAMPLES_FILE, exampleRows),
  ];
}
