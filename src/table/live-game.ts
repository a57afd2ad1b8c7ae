// One game at a table: its moves, the bot's turns, and the record that it leaves.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../core/errors.js";
import type { Move, Seat } from "../core/game.js";
import type { ScenePart } from "../core/kit/scene.js";
import { defaultsOf } from "../core/settings.js";
import type { Dealing, Play } from "../core/transcript.js";
import { writePlay } from "../core/written-play.js";
import { formatChanges } from "../run/input/settings.js";
import { Remote } from "../run/isolation/remote.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import type { RecordedPlay, RecordedSeat } from "../run/records.js";
import { type BotSpec, isUsersCode, storable } from "../run/spec.js";
import type { BotCalls } from "./bot-worker.js";
import { LOADING_SECONDS } from "./limits.js";
import type { SeatState } from "./protocol.js";
import { makeReplay, packReplay } from "./scene/make-replay.js";
import { SceneCursor } from "./scene/scene-cursor.js";

const SPARE_SEED_BITS = 11n;

/** A 53-bit seed that no player can guess. */
export function secretSeed(): number {
  return Number(randomBytes(8).readBigUInt64BE() >> SPARE_SEED_BITS);
}

/** All the chance in one game, the bot's included. */
export interface Seeded extends Dealing {
  readonly botSeed: number;
}

export interface LiveSetup extends ResolvedGame {
  readonly part: ScenePart;
  readonly seeded: Seeded;
  readonly opponent?: { readonly bot: BotSpec; readonly seat: Seat };
  readonly moveTimeoutMs: number;
  namesFor(viewer: Seat): readonly string[];
  paceMs(): number;
  onChange(): void;
  /** `detail` may name hidden cards or the server's files, so it is not for a browser. */
  onFault(summary: string, detail: string): void;
}

export class LiveGame extends SceneCursor {
  /** For the move that is due. */
  hint: SeatState["hint"] = null;
  readonly hinted: number[] = [];
  private thread?: Remote<BotCalls>;
  private botIsMoving = false;
  private closed = false;

  constructor(readonly setup: LiveSetup) {
    super({ ...setup, rules: setup.spec.rules }, { seed: setup.seeded.seed, deal: setup.seeded.deal });
  }

  get people(): Seat[] {
    return this.seats.filter((seat) => seat !== this.setup.opponent?.seat);
  }

  /** Play waits while anyone is looking at a still. */
  get paused(): boolean {
    return this.people.some((seat) => this.stills[seat].length > 0);
  }

  get notated(): string[] {
    return this.moves.map((move) => this.setup.game.formatMove(move));
  }

  override play(move: Move): void {
    if (this.hint !== null) this.hinted.push(this.moves.length);
    this.hint = null;
    super.play(move);
  }

  /** Has the bot make its next move, if one is due. */
  async prompt(): Promise<void> {
    const { state, setup, dealing } = this;
    const { opponent, spec, seeded } = setup;
    if (opponent === undefined || this.closed) return;
    if (this.thread === undefined) {
      this.thread = new Remote("table/bot-worker", { isolated: [spec, opponent.bot].some(isUsersCode) });
      const seating = { ...opponent, game: spec, dealing, botSeed: seeded.botSeed };
      const { thread } = this;
      // If loading fails, so does the bot's first move, which says why.
      thread
        .callWithin(LOADING_SECONDS, "load", seating)
        .catch((error) => thread.close(`did not load: ${messageOf(error)}`));
    }
    if (state.seat !== opponent.seat || this.paused || this.botIsMoving) return;
    this.botIsMoving = true;
    try {
      const pause = sleep(setup.paceMs(), undefined, { ref: false });
      const [move] = await Promise.all([
        this.thread.callWithin(setup.moveTimeoutMs / 1000, "choose", this.moves),
        pause,
      ]);
      if (this.closed) return;
      this.play(move);
      this.botIsMoving = false;
      setup.onChange();
    } catch (error) {
      if (!this.closed) setup.onFault(`${opponent.bot.label} failed to move`, `it ${messageOf(error)}`);
    }
  }

  get soFar(): Play {
    return { ...this.dealing, moves: [...this.moves], hinted: [...this.hinted] };
  }

  played(names: readonly string[]): RecordedPlay {
    const { game, spec, opponent } = this.setup;
    return {
      game: game.name,
      rules: spec.rules,
      ...writePlay(game, this.soFar),
      seats: names.map(
        (name, seat): RecordedSeat =>
          seat === opponent?.seat
            ? { kind: "bot", name, bot: storable(opponent.bot) }
            : { kind: "person", name },
      ),
      hinted: this.hinted,
      scores: this.seats.map((seat) => this.state.score(seat)),
      own: isUsersCode(spec) ? this.describeOwnGame(names) : undefined,
    };
  }

  close(): void {
    this.closed = true;
    void this.thread?.close();
  }

  /** A report runs no user's code, so the record holds what it would take the game to work out. */
  private describeOwnGame(names: readonly string[]): RecordedPlay["own"] {
    const { game, spec, part } = this.setup;
    const replayFor = (seat: Seat): string | null =>
      this.people.includes(seat)
        ? packReplay(makeReplay({ game, rules: spec.rules, part }, this.soFar, { seat, names }))
        : null;
    return {
      source: storable(spec).source,
      title: game.title,
      houseRules: formatChanges(spec.rules, defaultsOf(game.switches)),
      deckSize: game.deck(spec.rules).length,
      outcomes: this.seats.map((seat) => this.state.outcome(seat)),
      movers: this.movers,
      replays: this.seats.map(replayFor),
    };
  }
}
