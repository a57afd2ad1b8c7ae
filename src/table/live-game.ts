// One game at a table: its moves, the bots' turns, and the record that it leaves.
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../core/errors.js";
import type { Move, Seat } from "../core/game.js";
import type { ScenePart } from "../core/kit/scene.js";
import { defaultsOf } from "../core/settings.js";
import type { Play } from "../core/transcript.js";
import { writePlay } from "../core/transcript-notation.js";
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
import type { Seeded, Snapshot } from "./setup.js";

export interface LiveSetup extends ResolvedGame {
  readonly part: ScenePart;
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
  private readonly hinted: number[];
  private readonly seeded: Seeded;
  private thread?: Remote<BotCalls>;
  private botIsMoving = false;
  private closed = false;

  constructor(
    private readonly setup: LiveSetup,
    { seeded, moves, hinted, stills }: Snapshot["game"],
  ) {
    super({ ...setup, rules: setup.spec.rules }, { seed: seeded.seed, deal: seeded.deal });
    this.seeded = seeded;
    this.hinted = [...hinted];
    this.playWritten(moves);
    for (const [seat, unseen] of stills.entries())
      this.stills[seat].splice(0, this.stills[seat].length - unseen);
  }

  get snapshot(): Snapshot["game"] {
    const { seeded, hinted, game } = this;
    const moves = this.moves.map((move) => game.formatMove(move));
    return { seeded, moves, hinted, stills: this.stills.map(({ length }) => length) };
  }

  private get people(): Seat[] {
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
    const { state, setup, seeded } = this;
    const { bots, spec } = setup;
    const seated = bots.filter((bot) => bot !== undefined);
    if (seated.length === 0 || this.closed) return;
    if (this.thread === undefined) {
      const thread = new Remote<BotCalls>("table/bot-worker", {
        isolated: [spec, ...seated].some(isUsersCode),
      });
      // If loading fails, so does the first bot's move, which says why.
      thread
        .callWithin(LOADING_SECONDS, "load", { bots, game: spec, ...seeded })
        .catch((error) => thread.close(`did not load: ${messageOf(error)}`));
      this.thread = thread;
    }
    const mover = bots[state.seat];
    if (mover === undefined || this.paused || this.botIsMoving) return;
    this.botIsMoving = true;
    try {
      const choice = this.thread.callWithin(setup.moveTimeoutMs / 1000, "choose", this.moves);
      const [move] = await Promise.all([choice, sleep(setup.paceMs(), undefined, { ref: false })]);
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
