// A table: who sits at it, what each is shown and may do now, and one game after another.
import { EventEmitter } from "node:events";
import { InputError } from "../core/errors.js";
import { otherSeat, type Seat } from "../core/game.js";
import type { Scene } from "../core/kit/scene.js";
import type { RecordedPlay } from "../run/records.js";
import type { Analyst } from "./analyst.js";
import { LIMITS } from "./limits.js";
import { LiveGame } from "./live-game.js";
import { PACES, type Pace, type SeatState, type Stage } from "./protocol.js";
import { NOT_NOW, Refusal } from "./refusal.js";
import { conceal } from "./scene/conceal.js";
import type { Replay } from "./scene/replay.js";
import type { Order, Snapshot, TableSetup } from "./setup.js";

/** Players keep their number when a new game swaps the seats. */
export type Player = number;
export const HOST: Player = 0;
export const GUEST: Player = 1;

/** What every table of a server shares. */
export interface House {
  readonly paceMs: number;
  readonly moveTimeoutMs: number;
  readonly analyst: Analyst;
  /** Returns a sentence that tells the players what became of the record. */
  save(game: RecordedPlay): string;
  warn(message: string): void;
}

export type TableState = Omit<SeatState, "invitation" | "sharedOrigin">;

const PRESETS_PATH = /^.*\.json#/;
const PRACTICE_NOTE = "A position that is played again is not recorded.";

/** The score sheet and the records tell players apart by name. */
function distinct(names: readonly string[]): string[] {
  return names[GUEST] === names[HOST] ? [names[HOST], `${names[GUEST]} 2`] : [...names];
}

function opening({ order, names }: TableSetup): Omit<Snapshot, "game"> {
  const players = {
    names: distinct(names),
    steps: [0, 0],
    ready: [],
    gone: [],
    awaitsGuest: order.company.kind === "invite",
  };
  return { order, ...players, version: 0, pace: "normal", packResults: [], gameNumber: 0, note: null };
}

export class Table {
  /** Emits `change`. */
  readonly changes = new EventEmitter().setMaxListeners(LIMITS.connections);
  stopped = false;
  private live!: LiveGame;
  /** All that outlives the server, but for the game in play. */
  private readonly kept: Omit<Snapshot, "game">;
  /** On a shared device, the seat whose player has it, once they have said so. */
  private holder: Seat | null = null;

  constructor(
    readonly setup: TableSetup,
    private readonly house: House,
    saved?: Snapshot,
  ) {
    this.kept = saved ?? opening(setup);
    this.begin(saved?.game ?? this.freshGame(0));
    this.changed();
  }

  get version(): number {
    return this.kept.version;
  }

  get finished(): boolean {
    return this.stopped || this.live.state.over;
  }

  get snapshot(): Snapshot {
    const { setup, notated, hinted, stills } = this.live;
    return {
      ...this.kept,
      game: { seeded: setup.seeded, moves: notated, hinted, stills: stills.map(({ length }) => length) },
    };
  }

  stateFor(player: Player): TableState {
    const { game, spec, part, order, pack } = this.setup;
    const { live, kept } = this;
    const seat = this.viewingSeat(player);
    const stage = this.stageOf(player);
    const progress = pack && {
      size: pack.size,
      place: pack.placeOf(kept.gameNumber),
      results: kept.packResults,
    };
    const other = otherSeat(player);
    return {
      version: kept.version,
      step: kept.steps[player],
      game: game.name,
      title: game.title,
      rules: spec.rules,
      company: this.company,
      names: this.bySeat(this.shownNames()),
      seat,
      stage,
      scene: this.sceneAt(stage, seat),
      legal: stage === "move" ? live.legalNames() : [],
      proceed: stage === "look" ? live.stills[seat][0].proceed : null,
      hint: stage === "move" ? live.hint : null,
      brief: (part.rules?.(spec.rules) ?? [game.about]).filter((line) => line !== false),
      hasStrategyCard: this.setup.hasStrategyCard,
      keys: part.keys ?? [],
      pace: kept.pace,
      dealLabel: progress ? `Deal ${progress.place} of ${progress.size}` : null,
      pack: progress ?? null,
      practice: order.practice !== undefined,
      friend: kept.gone.includes(other) ? "left" : kept.ready.includes(other) ? "ready" : null,
      result: stage === "look" ? null : live.ending,
      note: kept.note,
    };
  }

