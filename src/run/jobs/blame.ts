// Puts a fault into words.
import { inspect } from "node:util";
import { NOBODY } from "../../core/events.js";
import { type AnyGame, MOVE_CODES, type Seat } from "../../core/game.js";
import { IllegalMove, type Referee } from "../../core/referee.js";
import type { Bot } from "../../core/strategy.js";
import { Misbehaviour } from "../fault.js";
import { describeThrown } from "../load/module.js";

function nameOfMove(answer: number, game: AnyGame): string | undefined {
  try {
    const name = answer >= 0 && answer < MOVE_CODES ? game.formatMove(answer) : undefined;
    return name?.includes("undefined") ? undefined : name;
  } catch {
    return undefined;
  }
}

function describeAnswer(answer: unknown, game: AnyGame): string {
  if (answer instanceof Promise) {
    answer.catch(() => undefined);
    return "a promise (`choose` must not be async)";
  }
  if (Number.isInteger(answer)) return nameOfMove(answer as number, game) ?? String(answer);
  const shown = inspect(answer, {
    depth: 0,
    breakLength: Number.POSITIVE_INFINITY,
    maxStringLength: 40,
  }).slice(0, 80);
  return `${shown} (a move is a number from \`legal\`)`;
}

/** Completes a sentence that begins with the culprit's name. */
export function reasonFor(thrown: unknown, game: AnyGame): string {
  if (thrown instanceof Misbehaviour) return thrown.message;
  if (thrown instanceof IllegalMove)
    return `returned an illegal move, ${describeAnswer(thrown.answer, game)}`;
  return `threw ${describeThrown(thrown)}`;
}

/** What `create` returned, if the referee can seat it. */
export function checked(bot: Bot): Bot {
  if (typeof bot?.choose !== "function")
    throw new Misbehaviour("has a `create` that must return an object with a `choose` function");
  if (bot.heeds && !Array.isArray(bot.heeds)) throw new Misbehaviour("has a `heeds` that is not an array");
  return bot;
}

export const SPOILT = "froze a view or a list that it was lent, and that the game fills again. Freeze a copy";

/** The seat whose bot has frozen what a bundled game lent it, which makes the game's own code throw. Or `NOBODY`. */
export function spoilerIn(referee: Referee): Seat {
  const { state, seats } = referee;
  for (let seat = 0; seat < seats; seat++) {
    try {
      state.view(seat);
      if (seat === state.seat) referee.legal();
    } catch {
      return seat;
    }
  }
  return NOBODY;
}

/** Empty if the bot has left its view in no state to be described. */
export function describePosition(referee: Referee, seat: Seat): string {
  try {
    return positionText(referee, seat);
  } catch {
    return "";
  }
}

function positionText(referee: Referee, seat: Seat): string {
  const { state, game } = referee;
  const fields = Object.entries(game.describe(state.view(seat)) ?? {}).map(
    ([key, value]) =>
      `${key}=${Array.isArray(value) ? `[${value.join(" ")}]` : typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  const legal = !state.over && state.seat === seat ? `; legal: ${referee.legalNames().join(" ")}` : "";
  return fields.join(" ") + legal;
}
