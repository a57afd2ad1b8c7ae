// One game at a table: its moves, the bots' turns, and the record that it leaves.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../core/errors.js";
import type { Move, Seat } from "../core/game.js";
import type { ScenePart } from "../core/kit/scene.js";
import { defaultsOf } from "../core/settings.js";
import type { Dealing, Play } from "../core/transcript.js";
import { writePlay } from "../core/written-play.js";
import { formatChanges } from "../run/input/settings.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import type { RecordedPlay, RecordedSeat } from "../run/logs/records.js";
import { type BotSpec, isUsersCode, storable } from "../run/spec.js";
import { Remote } from "../run/workers/remote.js";
import type { BotCalls } from "./bot-worker.js";
import { LOADING_SECONDS } from "./limits.js";
import type { Advised } from "./protocol.js";
import { makeReplay, packReplay } from "./scene/make-replay.js";
import { SceneCursor } from "./scene/scene-cursor.js";

const SPARE_SEED_BITS = 11n;

/** A 53-bit seed that no player can guess. */
export function secretSeed(): number {
  return Number(randomBytes(8).readBigUInt64BE() >> SPARE_SEED_BITS);
}

/** All the chance in one game, the bots' included. */
export interface Seeded extends Dealing {
  readonly botSeed: number;
}

export interface LiveSetup extends ResolvedGame {
  readonly part: ScenePart;
  readonly seeded: Seeded;
  /** By seat. */
  readonly bots: readonly (BotSpec | undefined)[];
  readonly moveTimeoutMs: number;
  namesFor(viewer: Seat): readonly string[];
  isPresent(seat: Seat): boolean;
  paceMs(): number;
  onChange(): void;
  /** `detail` may name hidden cards or the server's files, so it is not for a browser. */
  onFault(summary: string, detail: string): void;
}

export class LiveGame extends SceneCursor {
  /** For the move that is due. */
  hint: Advised | null = null;
  readonly hinted: number[] = [];
  private thread?: Remote<BotCalls>;
  private botIsMoving = false;
  private closed = false;

  constructor(readonly setup: LiveSetup) {
    super({ ...setup, rules: setup.spec.rules }, { seed: setup.seeded.seed, deal: setup.seeded.deal });
  }

  get people(): Seat[] {
    return this.seats.filter((seat) => this.setup.bots[seat] === undefined);
  }

  /** Play waits for those who are looking at a still. Those who are out hold it up only if no person is still in. */
  get onlookers(): Seat[] {
    const playing = this.people.filter((seat) => !this.isOut(seat));
    const heeded = playing.length > 0 ? playing : this.people.filter((seat) => this.setup.isPresent(seat));
    return heeded.filter((seat) => this.stills[seat].length > 0);
  }

  get paused(): boolean {
    return this.onlookers.length > 0;
  }

  get notated(): string[] {
    return this.moves.map((move) => this.setup.game.formatMove(move));
  }

  override play(move: Move): void {
    // Whoever is not waited for keeps only the latest of what they have not looked at.
    for (const unseen of this.stills) unseen.splice(0, unseen.length - 1);
    this.hint = null;
    super.play(move);
  }

  /** The move is marked at once, since the mark is saved with the table and the hint is not. */
  showHint(hint: Advised): void {
    this.hint = hint;
    if (!this.hinted.includes(this.moves.length)) this.hinted.push(this.moves.length);
  }

  /** Has a bot make its next move, if one is due. */
  async prompt(): Promise<void> {
    const { state, setup, dealing } = this;
    const { bots, spec, seeded } = setup;
    const seated = bots.filter((bot) => bot !== undefined);
    if (seated.length === 0 || this.closed) return;
    if (this.thread === undefined) {
      this.thread = new Remote("table/bot-worker", { isolated: [spec, ...seated].some(isUsersCode) });
      const seating = { bots, game: spec, dealing, botSeed: seeded.botSeed };
      const { thread } = this;
      // If loading fails, so does the first bot's move, which says why.
      thread
        .callWithin(LOADING_SECONDS, "load", seating)
        .catch((error) => thread.close(`did not load: ${messageOf(error)}`));
    }
    const mover = bots[state.seat];
    if (mover === undefined || this.paused || this.botIsMoving) return;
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
      if (!this.closed) setup.onFault(`${mover.label} failed to move`, `it ${messageOf(error)}`);
    }
  }

  get soFar(): Play {
    return { ...this.dealing, moves: [...this.moves], hinted: [...this.hinted] };
  }

  played(names: readonly string[]): RecordedPlay {
    const { game, spec, bots } = this.setup;
    return {
      game: game.name,
      rules: spec.rules,
      ...writePlay(game, this.soFar),
      seats: names.map((name, seat): RecordedSeat => {
        const bot = bots[seat];
        return bot === undefined ? { kind: "person", name } : { kind: "bot", name, bot: storable(bot) };
      }),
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
