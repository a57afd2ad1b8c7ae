// How a log names its seats: by number from 0, or as "bot" and "player" where two play.
import { InputError } from "../../../core/errors.js";
import type { Seat } from "../../../core/game.js";
import type { Log } from "../../../core/kit/logs.js";

export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null && value !== "??";
}

/** `value` is a seat's number, perhaps as text. */
export function seatNumber(value: unknown, seats: number, field: string, or = ""): number {
  const number = /^\d+$/.test(String(value)) ? Number(value) : seats;
  if (number < seats) return number;
  throw new InputError(`\`${field}\` must be ${or}a seat from 0 to ${seats - 1}.`);
}

/** The engine's first seat starts the first round, so a log's seats are turned round the table to match. */
export class Seating {
  /** The log's number for the engine's first seat. The first deal settles it. */
  private first: number | undefined;

  /** `player` is the log's number for the person's seat. */
  constructor(
    readonly seats: number,
    private readonly player: number,
  ) {}

  seatOf(number: number): Seat {
    return (number - (this.first ?? 0) + this.seats) % this.seats;
  }

  numberOf(seat: Seat): number {
    return (seat + (this.first ?? 0)) % this.seats;
  }

  /** "the player", "the bot" or "seat 2". */
  nameOf(seat: Seat): string {
    return this.seats === 2 ? `the ${this.sideOf(seat)}` : `seat ${this.numberOf(seat)}`;
  }

  /** The field that holds a seat's cards in a deal or an end. */
  fieldOf(seat: Seat): string {
    return this.sideOf(seat) ?? "hands";
  }

  handIn(event: Log, seat: Seat): unknown {
    const side = this.sideOf(seat);
    const listed = Array.isArray(event.hands) ? event.hands[this.numberOf(seat)] : undefined;
    return listed ?? (side && (event[side] ?? event[`${side}Cards`]));
  }

  moverOf({ by }: Log): Seat {
    return this.seatOf(this.read(by, "by"));
  }

  starterOf({ starter, botStarts }: Log): Seat {
    const isBySide = this.seats === 2 && !isGiven(starter);
    if (isBySide && typeof botStarts !== "boolean")
      throw new InputError("`botStarts` must be true or false.");
    const side = botStarts ? "bot" : "player";
    const number = this.read(isBySide ? side : starter, "starter");
    this.first ??= number;
    return this.seatOf(number);
  }

  private sideOf(seat: Seat): string | undefined {
    if (this.numberOf(seat) === this.player) return "player";
    return this.seats === 2 ? "bot" : undefined;
  }

  private read(value: unknown, field: string): number {
    if (this.seats > 2) return seatNumber(value, this.seats, field);
    if (value === "player") return this.player;
    return value === "bot" ? 1 - this.player : seatNumber(value, 2, field, '"bot" or "player", or ');
  }
}