  seatGuest(name: string): void {
    this.kept.names = distinct([this.kept.names[HOST], name]);
    this.kept.awaitsGuest = false;
    // Its first stills were drawn without the guest's name.
    this.begin(this.snapshot.game);
    this.changed();
  }

  move(player: Player, step: number, text: string): void {
    this.require(player, step, ["move"]);
    this.live.play(this.live.parseMove(text));
    this.kept.steps[player]++;
    this.changed();
  }

  /** The player has taken the device, has seen enough, or wants another game. */
  proceed(player: Player, step: number): void {
    const stage = this.require(player, step, ["handover", "look", "over"]);
    const seat = this.viewingSeat(player);
    if (stage === "handover") this.holder = seat;
    else if (stage === "over") this.askForAnother(player);
    else if (this.stillIsShared) {
      for (const stills of this.live.stills) stills.shift();
      this.holder = null;
    } else this.live.stills[seat].shift();
    this.kept.steps[player]++;
    this.changed();
  }

  async hint(player: Player, step: number): Promise<void> {
    this.require(player, step, ["move"]);
    const { live } = this;
    if (live.hint !== null) return;
    const play = live.soFar;
    const advice = await this.house.analyst.ask(this.setup.spec, "hint", play);
    if (live.moves.length !== play.moves.length) return;
    live.hint = { ...advice, move: advice.moves[0].move, by: "the evaluator" };
    this.changed();
  }

  /** Two people at one device may each review their own seat. */
  review(player: Player, wanted?: Seat): Promise<Replay> {
    const seat = this.reviewedSeat(player, wanted);
    return this.house.analyst.ask(this.setup.spec, "review", {
      play: this.live.soFar,
      seat,
      names: this.namesFor(seat),
    });
  }

  /** The order for a table at which the finished game goes on from before one of the player's moves. */
  practiceOrder(player: Player, movesPlayed: number, wanted?: Seat): Order {
    const seat = this.reviewedSeat(player, wanted);
    const { setup, notated, movers } = this.live;
    if (movers[movesPlayed] !== seat) throw new InputError(`move ${movesPlayed + 1} was not this seat's.`);
    const practice = { seeded: setup.seeded, moves: notated.slice(0, movesPlayed), seat };
    return { ...this.setup.order, name: this.bySeat(this.kept.names)[seat], practice };
  }

  setPace(pace: Pace): void {
    this.kept.pace = pace;
    this.changed();
  }

  /** A friend who stays after the last move keeps the result, and the review. */
  leave(player: Player): void {
    const { kept } = this;
    kept.gone = [...new Set([...kept.gone, player])];
    kept.ready = [];
    if (this.company === "invite" && this.live.state.over && kept.gone.length === 1) this.changed();
    else this.stop(`${kept.names[player]} left the table.`);
  }

  stop(reason: string): void {
    if (this.stopped) return;
    this.stopped = true;
    this.kept.note = reason;
    this.live.close();
    this.changed();
  }

  /** Ends the bot's thread, and leaves the table as it was last saved. */
  suspend(): void {
    this.live.close();
  }

  private get company(): SeatState["company"] {
    return this.setup.order.company.kind;
  }

  private get stillIsShared(): boolean {
    return this.company === "device" && this.live.stills.every((stills) => stills[0]?.shared);
  }

  private seatOf(player: Player): Seat {
    return (player + (this.setup.order.practice?.seat ?? this.kept.gameNumber)) % this.setup.game.seats;
  }

  private bySeat(names: readonly string[]): string[] {
    return this.seatOf(HOST) === 0 ? [...names] : names.toReversed();
  }

  /** A name plate has no room for the path before a level's name. Records keep it. */
  private shownNames(): readonly string[] {
    const { names } = this.kept;
    return this.company === "bot" ? distinct([names[HOST], names[GUEST].replace(PRESETS_PATH, "")]) : names;
  }

  /** The viewer is "You", except on a device that two people share. */
  private namesFor(viewer: Seat): readonly string[] {
    const names = this.bySeat(this.shownNames());
    return this.company === "device" || names.includes("You") ? names : names.with(viewer, "You");
  }

  /** A shared device shows the seat that is needed next. The starter looks last, which saves a hand-over. */
  private viewingSeat(player: Player): Seat {
    if (this.company !== "device") return this.seatOf(player);
    const { seat, over } = this.live.state;
    if (this.stillIsShared || (over && !this.live.paused)) return this.holder ?? seat;
    return this.live.stills[otherSeat(seat)].length > 0 ? otherSeat(seat) : seat;
  }

