// A table: what each of its players is sent and may do now, through one game after another.
import { EventEmitter } from "node:events";
import { InputError } from "../core/errors.js";
import type { Seat } from "../core/game.js";
import type { Scene } from "../core/kit/scene.js";
import type { Analyst } from "./analyst.js";
import { LIMITS } from "./limits.js";
import { LiveGame, type LiveSetup } from "./live-game.js";
import type { TableSetup } from "./offer.js";
import type { Stage, TableState } from "./protocol.js";
import { NOT_NOW, Refusal } from "./refusal.js";
import type { Replay } from "./scene/replay.js";
import { conceal, Screen } from "./screen.js";
import { distinct, HOST, type Player, playersWho, Seating } from "./seating.js";
import { type Order, PACES, type Pace, type Snapshot } from "./setup.js";

/** What every table of a server shares. */
export interface House extends Pick<LiveSetup, "moveTimeoutMs"> {
  readonly paceMs: number;
  readonly analyst: Analyst;
  /** Returns a sentence that tells the players what became of the record. */
  save(game: ReturnType<LiveGame["played"]>): string;
  warn(message: string): void;
}

function opening(order: Order): Omit<Snapshot, "game"> {
  const others = order.company.map((each) =>
    each.kind === "bot" ? each.bot : each.kind === "device" ? each.name : "",
  );
  const names = distinct([order.name, ...others]);
  const players = { names, steps: names.map(() => 0), awaited: playersWho("invite", order) };
  return {
    order,
    ...players,
    ready: [],
    gone: [],
    version: 0,
    pace: "normal",
    packResults: [],
    gameNumber: 0,
    note: null,
  };
}

export class Table {
  /** Emits `change`. */
  readonly changes = new EventEmitter().setMaxListeners(0);
  /** Those with a browser of their own, in the order in which they sit down. */
  readonly visitors: readonly Player[];
  /** By player: when their browser last asked for anything. */
  readonly seen: number[];
  stopped = false;
  /** All that outlives the server, but for the game in play. */
  private readonly kept: Omit<Snapshot, "game">;
  private readonly seating: Seating;
  private live!: LiveGame;
  /** By player. */
  private screens!: Screen[];

  constructor(
    readonly setup: TableSetup,
    private readonly house: House,
    saved?: Snapshot,
  ) {
    this.kept = saved ?? opening(setup.order);
    this.seating = new Seating(this.kept);
    this.visitors = [HOST, ...playersWho("invite", setup.order)];
    this.seen = this.kept.names.map(() => Date.now());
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
    return { ...this.kept, game: this.live.snapshot };
  }

  stateFor(player: Player): TableState {
    const { game, spec, part, order, pack, bots, hasStrategyCard } = this.setup;
    const { live, kept, seating } = this;
    const { seat, seats, isWatching } = this.screens[player];
    const stage = this.stageOf(player);
    const names = seating.bySeat(seating.shownNames);
    const friends = (players: readonly Player[]): string[] =>
      players.filter((other) => other !== player).map((other) => names[seating.seatOf(other)]);
    const silentSince = Date.now() - 1000 * LIMITS.silentSeconds;
    const seated = this.visitors.filter((each) => ![...kept.gone, ...kept.awaited].includes(each));
    return {
      version: kept.version,
      step: kept.steps[player],
      title: game.title,
      hasBots: bots.some(Boolean),
      names,
      ownSeats: seats,
      seat,
      watching: isWatching,
      awaited: this.awaitedSeats().map((each) => names[each]),
      stage,
      scene: this.sceneAt(stage, seat),
      legal: stage === "move" ? live.legalNames() : [],
      proceed: stage === "look" ? live.stills[seat][0].proceed : null,
      hint: stage === "move" ? live.hint : null,
      brief: (part.rules?.(spec.rules) ?? [game.about]).filter((line) => line !== false),
      hasStrategyCard,
      keys: part.keys ?? [],
      pace: kept.pace,
      pack: pack
        ? { size: pack.size, place: pack.placeOf(kept.gameNumber), results: kept.packResults }
        : null,
      practice: order.practice !== undefined,
      ready: friends(kept.ready),
      gone: friends(kept.gone),
      away: friends(seated.filter((each) => this.seen[each] < silentSince)),
      result: stage === "look" ? null : live.ending,
      note: kept.note,
    };
  }

  /** Gives the next free seat to somebody who has followed the link. */
  seatGuest(name: string): void {
    const { kept } = this;
    const [guest] = kept.awaited.splice(0, 1);
    kept.names[guest] = distinct([...kept.names, name])[kept.names.length];
    this.seen[guest] = Date.now();
    // Its first stills were drawn without the guest's name.
    this.begin(this.live.snapshot);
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
    if (this.require(player, step, ["handover", "look", "over"]) === "over") this.askForAnother(player);
    else this.screens[player].proceed();
    this.kept.steps[player]++;
    this.changed();
  }

  async hint(player: Player, step: number): Promise<void> {
    this.require(player, step, ["move"]);
    const { live } = this;
    if (live.hint !== null) return;
    const play = live.soFar;
    const advice = await this.house.analyst.ask(this.setup, "hint", play);
    if (live.moves.length !== play.moves.length) return;
    live.showHint(advice);
    this.changed();
  }

  /** People at one device may each review their own seat. */
  review(player: Player, wanted?: Seat): Promise<Replay> {
    const seat = this.reviewedSeat(player, wanted);
    const names = this.seating.namesFor(seat);
    return this.house.analyst.ask(this.setup, "review", { play: this.live.soFar, seat, names });
  }

