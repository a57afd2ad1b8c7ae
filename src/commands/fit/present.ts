import { counted, formatCount, formatRate, printable } from "../../report/format.js";
import { commandText } from "../../report/shell.js";
import { countGames } from "../../report/wording.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import type { FitResult, PlayerFit } from "./analysis.js";

const MOST_SHOWN = 20;
/** An interval wider than this moves tuned levels by more than a designer would accept. */
const ROUGH = 0.2;
const OFF_SCALE = {
  below: "stronger than this player, so levels tuned for it will be too hard",
  above: "weaker than this player, so levels tuned for it will be too easy",
};

function describe(fit: PlayerFit, game: ResolvedGame): string {
  const { spec } = game;
  const rules = describeRules(game);
  const [skill, low, high] = [fit.skill, fit.skillLow, fit.skillHigh].map((value) => value.toFixed(2));
  const estimate = fit.offScale === null ? `${skill} (${low} to ${high})` : `${fit.offScale} ${fit.skill}`;
  const rate = formatRate(fit.winRate, fit.winRateLow, fit.winRateHigh);
  const named = spec.source.kind === "file" ? spec.source.path : spec.name;
  const lines = [
    `${fit.name}, ${game.game.title}, ${rules}: skill ${estimate}, from ${counted(fit.decisions, "decision")} in ${countGames(fit.games, game)}.`,
    fit.offScale === null
      ? `They would win ${rate}${fit.opponent === undefined ? "" : ` against ${fit.opponent}`}, as ${fit.player} does.`
      : `${fit.player} is ${OFF_SCALE[fit.offScale]}.`,
    fit.poorFit &&
      `Their moves fit the model badly: it would next to never make ${formatCount(fit.unexplained)} of them.`,
    fit.winRateHigh - fit.winRateLow > ROUGH && "That is rough: more games would narrow it.",
    commandText(["tune", named, "--player", fit.player, ...(rules.includes("=") ? ["--rules", rules] : [])]),
  ];
  return lines
    .filter((line) => line !== false)
    .map(printable)
    .join("\n  ");
}

export function describeFit({ players }: FitResult, games: readonly ResolvedGame[]): string {
  const most = new Set(players.toSorted((a, b) => b.games - a.games).slice(0, MOST_SHOWN));
  const gameOf = ({ game, rules }: PlayerFit): ResolvedGame =>
    games.find(({ spec }) => spec.name === game && spec.rules === rules) as ResolvedGame;
  const rest = `These are the ${MOST_SHOWN} with most games. --json has all ${counted(players.length, "player")}.`;
  const shown = players.filter((fit) => most.has(fit)).map((fit) => describe(fit, gameOf(fit)));
  return [...shown, ...(players.length > MOST_SHOWN ? [rest] : [])].join("\n\n");
}
