// A bot with a limited memory has a twin, whose memory is perfect. A mistake that the twin would not make is forgetting.
import { NO_LIMITS } from "../../ai/memory-limits.js";
import type { Cursor } from "../../core/cursor.js";
import type { Move, Seat } from "../../core/game.js";
import type { Bot, BotMaker } from "../../core/strategy.js";
import { loadBot } from "../../run/load/load.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";

/** Plays along in a cursor's game, beside the bot whose twin it is. */
export class Twin {
  private bot: Bot | undefined;

  private constructor(
    private readonly cursor: Cursor,
    private readonly make?: BotMaker,
  ) {}

  /** A bot whose memory has no limits is its own twin. */
  static async of(bot: BotSpec, game: GameSpec, cursor: Cursor): Promise<Twin> {
    const limits = Object.entries(NO_LIMITS);
    const forgets =
      bot.source.kind !== "program" &&
      limits.every(([key]) => key in bot.params) &&
      limits.some(([key, none]) => bot.params[key] !== none);
    const twin = { ...bot, params: { ...bot.params, ...NO_LIMITS } };
    return new Twin(cursor, forgets ? await loadBot(twin, game) : undefined);
  }

  get forgets(): boolean {
    return this.make !== undefined;
  }

  /** Starts the cursor's game. */
  start(dealSeed: number, seat: Seat, botSeed: number): void {
    this.bot = this.make?.(botSeed);
    this.cursor.start(
      { seed: dealSeed },
      this.cursor.seats.map((each) => (each === seat ? this.bot : undefined)),
    );
  }

  /** What it would play where the cursor stands, and the bot chose `chosen`. */
  remembered(chosen: Move): Move {
    if (this.bot === undefined) return chosen;
    const move = this.cursor.ask();
    // The game goes on by the bot's move, or by the one that mends it.
    this.bot.overruled?.();
    return move;
  }
}
