// One game at a table: its moves, the bot's turns, hints, and the record that it leaves.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../core/errors.js";
import type { Move, Seat } from "../core/game.js";
import { formatCards } from "../core/notation.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import type { PlayedGame, RecordedSeat } from "../run/records.js";
import { type BotSpec, storable } from "../run/spec.js";
import { BotThread } from "./bot-thread.js";
import type { SeatState } from "./protocol.js";
import { NOT_NOW, Refusal, UNAVAILABLE } from "./refusal.js";
import { type Dealing, WatchedGame } from "./scene/watched.js";

const SPARE_SEED_BITS = 11n;

/** A 53-bit seed that no player can guess. */
export function secretSeed(): number {
  return Number(randomBytes(8).readBigUInt64BE() >> SPARE_SEED_BITS);
}

export interface LiveSetup extends ResolvedGame {
  readonly dealing: Dealing;
  readonly botSeed: number;
  readonly opponent?: { readonly bot: BotSpec; readonly seat: Seat };
  readonly moveTimeoutMs: number;
  /** The bot that gives hints. */
  readonly adviser: BotSpec;
  paceMs(): number;
  onChange(): void;
  /** `detail` may name hidden cards or the server's files, so it is not for a browser. */
  onFault(summary: string, detail: string): void;
  warn(message: string): void;
}

export class LiveGame extends WatchedGame {
  /** For the move that is due. */
  hint: SeatState["hint"] = null;
  private readonly hinted: number[] = [];
  private readonly opponent?: BotThread;
  private adviser?: BotThread;
  private botIsMoving = false;
  private hintIsComing = false;
  private closed = false;

  constructor(private readonly setup: LiveSetup) {
    super(setup.game, setup.spec.rules, setup.dealing);
    if (setup.opponent) this.opponent = this.startThread(setup.opponent.bot);
  }

  get people(): Seat[] {
    return this.seats.filter((seat) => seat !== this.setup.opponent?.seat);
  }

  /** Play waits while anyone is looking at a showdown or at their near cards. */
  get paused(): boolean {
    return this.people.some((seat) => this.stills(seat).length > 0);
  }

  override play(move: Move): void {
    if (this.hint !== null) this.hinted.push(this.moves.length);
    this.hint = null;
    super.play(move);
  }

  /** Has the bot make its next move, if one is due. */
  async prompt(): Promise<void> {
    const { state, setup, opponent } = this;
    const isDue = state.seat === setup.opponent?.seat && !state.over && !this.paused;
    if (opponent === undefined || !isDue || this.botIsMoving || this.closed) return;
    this.botIsMoving = true;
    try {
      const pause = sleep(setup.paceMs(), undefined, { ref: false });
      const [move] = await Promise.all([opponent.choose({ moves: this.moves, afresh: false }), pause]);
      if (this.closed) return;
      this.play(move);
    } catch (error) {
      if (!this.closed) setup.onFault(`${opponent.label} failed to move`, messageOf(error));
      return;
    }
    this.botIsMoving = false;
    setup.onChange();
  }

  async advise(): Promise<void> {
    if (this.hint !== null) return;
    if (this.hintIsComing) throw new Refusal(NOT_NOW, "A hint is already being worked out.");
    const asked = this.moves.length;
    this.adviser ??= this.startThread(this.setup.adviser);
    const { adviser } = this;
    this.hintIsComing = true;
    try {
      const move = await adviser.choose({ moves: [...this.moves], afresh: true });
      if (this.moves.length !== asked) return;
      this.hint = { move: this.setup.game.formatMove(move), by: adviser.label };
    } catch (error) {
      this.adviser = undefined;
      if (this.closed) return;
      this.setup.warn(`${adviser.label} gave no hint: ${messageOf(error)}`);
      throw new Refusal(UNAVAILABLE, `${adviser.label} gave no hint. The server's terminal says why.`);
    } finally {
      this.hintIsComing = false;
    }
  }

  played(names: readonly string[]): PlayedGame {
    const { game, spec, dealing, opponent } = this.setup;
    return {
      game: game.name,
      rules: spec.rules,
      seed: dealing.seed,
      deal: dealing.deal && formatCards(dealing.deal),
      seats: names.map(
        (name, seat): RecordedSeat =>
          seat === opponent?.seat
            ? { kind: "bot", name, bot: storable(opponent.bot) }
            : { kind: "person", name },
      ),
      moves: this.moves.map((move) => game.formatMove(move)),
      hinted: this.hinted,
      scores: names.map((_, seat) => this.state.score(seat)),
    };
  }

  close(): void {
    this.closed = true;
    this.opponent?.close();
    this.adviser?.close();
  }

  private startThread(bot: BotSpec): BotThread {
    const { spec, dealing, botSeed, moveTimeoutMs } = this.setup;
    return new BotThread({ bot, game: spec, dealing, botSeed }, moveTimeoutMs);
  }
}
