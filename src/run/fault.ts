/** A bot, or a user's game, did something other than play. */
export interface Fault {
  readonly culprit: "bot" | "opponent" | "game";
  /** The culprit's label. */
  readonly name: string;
  /** The label of the bot whose game it was. */
  readonly bot: string;
  /** From 1. */
  readonly game: number;
  /** From 1. */
  readonly move: number;
  /** Completes a sentence that begins with the culprit's name. */
  readonly reason: string;
  /** What the culprit's seat could see, and its legal moves. */
  readonly position: string;
}

/** A bot throws this when the message says all: it completes a sentence that begins with the bot's name. */
export class Misbehaviour extends Error {
  override name = "Misbehaviour";
}

/** A run was stopped by a fault. */
export class FaultError extends Error {
  override name = "FaultError";

  /** `part` is which of the run's plans the game belongs to, from 1. It is 0 for work that the run does not record. */
  constructor(
    readonly fault: Fault,
    public part = 1,
  ) {
    super(describeFault(fault));
  }
}

export function describeFault({ culprit, name, game, move, reason, position }: Fault): string {
  const where = position === "" ? "" : ` Position: ${position}`;
  return `${culprit} ${name}, game ${game}, move ${move}: it ${reason}.${where}`;
}

/** The work could not be done, though the input was good. */
export class RunError extends Error {
  override name = "RunError";
}
