// A table: who sits at it, what each is shown and may do now, and one game after another.
import { EventEmitter } from "node:events";
import { InputError } from "../core/errors.js";
import type { Seat } from "../core/game.js";
import type { Scene } from "../core/kit/scene.js";
import { everySeat } from "../core/seats.js";
import type { RecordedPlay } from "../run/logs/records.js";
import type { Analyst } from "./analyst.js";
import { LIMITS } from "./limits.js";
import { LiveGame } from "./live-game.js";
import { distinct, shownNames, YOU } from "./names.js";
import { type Companion, PACES, type Pace, type SeatState, type Stage } from "./protocol.js";
import { NOT_NOW, Refusal } from "./refusal.js";
import { conceal } from "./scene/conceal.js";
import type { Replay } from "./scene/replay.js";
import type { Order, Snapshot, TableSetup } from "./setup.js";

/**
 * Players keep their number when a new game moves the seats on. A request comes from the host, who also plays for
 * the friends at the same device, or from a guest by link.
 */
export type Player = number;
const HOST: Player = 0;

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

const PRACTICE_NOTE = "A position that is played again is not recorded.";

function playersWho(kind: Companion["kind"], { company }: Order): Player[] {
  return company.flatMap((companion, place) => (companion.kind === kind ? place + 1 : []));
}

