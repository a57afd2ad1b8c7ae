import { basisOf } from "../../report/basis.js";
import { counted, formatCount } from "../../report/format.js";
import { commandText } from "../../report/shell.js";
import { tableOf } from "../../report/table.js";
import { type Block, textOf } from "../../report/text.js";
import { countGames } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { FitFindings, PersonFit } from "./analysis.js";

const MOST_SHOWN = 20;
const OFF_SCALE = {
  below: "is stronger, so levels tuned for it will be too hard",
  above: "is weaker, so levels tuned for it will be too easy",
};

function remarksOn(fit: PersonFit): (string | false)[] {
  const { name, player, offScale, poorFit, unexplained, otherRules } = fit;
  return [
    offScale !== null && `${name} is ${offScale} the scale: ${player} ${OFF_SCALE[offScale]}.`,
    poorFit &&
      `${name} plays unlike ${player}, which would next to never make ${formatCount(unexplained)} of their moves.`,
    otherRules > 0 &&
      `${name}'s skill is also from games under ${counted(otherRules, "other set")} of rules.`,
  ];
}

function describe(game: ResolvedGame, fits: readonly PersonFit[]): Block[] {
  const { spec } = game;
  const games = fits.reduce((total, fit) => total + fit.games, 0);
  const basis = basisOf(game, fits[0], `stand-ins fitted to ${countGames(games, game)}`);
  const shown = { name: true, games: true, decisions: true, skill: true, player: "stand-in", winRate: true };
  const named = spec.source.kind === "file" ? spec.source.path : spec.name;
  const rules = basis.rules === "" ? [] : ["--rules", basis.rules];
  const commands = fits.map(({ player }) => commandText(["tune", named, "--player", player, ...rules]));
  return [tableOf({ basis, rows: fits, shown }), fits.flatMap(remarksOn), [...new Set(commands)]];
}

export function describeFit({ players, notes }: FitFindings, games: readonly ResolvedGame[]): string {
  const most = new Set(players.toSorted((a, b) => b.games - a.games).slice(0, MOST_SHOWN));
  const blocks = games.flatMap((game) => {
    const fits = players.filter((fit) => most.has(fit) && fit.rules === game.spec.rules);
    return fits.length === 0 ? [] : describe(game, fits);
  });
  const rest = `These are the ${MOST_SHOWN} with most games. --json has all ${counted(players.length, "player")}.`;
  return textOf(
    ...blocks,
    players.length > MOST_SHOWN && rest,
    notes.map((note) => `Note: ${note}`),
  );
}