  private reviewedSeat(player: Player, wanted: Seat | undefined): Seat {
    if (!this.live.state.over) throw new Refusal(NOT_NOW, "A game can be reviewed only when it is over.");
    return (this.company === "device" ? wanted : undefined) ?? this.viewingSeat(player);
  }

  private stageOf(player: Player): Stage {
    const { live, kept } = this;
    const seat = this.viewingSeat(player);
    if (this.stopped || kept.gone.includes(player)) return "stopped";
    if (kept.awaitsGuest) return "invite";
    const isPrivate = this.company === "device" && (live.paused || !live.state.over) && !this.stillIsShared;
    if (isPrivate && seat !== this.holder) return "handover";
    if (live.stills[seat].length > 0) return "look";
    if (live.state.over) return kept.ready.includes(player) ? "wait" : "over";
    return live.state.seat === seat && !live.paused ? "move" : "wait";
  }

  private sceneAt(stage: Stage, seat: Seat): Scene | null {
    const { live } = this;
    if (this.kept.awaitsGuest) return null;
    // Advice assumes a perfect memory, and so does a position that the player did not play up to.
    const remembers = stage === "move" && (live.hint !== null || this.setup.order.practice !== undefined);
    const scene = live.stills[seat].at(0) ?? live.scene(seat, remembers ? live.remembered(seat) : undefined);
    return stage === "handover" || (stage === "stopped" && !live.state.over) ? conceal(scene) : scene;
  }

  private require(player: Player, step: number, allowed: readonly Stage[]): Stage {
    const stage = this.stageOf(player);
    if (!allowed.includes(stage)) {
      throw new Refusal(NOT_NOW, stage === "wait" ? "It is not your turn." : "That cannot be done now.");
    }
    if (step !== this.kept.steps[player]) throw new Refusal(NOT_NOW, "The table has moved on since then.");
    return stage;
  }

  private askForAnother(player: Player): void {
    const { kept } = this;
    if (kept.gone.length > 0) throw new Refusal(NOT_NOW, "Your friend has left the table.");
    if (this.company === "invite" && kept.ready.length === 0) {
      kept.ready = [player];
      return;
    }
    const game = this.freshGame(kept.gameNumber + 1);
    kept.gameNumber++;
    kept.ready = [];
    kept.note = this.holder = null;
    if (this.setup.pack?.placeOf(kept.gameNumber) === 1) kept.packResults = [];
    this.begin(game);
  }

  private freshGame(gameNumber: number): Snapshot["game"] {
    const moves = this.setup.order.practice?.moves;
    return {
      seeded: this.setup.deal(gameNumber),
      moves: moves ?? [],
      hinted: [],
      stills: moves ? [0, 0] : [],
    };
  }

  private begin({ seeded, moves, hinted, stills }: Snapshot["game"]): void {
    const { game, spec, part, bot } = this.setup;
    const live = new LiveGame({
      game,
      spec,
      part,
      seeded,
      opponent: bot && { bot, seat: this.seatOf(GUEST) },
      moveTimeoutMs: this.house.moveTimeoutMs,
      namesFor: (viewer) => this.namesFor(viewer),
      paceMs: () => this.house.paceMs * PACES[this.kept.pace],
      onChange: () => this.changed(),
      onFault: (summary, detail) => {
        this.house.warn(`${summary} in ${game.name}: ${detail}`);
        this.stop(`${summary}, so this game is not counted. The server's terminal says why.`);
      },
    });
    live.playWritten(moves);
    live.hinted.push(...hinted);
    for (const [seat, unseen] of live.stills.entries())
      unseen.splice(0, unseen.length - (stills[seat] ?? unseen.length));
    this.live = live;
  }

  private changed(): void {
    const { live, kept } = this;
    const result = live.ending;
    if (result !== null && kept.note === null && !kept.awaitsGuest) {
      kept.note = this.setup.order.practice
        ? PRACTICE_NOTE
        : this.house.save(live.played(this.bySeat(kept.names)));
      const place = this.setup.pack?.placeOf(kept.gameNumber);
      if (place !== undefined)
        kept.packResults.push({ place, won: result.winner !== null, score: result.scores[0] });
    }
    if (result !== null) live.close();
    kept.version++;
    this.changes.emit("change");
    void live.prompt();
  }
}
