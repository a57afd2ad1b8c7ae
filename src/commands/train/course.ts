// A course is everything that decides the bytes of a training's weights.
import { quote } from "shell-quote";
import { type Learner, SELF } from "../../core/kit/learner.js";
import { type RuleRange, rangeOfOne } from "../../core/rule-range.js";
import { defaultsOf } from "../../core/settings.js";
import type { Weights } from "../../core/weights.js";
import { RunError } from "../../run/fault.js";
import { formatChanges } from "../../run/input/settings.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { type BotSpec, codeHash, type GameSpec, type WeightsSpec } from "../../run/spec.js";

export interface Course {
  readonly game: ResolvedGame;
  readonly learner: Learner;
  readonly games: number;
  /** Whether it may end before `games`, once its learning curve is flat. */
  readonly stopsWhenFlat?: boolean;
  readonly seed: string;
  /** In a round. */
  readonly lessons: number;
  /** For the calibration, if the user said. */
  readonly positions?: number;
  /** The weights to go on from, and what the user called them. */
  readonly from?: WeightsSpec & { readonly given: string };
  /** The one opponent, in place of the learner's. */
  readonly vs?: BotSpec;
  /** The rules to draw mixes from. Without it, every game has the rules of `game`. */
  readonly range?: RuleRange;
}

/** Games that are about a tenth of a second's work under these rules. */
export function longestLesson({ lessonGames, costOf }: Learner, { rules }: GameSpec): number {
  return Math.ceil(lessonGames / (costOf?.(rules) ?? 1));
}

/** Who the training games are against: `schedule` has places in `bots`. */
export async function opponentsOf({
  game,
  learner,
  vs,
}: Course): Promise<{ bots: BotSpec[]; schedule: (number | typeof SELF)[] }> {
  if (vs !== undefined) return { bots: [vs], schedule: [0] };
  const { opponents = [] } = learner;
  const texts = [...new Set(opponents)].filter((text) => text !== SELF);
  return {
    bots: await Promise.all(texts.map((text) => resolveBot(text, game.spec))),
    schedule: opponents.map((text) => (text === SELF ? SELF : texts.indexOf(text))),
  };
}

/** The `--rules` flag for a game, with a space before it, or nothing for the default rules. */
export function rulesFlagOf({ game, spec }: ResolvedGame): string {
  const changes = formatChanges(spec.rules, defaultsOf(game.switches));
  return changes === "" ? "" : ` --rules ${changes}`;
}

/** Spells out every default that may change. */
function commandOf(course: Course): string {
  const { game, learner, games, stopsWhenFlat, seed, lessons, positions, from, vs, range } = course;
  const words = [game.spec.name, "--network", learner.network, "--seed", seed];
  if (!stopsWhenFlat) words.push("--games", String(games));
  words.push("--lessons", String(lessons));
  if (positions !== undefined) words.push("--positions", String(positions));
  if (from !== undefined) words.push("--from", from.given);
  if (range !== undefined) words.push("--mixes");
  if (vs !== undefined) words.push("--vs", vs.label);
  return `cardlab train ${quote(words)}${rulesFlagOf(game)}`;
}

/** `weights`, about to be checked on the course's rules alone, and on its game as that is now. */
export function asChecked(
  { header, data }: Weights,
  { game, learner, range }: Pick<Course, "game" | "learner" | "range">,
): Weights {
  const { released: _, ...details } = header.details;
  const code = game.spec.source.kind === "file" && { code: codeHash(game.spec) };
  const covered = range ?? rangeOfOne(game.spec.rules, learner.range);
  return {
    header: { ...header, range: covered, calibration: undefined, details: { ...details, ...code } },
    data,
  };
}

/** They hold no times, so a repeat gives the same file. */
export function weightsOf(course: Course, parameters: Float32Array, games: number): Weights {
  if (!parameters.every(Number.isFinite))
    throw new RunError("the weights grew without bound. Train again with another --seed.");
  const { learner } = course;
  const { name, rules } = course.game.spec;
  const { data, details } = learner.export(rules, parameters);
  const header = {
    game: name,
    rules,
    range: {},
    network: learner.network,
    command: commandOf(course),
  };
  return asChecked({ header: { ...header, details: { ...details, games } }, data }, course);
}