  /**
   * The order for a table at which the finished game goes on from before one of the player's moves. A bot keeps its
   * seat. A person's goes to the table's first bot, or else to the first on offer.
   */
  practiceOrder(player: Player, movesPlayed: number, wanted?: Seat): Order {
    const seat = this.reviewedSeat(player, wanted);
    const { order, opponents } = this.setup;
    const { movers, snapshot } = this.live;
    if (movers[movesPlayed] !== seat) throw new InputError(`move ${movesPlayed + 1} was not this seat's.`);
    const bots = this.seating.bySeat(this.setup.bots);
    const company = [...bots.slice(seat + 1), ...bots.slice(0, seat)].map((bot) => ({
      kind: "bot" as const,
      bot: (bot ?? this.setup.bots.find(Boolean) ?? opponents[0].bot).label,
    }));
    const practice = { seeded: snapshot.seeded, moves: snapshot.moves.slice(0, movesPlayed), seat };
    return { ...order, name: this.seating.bySeat(this.kept.names)[seat], company, deal: undefined, practice };
  }

  setPace(pace: Pace): void {
    this.kept.pace = pace;
    this.changed();
  }

  /** The others play on without somebody who is out. After the last move they keep the result, and the review. */
  leave(player: Player): void {
    const { kept } = this;
    const isNeeded = !this.live.state.over && !this.screens[player].isWatching;
    kept.gone = [...new Set([...kept.gone, player])];
    kept.ready = [];
    if (isNeeded || kept.gone.length === this.visitors.length)
      this.stop(`${this.seating.shownNames[player]} left the table.`);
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

  private reviewedSeat(player: Player, wanted?: Seat): Seat {
    if (!this.live.state.over) throw new Refusal(NOT_NOW, "A game can be reviewed only when it is over.");
    const screen = this.screens[player];
    return screen.seats.find((seat) => seat === wanted) ?? screen.seat;
  }

  private stageOf(player: Player): Stage {
    const { gone, awaited, ready } = this.kept;
    if (this.stopped || gone.includes(player)) return "stopped";
    if (awaited.length > 0) return "invite";
    return ready.includes(player) ? "wait" : this.screens[player].stage;
  }

  private awaitedSeats(): Seat[] {
    const { live, kept } = this;
    if (!live.state.over) return live.paused ? live.onlookers : [live.state.seat];
    return this.visitors
      .filter((each) => !kept.ready.includes(each))
      .map((each) => this.seating.seatOf(each));
  }

  private sceneAt(stage: Stage, seat: Seat): Scene | null {
    const { live, kept } = this;
    if (kept.awaited.length > 0) return null;
    // Advice assumes a perfect memory, and so does a position that the player did not play up to.
    const remembers = stage === "move" && (live.hint !== null || kept.order.practice !== undefined);
    const scene = live.stills[seat].at(0) ?? live.scene(seat, remembers ? live.remembered(seat) : undefined);
    return stage === "handover" || (stage === "stopped" && !live.state.over) ? conceal(scene) : scene;
  }

  private require(player: Player, step: number, allowed: readonly Stage[]): Stage {
    const stage = this.stageOf(player);
    if (!allowed.includes(stage))
      throw new Refusal(NOT_NOW, stage === "wait" ? "It is not your turn." : "That cannot be done now.");
    if (step !== this.kept.steps[player]) throw new Refusal(NOT_NOW, "The table has moved on since then.");
    return stage;
  }

  private askForAnother(player: Player): void {
    const { kept } = this;
    if (kept.gone.length > 0) throw new Refusal(NOT_NOW, "A friend has left the table.");
    if (kept.ready.length + 1 < this.visitors.length) {
      kept.ready.push(player);
      return;
    }
    const game = this.freshGame(kept.gameNumber + 1);
    kept.gameNumber++;
    kept.ready = [];
    kept.note = null;
    if (this.setup.pack?.placeOf(kept.gameNumber) === 1) kept.packResults = [];
    this.begin(game);
  }

  private freshGame(gameNumber: number): Snapshot["game"] {
    const { practice } = this.kept.order;
    const stills = practice ? this.kept.names.map(() => 0) : [];
    return { seeded: this.setup.deal(gameNumber), moves: practice?.moves ?? [], hinted: [], stills };
  }

  private begin(game: Snapshot["game"]): void {
    const { setup, house, kept, seating } = this;
    const hosting: LiveSetup = {
      ...setup,
      bots: seating.bySeat(setup.bots),
      moveTimeoutMs: house.moveTimeoutMs,
      namesFor: (viewer) => seating.namesFor(viewer),
      isPresent: (seat) => !kept.gone.some((player) => seating.seatsOf(player).includes(seat)),
      paceMs: () => house.paceMs * PACES[kept.pace],
      onChange: () => this.changed(),
      onFault: (summary, detail) => {
        house.warn(`${summary} in ${setup.game.name}: ${detail}`);
        this.stop(`${summary}, so this game is not counted. The server's terminal says why.`);
      },
    };
    this.live = new LiveGame(hosting, game);
    this.screens = kept.names.map((_, player) => new Screen(this.live, seating.seatsOf(player)));
  }

  private changed(): void {
    const { live, kept } = this;
    const result = live.ending;
    if (result !== null && kept.note === null && kept.awaited.length === 0) {
      kept.note = kept.order.practice
        ? "A position that is played again is not recorded."
        : this.house.save(live.played(this.seating.bySeat(kept.names)));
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