function opening({ order }: TableSetup): Omit<Snapshot, "game"> {
  const others = order.company.map((each) =>
    each.kind === "bot" ? each.bot : each.kind === "device" ? each.name : "",
  );
  const names = distinct([order.name, ...others]);
  const players = {
    names,
    steps: names.map(() => 0),
    awaited: playersWho("invite", order),
    ready: [],
    gone: [],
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
  /** If the host's device is shared, the seat whose player has it, once they have said so. */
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

  /** Those with a browser of their own, in the order in which they sit down. */
  get visitors(): Player[] {
    return [HOST, ...playersWho("invite", this.setup.order)];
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
    const names = this.bySeat(shownNames(kept.names));
    const progress = pack && {
      size: pack.size,
      place: pack.placeOf(kept.gameNumber),
      results: kept.packResults,
    };
    const friends = (players: readonly Player[]): string[] =>
      players.filter((other) => other !== player).map((other) => names[this.seatOf(other)]);
    return {
      version: kept.version,
      step: kept.steps[player],
      game: game.name,
      title: game.title,
      rules: spec.rules,
      hasBots: this.setup.bots.some(Boolean),
      names,
      ownSeats: this.seatsOf(player),
      seat,
      watching: this.isWatching(player),
      awaited: this.awaitedSeats().map((each) => names[each]),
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
      ready: friends(kept.ready),
      gone: friends(kept.gone),
      result: stage === "look" ? null : live.ending,
      note: kept.note,
    };
  }

  /** Gives the next free seat to somebody who has followed the link. */
  seatGuest(name: string): void {
    const { kept } = this;
    const [guest] = kept.awaited.splice(0, 1);
    kept.names[guest] = distinct([...kept.names, name])[kept.names.length];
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
    else if (this.isStillShared(player)) {
      for (const each of this.seatsOf(player)) this.live.stills[each].shift();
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
    live.showHint(advice);
    this.changed();
  }

  /** People at one device may each review their own seat. */
  review(player: Player, wanted?: Seat): Promise<Replay> {
    const seat = this.reviewedSeat(player, wanted);
    return this.house.analyst.ask(this.setup.spec, "review", {
      play: this.live.soFar,
      seat,
      names: this.namesFor(seat),
    });
  }

  /**
   * The order for a table at which the finished game goes on from before one of the player's moves. A bot keeps its
   * seat. A person's goes to the table's first bot, or else to `standIn`.
   */
  practiceOrder(player: Player, movesPlayed: number, wanted: Seat | undefined, standIn: string): Order {
    const seat = this.reviewedSeat(player, wanted);
    const { order } = this.setup;
    const { setup, notated, movers } = this.live;
    if (movers[movesPlayed] !== seat) throw new InputError(`move ${movesPlayed + 1} was not this seat's.`);
    const usual = this.setup.bots.find(Boolean)?.label ?? standIn;
    const company = this.seatsFrom(seat)
      .slice(1)
      .map((other) => ({ kind: "bot" as const, bot: setup.bots[other]?.label ?? usual }));
    const practice = { seeded: setup.seeded, moves: notated.slice(0, movesPlayed), seat };
    return { ...order, name: this.bySeat(this.kept.names)[seat], company, deal: undefined, practice };
  }

  setPace(pace: Pace): void {
    this.kept.pace = pace;
    this.changed();
  }

  /** The others play on without somebody who is out. After the last move they keep the result, and the review. */
  leave(player: Player): void {
    const { kept } = this;
    const isNeeded = !this.live.state.over && !this.isWatching(player);
    kept.gone = [...new Set([...kept.gone, player])];
    kept.ready = [];
    if (isNeeded || kept.gone.length === this.visitors.length)
      this.stop(`${shownNames(kept.names)[player]} left the table.`);
    else this.changed();
  }

  stop(reason: string): void {
    if (this.stopped) return;
    this.stopped = true;
    this.kept.note = reason;
    this.live.close();
    this.changed();
  }

  /** Ends the bots' thread, and leaves the table as it was last saved. */
  suspend(): void {
    this.live.close();
  }

  private get seatCount(): number {
    return this.kept.names.length;
  }

  private seatOf(player: Player): Seat {
    return (player + (this.setup.order.practice?.seat ?? this.kept.gameNumber)) % this.seatCount;
  }

  /** The seats that are played in this player's browser. */
  private seatsOf(player: Player): Seat[] {
    const friends = player === HOST ? playersWho("device", this.setup.order) : [];
    return [player, ...friends].map((each) => this.seatOf(each));
  }

  /** Every seat, in the order of play from `first`. */
  private seatsFrom(first: Seat): Seat[] {
    return everySeat(this.seatCount).map((place) => (first + place) % this.seatCount);
  }

  private bySeat<Item>(byPlayer: readonly Item[]): Item[] {
    return this.seatsFrom(this.seatCount - this.seatOf(HOST)).map((player) => byPlayer[player]);
  }

  /** The viewer is "You", except on a device that is shared. */
  private namesFor(viewer: Seat): readonly string[] {
    const names = this.bySeat(shownNames(this.kept.names));
    const atDevice = this.seatsOf(HOST);
    return atDevice.length > 1 && atDevice.includes(viewer) ? names : names.with(viewer, YOU);
  }

  private isWatching(player: Player): boolean {
    return !this.live.state.over && this.seatsOf(player).every((seat) => this.live.isOut(seat));
  }

  private isStillShared(player: Player): boolean {
    const seats = this.seatsOf(player);
    return seats.length > 1 && seats.every((seat) => this.live.stills[seat][0]?.shared);
  }

  /** A shared device shows the seat that is needed next. The next to move looks last, which saves a hand-over. */
  private viewingSeat(player: Player): Seat {
    const { live } = this;
    const own = this.seatsOf(player);
    if (own.length === 1) return own[0];
    const inTurn = this.seatsFrom(live.state.seat).filter((seat) => own.includes(seat));
    const next = inTurn.find((seat) => !live.isOut(seat)) ?? inTurn[0];
    if (this.isStillShared(player)) return this.holder ?? next;
    const looking = [...inTurn.filter((seat) => seat !== next), next].find(
      (seat) => live.stills[seat].length > 0,
    );
    return looking ?? (live.state.over || this.isWatching(player) ? (this.holder ?? next) : next);
  }

  private reviewedSeat(player: Player, wanted: Seat | undefined): Seat {
    if (!this.live.state.over) throw new Refusal(NOT_NOW, "A game can be reviewed only when it is over.");
    return this.seatsOf(player).find((seat) => seat === wanted) ?? this.viewingSeat(player);
  }

  /** Whether the screen would show one of several people at a device what the others may not see. */
  private isPrivate(player: Player, seat: Seat): boolean {
    const { live } = this;
    if (this.seatsOf(player).length === 1 || this.isStillShared(player)) return false;
    return live.stills[seat].length > 0 || !(live.state.over || this.isWatching(player));
  }

  private stageOf(player: Player): Stage {
    const { live, kept } = this;
    const seat = this.viewingSeat(player);
    if (this.stopped || kept.gone.includes(player)) return "stopped";
    if (kept.awaited.length > 0) return "invite";
    if (this.isPrivate(player, seat) && seat !== this.holder) return "handover";
    if (live.stills[seat].length > 0) return "look";
    if (live.state.over) return kept.ready.includes(player) ? "wait" : "over";
    return live.state.seat === seat && !live.paused ? "move" : "wait";
  }

  private awaitedSeats(): Seat[] {
    const { live, kept } = this;
    const seatsOf = (players: readonly Player[]): Seat[] => players.map((player) => this.seatOf(player));
    if (kept.awaited.length > 0) return seatsOf(kept.awaited);
    if (live.state.over) return seatsOf(this.visitors.filter((player) => !kept.ready.includes(player)));
    return live.paused ? live.onlookers : [live.state.seat];
  }

  private sceneAt(stage: Stage, seat: Seat): Scene | null {
    const { live } = this;
    if (this.kept.awaited.length > 0) return null;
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
    if (kept.gone.length > 0) throw new Refusal(NOT_NOW, "A friend has left the table.");
    if (kept.ready.length + 1 < this.visitors.length) {
      kept.ready = [...kept.ready, player];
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
      stills: moves ? this.kept.names.map(() => 0) : [],
    };
  }

  private begin({ seeded, moves, hinted, stills }: Snapshot["game"]): void {
    const { game, spec, part, bots } = this.setup;
    const live = new LiveGame({
      game,
      spec,
      part,
      seeded,
      bots: this.bySeat(bots),
      moveTimeoutMs: this.house.moveTimeoutMs,
      namesFor: (viewer) => this.namesFor(viewer),
      isPresent: (seat) => !this.kept.gone.some((player) => this.seatsOf(player).includes(seat)),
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
    if (result !== null && kept.note === null && kept.awaited.length === 0) {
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
    if (kept.awaited.length === 0) void live.prompt();
  }
}
