// What a bot does to what it is lent may harm that bot alone. So all of it is frozen, or is the bot's own copy.
import type { Bot, Setup } from "../../core/strategy.js";
import type { BotSpec, GameSpec } from "../spec.js";

export function freezeDeeply(value: unknown): void {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || Object.isFrozen(value))
    return;
  for (const part of Object.values(Object.freeze(value))) freezeDeeply(part);
}

const copyable = new WeakMap<object, boolean>();

/** A copy of an object would lack its `#private` fields, and its methods would throw. */
function isCopyable(prototype: object | null): boolean {
  if (prototype === null || prototype === Object.prototype) return true;
  if (!copyable.has(prototype)) {
    const hides = /\.#|\[native code\]/.test(String(prototype.constructor));
    copyable.set(prototype, !hides && isCopyable(Object.getPrototypeOf(prototype)));
  }
  return copyable.get(prototype) as boolean;
}

/** Deeper than this, a value is taken to hold itself. */
const DEEPEST = 8;

/** Unlike `structuredClone`, it keeps methods and classes, and is quick enough for every move. */
function copyOf<Value>(value: Value, depth = DEEPEST): Value {
  if (typeof value !== "object" || value === null || depth === 0) return value;
  if (Array.isArray(value)) return value.map((item) => copyOf(item, depth - 1)) as Value;
  const prototype = Object.getPrototypeOf(value);
  if (!isCopyable(prototype)) {
    if (value instanceof Map) return new Map(copyOf([...value], depth)) as Value;
    if (value instanceof Set) return new Set(copyOf([...value], depth)) as Value;
    return ArrayBuffer.isView(value) ? structuredClone(value) : value;
  }
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key], depth - 1);
  return prototype === Object.prototype ? copy : Object.setPrototypeOf(copy, prototype);
}

/** A bot that changes the rules has misunderstood them, so that is a fault. Its weights are its own affair. */
export function ownSetup(setup: Setup, bot: Pick<BotSpec, "source">, game: GameSpec): Setup {
  const isOurs = bot.source.kind === "bundled" && game.source.kind === "bundled";
  // A bundled game is frozen already. A caller who gave the library both objects may compare them.
  const sharesGame =
    game.source.kind === "bundled" || (game.source.kind === "object" && bot.source.kind === "object");
  return {
    ...setup,
    game: sharesGame ? setup.game : copyOf(setup.game),
    rules: Object.freeze({ ...setup.rules }),
    weights: isOurs ? setup.weights : structuredClone(setup.weights),
  };
}

/** The same bot, which gets copies of its views and legal moves. One that is no bot is left for its caller to refuse. */
export function withCopiedViews(bot: Bot): Bot {
  if (typeof bot?.choose !== "function") return bot;
  return {
    memory: bot.memory,
    heeds: bot.heeds,
    observe: bot.observe?.bind(bot),
    overruled: bot.overruled?.bind(bot),
    choose: (view, legal) => bot.choose(copyOf(view), legal.slice()),
  };
}
