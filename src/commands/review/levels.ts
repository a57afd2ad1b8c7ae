// How often real players win at each level, beside its target, and the `tune` command that would correct it.
import { InputError } from "../../core/errors.js";
import { requirePart } from "../../core/kit/kit.js";
import { defaultsOf } from "../../core/settings.js";
import { counted } from "../../report/format.js";
import { resolveLevel } from "../../run/bot-files/levels.js";
import { type Level, type Presets, readPresets } from "../../run/bot-files/presets.js";
import { scheduleOf } from "../../run/deals/schedule.js";
import { type Arm, playTogether } from "../../run/experiment.js";
import { formatChanges } from "../../run/input/settings.js";
import { loadKit } from "../../run/load/load.js";
import { type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import { botFor } from "../fit/stand-ins.js";
import { type WinRates, winRatesOf } from "./findings.js";
import type { Reviewed } from "./people.job.js";

/** All players' games at one level. */
export interface ReviewedLevel extends WinRates {
  readonly level: string;
  /** From `--levels`. */
  readonly target?: number;
}

export interface Correction {
  /** The bot that wins as often at these levels as the players did. */
  readonly player: string;
  /** The arguments of the command that tunes the levels for it. */
  readonly tune: readonly string[];
}

export interface TunedLevels {
  readonly path: string;
  readonly presets: Presets;
  levelOf(game: string, name: string): Level | undefined;
}

/** The stand-in's skill is found by halving its range this often. Each time it plays twice the players' games. */
const HALVINGS = 4;
const SEARCH_GAMES = { fewest: 400, most: 2000 };
/** Unless the players' win rate is known this closely, levels that were tuned to it might be further off than before. */
const WIDEST_REACH = 0.15;

export function readLevels(path: string): TunedLevels {
  const presets = readPresets(path);
  if (presets.game.source.kind !== "bundled")
    throw new InputError(`${path} holds levels for a game of your own, and only an app's logs name a level.`);
  const levelOf = (game: string, name: string): Level | undefined =>
    game === presets.game.name
      ? presets.levels.find((level) => level.name.toLowerCase() === name.toLowerCase())
      : undefined;
  return { path, presets, levelOf };
}

/** Those that `tuned` has come first, in its order. */
export function reviewLevels(
  tallies: Reviewed["levels"],
  groups: readonly ResolvedGame[],
  tuned?: TunedLevels,
): ReviewedLevel[] {
  const reviews = Object.values(tallies).map(({ level, results }): ReviewedLevel => {
    const rates = winRatesOf(results, groups);
    return { level, target: tuned?.levelOf(rates.game, level)?.target ?? undefined, ...rates };
  });
  return reviews.sort((a, b) => (b.target ?? -1) - (a.target ?? -1) || b.winRate.value - a.winRate.value);
}

/** How often `player` wins at the levels, each of which gets the share of the games that it had among the people. */
async function winRateAt(
  run: Run,
  { path, levelOf }: TunedLevels,
  played: readonly ReviewedLevel[],
  player: string,
): Promise<number> {
  const real = played.reduce((sum, { games }) => sum + games, 0);
  const total = Math.min(SEARCH_GAMES.most, Math.max(SEARCH_GAMES.fewest, 2 * real));
  const arms: Arm[] = [];
  for (const review of played) {
    const { name, rules, bot, deals } = levelOf(review.game, review.level) as Level;
    const game = await resolveGame(review.game, rules);
    const games = Math.ceil((total * review.games) / real);
    const schedule = scheduleOf(game, { deals, tries: deals && Math.ceil(games / deals.length) }, games);
    const opponent = bot && (await resolveLevel(`${path}#${name}`, game.spec));
    arms.push({
      game: game.spec,
      bots: [await botFor(run, player, game.spec)],
      opponent,
      schedule,
      unlisted: true,
    });
  }
  const results = await playTogether(run, "finding a bot that wins as often", arms);
  return results.reduce((sum, result, place) => sum + result.winRate().value * played[place].games, 0) / real;
}

async function tuneArguments({ game, varied, levels }: Presets, player: string): Promise<string[]> {
  const [{ bot, deals }] = levels;
  const rules = formatChanges(game.rules, defaultsOf((await loadKit(game)).game.switches));
  return [
    ...["tune", game.name, "--player", player],
    ...["--target", levels.map(({ name, target }) => `${name}=${target}`).join(",")],
    ...(bot === undefined || /^dial(:skill=[^,]*)?$/.test(bot.label) ? [] : ["--bot", bot.label]),
    ...("key" in varied ? ["--vary", varied.key] : ["--vary", "deals", "--pack", String(deals?.length)]),
    ...(rules === "" ? [] : ["--rules", rules]),
  ];
}

/** The levels were tuned for a player who is not like these people. Undefined if they played them too little. */
export async function correctionOf(
  run: Run,
  tuned: TunedLevels,
  levels: readonly ReviewedLevel[],
): Promise<Correction | undefined> {
  const played = levels.filter(({ target }) => target !== undefined);
  if (played.length === 0) {
    run.note(`no log names a level of ${tuned.path} in its \`level\`, so there is nothing to correct.`);
    return undefined;
  }
  const games = played.reduce((sum, level) => sum + level.games, 0);
  const wanted = played.reduce((sum, level) => sum + level.adjusted.value * level.games, 0) / games;
  const reaches = played.map((level) => ((level.adjusted.high - level.adjusted.low) / 2) * level.games);
  const reach = Math.hypot(...reaches) / games;
  if (reach > WIDEST_REACH) {
    const needed = counted(Math.ceil(games * (reach / WIDEST_REACH) ** 2), "finished game");
    run.note(`these logs say too little to correct the levels by. That takes ${needed} or more.`);
    return undefined;
  }
  const part = await requirePart(await loadKit(tuned.presets.game), "skill", "--levels");
  const standIn = (skill: number): string => part.standIn(Number(skill.toFixed(2)));
  const rateAt = (skill: number): Promise<number> => winRateAt(run, tuned, played, standIn(skill));
  const ends: { skill: number; rate?: number }[] = [
    { skill: 0 },
    { skill: part.knots[part.knots.length - 1] },
  ];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const skill = (ends[0].skill + ends[1].skill) / 2;
    const rate = await rateAt(skill);
    ends[rate < wanted ? 0 : 1] = { skill, rate };
  }
  const [low, high] = [
    ends[0].rate ?? (await rateAt(ends[0].skill)),
    ends[1].rate ?? (await rateAt(ends[1].skill)),
  ];
  const along = high > low ? Math.min(1, Math.max(0, (wanted - low) / (high - low))) : Number(wanted > low);
  const player = standIn(ends[0].skill + along * (ends[1].skill - ends[0].skill));
  return { player, tune: await tuneArguments(tuned.presets, player) };
}
