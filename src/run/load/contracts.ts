// Checks that what a user's code exports has the shape of a strategy or a game. Plain JavaScript has no
// compiler to do it.
import { z } from "zod";
import { at, InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import { MOST_SEATS } from "../../core/seats.js";
import { defaultsOf, type Settings } from "../../core/settings.js";
import type { Strategy } from "../../core/strategy.js";
import { KITS } from "../../games/index.js";
import { checkValue } from "../input/settings.js";
import { unknownName } from "../input/suggest.js";
import { describeThrown } from "./module.js";
import { isKit } from "./objects.js";

const method = z.custom((value) => typeof value === "function", "expected a function");
const name = z.string().min(1);
const settings = z.record(
  z.string().regex(/^\w+$/),
  z.object(
    { kind: z.enum(["integer", "real", "choice", "text", "weights", "bot"]) },
    "declare it with integer(), real(), choice() or flag()",
  ),
);

const strategyShape = z.object({
  name,
  games: z.array(name),
  version: z.number(),
  params: settings,
  create: method,
});
const gameShape = z.object({
  name,
  title: name,
  seats: z.int().min(1).max(MOST_SEATS),
  seatsUnder: method.optional(),
  better: z.enum(["higher", "lower"]),
  scoreLabel: name,
  switches: settings,
  deck: method,
  create: method,
  formatMove: method,
  describe: method,
});

const stateShape = z.object({
  events: z.object({ listenFor: method }, "expected an EventLog"),
  start: method,
  legalMoves: method,
  play: method,
  view: method,
  score: method,
  outcome: method,
});

function check(shape: z.ZodType, value: unknown, complaint: string): void {
  const issue = shape.safeParse(value).error?.issues[0];
  if (issue === undefined) return;
  throw new InputError(
    issue.path.length === 0 ? `${complaint}.` : `${complaint} (${issue.path.join(".")}: ${issue.message}).`,
  );
}

function checkDefaults(place: string, declared: Settings): void {
  for (const [key, setting] of Object.entries(declared)) {
    checkValue(`${place}: the default of ${key}`, setting, setting.default);
  }
}

export function asStrategy(value: unknown, place: string): Strategy {
  check(strategyShape, value, `${place} must have \`export default defineStrategy(game, { name, create })\``);
  checkDefaults(place, (value as Strategy).params);
  return value as Strategy;
}

export function asGame(value: unknown, place: string): AnyGame {
  check(gameShape, value, `${place} must have a Game as its default export`);
  const game = value as AnyGame;
  checkDefaults(place, game.switches);
  check(stateShape, stateOf(game, place), `${place}: \`create\` must return a GameState`);
  return game;
}

function stateOf(game: AnyGame, place: string): unknown {
  try {
    return game.create(defaultsOf(game.switches));
  } catch (error) {
    throw new InputError(`${place}: \`create\` threw ${describeThrown(error)}.`);
  }
}

/** Checks the `strategies` that a game's file may export. */
export function checkStrategies(value: unknown, place: string): void {
  if (value === undefined) return;
  const complaint = `${place} must export \`strategies\` as an array of defineStrategy(game, { name, create })`;
  check(z.array(strategyShape), value, complaint);
  for (const { name, params } of value as Strategy[]) checkDefaults(`${place}, ${name}`, params);
}

const KIT_KEYS = [...new Set(["game", "strategies", "evaluator", ...KITS.flatMap(Object.keys)])];
/** The method that a part must have. */
const PART_METHODS = { evaluator: "create", moveKinds: "create", solver: "create", scene: "draw" } as const;

/** Checks the `kit` that goes with `game`, if there is one. A part that is a function is loaded when it is used. */
export function checkKit(value: unknown, game: AnyGame, place: string): void {
  if (value === undefined) return;
  if (!isKit(value) || value.game !== game)
    throw new InputError(
      `${place}: \`kit\` must be defineKit({ game, ... }), with the default export as its game.`,
    );
  for (const [key, part] of Object.entries(value)) {
    at(place, () => {
      if (!KIT_KEYS.includes(key)) throw unknownName("part of a kit", key, KIT_KEYS);
    });
    if (part !== undefined && !(part instanceof Object))
      throw new InputError(`${place}: the kit's \`${key}\` must be an object, or a function that loads one.`);
  }
  checkStrategies(value.strategies, place);
  if (value.evaluator !== undefined && game.positions === undefined)
    throw new InputError(
      `${place}: an \`evaluator\` is asked about positions, so the game needs \`positions\` too.`,
    );
  for (const [key, needed] of Object.entries(PART_METHODS)) {
    const part = value[key as keyof typeof PART_METHODS];
    if (typeof part === "object")
      check(z.object({ [needed]: method }), part, `${place}: the kit's \`${key}\` is incomplete`);
  }
}
