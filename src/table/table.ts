// A table: who sits at it, what each is shown and may do now, and one game after another.
import { EventEmitter } from "node:events";
import { otherSeat, type Seat } from "../core/game.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import type { PlayedGame } from "../run/records.js";
import type { BotSpec } from "../run/spec.js";
import { LIMITS } from "./limits.js";
import { LiveGame } from "./live-game.js";
import { type Company, PACES, type Pace, type SeatState, type Stage } from "./protocol.js";
import { NOT_NOW, Refusal } from "./refusal.js";
import { inPublic, type Scene } from "./scene/types.js";
import type { Dealing } from "./scene/watched.js";

/** Players keep their number when a new game swaps the seats. */
export type Player = typeof HOST | typeof GUEST;
export const HOST = 0;
export const GUEST = 1;

/** What every table of a server shares. */
export interface House {
  readonly paceMs: number;
  readonly moveTimeoutMs: number;
  /** Returns a sentence that tells the players what became of the record. */
  save(game: PlayedGame): string;
  warn(message: string): void;
}

export interface TableSetup extends ResolvedGame {
  readonly company: Company["kind"];
  /** By player. */
  readonly names: readonly string[];
  readonly bot?: BotSpec;
  readonly adviser: BotSpec;
  /** Deals the table's games, which are counted from 0. */
  deal(gameNumber: number): Dealing & { readonly botSeed: number; readonly label?: string };
}

export type TableState = Omit<SeatState, "invitation" | "sharedOrigin">;

const PRESETS_PATH = /^.*\.json#/;

/** The score sheet and the records tell players apart by name. */
function distinct(names: readonly string[]): readonly string[] {
  return names[GUEST] === names[HOST] ? [names[HOST], `${names[GUEST]} 2`] : names;
}

export class Table {
  /** Emits `change`. */
  readonly changes = new EventEmitter().setMaxListeners(LIMITS.connections);
  version = 0;
  stopped = false;
  private live!: LiveGame;
  private dealLabel: string | null = null;
  private gameNumber = -1;
  private names: readonly string[];
  private readonly steps = [0, 0];
  private awaitsGuest: boolean;
  /** On a shared device, the seat whose player has it, once they have said so. */
  private holder: Seat | null = null;
  private readonly wantRematch = new Set<Player>();
  private note: string | null = null;
  private pace: Pace = "normal";

  constructor(
    private readonly setup: TableSetup,
    private readonly house: House,
  ) {
    this.names = distinct(setup.names);
    this.awaitsGuest = setup.company === "invite";
    this.dealNext();
    this.changed();
  }

  get finished(): boolean {
    return this.stopped || this.live.state.over;
  }

  stateFor(player: Player): TableState {
    const { game, spec, company } = this.setup;
    const { live } = this;
    const seat = this.viewingSeat(player);
    const stage = this.stageOf(player);
    return {
      version: this.version,
      step: this.steps[player],
      game: game.name,
      title: game.title,
      rules: spec.rules,
      company,
      names: this.namesBySeat(this.shownNames()),
      seat,
      stage,
      scene: this.sceneAt(stage, seat),
      legal: stage === "move" ? live.referee.legalNames() : [],
      hint: stage === "move" ? live.hint : null,
      pace: this.pace,
      dealLabel: this.dealLabel,
      result: stage === "look" ? null : live.result,
      note: this.note,
    };
  }

  seatGuest(name: string): void {
    this.names = distinct([this.names[HOST], name]);
    this.awaitsGuest = false;
    this.changed();
  }

  move(player: Player, step: number, text: string): void {
    this.require(player, step, ["move"]);
    this.live.play(this.live.referee.parseMove(text));
    this.steps[player]++;
    this.changed();
  }

  /** The player has taken the device, has seen enough, or wants another game. */
  proceed(player: Player, step: number): void {
    const stage = this.require(player, step, ["handover", "look", "over"]);
    const seat = this.viewingSeat(player);
    if (stage === "handover") this.holder = seat;
    else if (stage === "over") this.askForRematch(player);
    else if (this.showdownIsShared) {
      for (const each of this.live.people) this.live.stills(each).shift();
      this.holder = null;
    } else this.live.stills(seat).shift();
    this.steps[player]++;
    this.changed();
  }

  async hint(player: Player, step: number): Promise<void> {
    this.require(player, step, ["move"]);
    await this.live.advise();
    this.changed();
  }

  setPace(pace: Pace): void {
    this.pace = pace;
    this.changed();
  }

  leave(player: Player): void {
    this.stop(`${this.names[player]} left the table.`);
  }

  stop(reason: string): void {
    if (this.stopped) return;
    this.stopped = true;
    this.note = reason;
    this.live.close();
    this.changed();
  }

  private get showdownIsShared(): boolean {
    const still = this.live.stills(0).at(0);
    return this.setup.company === "device" && still?.kind !== "scoundrel" && still?.moment === "showdown";
  }

  private seatOf(player: Player): Seat {
    return (player + this.gameNumber) % this.setup.game.seats;
  }

  /** A name plate has no room for the path before a level's name. Records keep it. */
  private shownNames(): readonly string[] {
    if (this.setup.company !== "bot") return this.names;
    return distinct([this.names[HOST], this.names[GUEST].replace(PRESETS_PATH, "")]);
  }

  private namesBySeat(names: readonly string[] = this.names): string[] {
    return this.seatOf(HOST) === 0 ? [...names] : names.toReversed();
  }

  /** A shared device shows the seat that is needed next. The starter peeks last, which saves a hand-over. */
  private viewingSeat(player: Player): Seat {
    if (this.setup.company !== "device") return this.seatOf(player);
    const { seat, over } = this.live.state;
    if (over || this.showdownIsShared) return this.holder ?? seat;
    return this.live.stills(otherSeat(seat)).length > 0 ? otherSeat(seat) : seat;
  }

  private stageOf(player: Player): Stage {
    const { live } = this;
    const seat = this.viewingSeat(player);
    if (this.stopped) return "stopped";
    if (this.awaitsGuest) return "invite";
    const isPrivate = this.setup.company === "device" && !live.state.over && !this.showdownIsShared;
    if (isPrivate && seat !== this.holder) return "handover";
    if (live.stills(seat).length > 0) return "look";
    if (live.state.over) return this.wantRematch.has(player) ? "wait" : "over";
    return live.state.seat === seat && !live.paused ? "move" : "wait";
  }

  private sceneAt(stage: Stage, seat: Seat): Scene | null {
    if (this.awaitsGuest) return null;
    const scene = this.live.stills(seat).at(0) ?? this.live.scene(seat);
    return stage === "handover" || stage === "stopped" ? inPublic(scene) : scene;
  }

  private require(player: Player, step: number, allowed: readonly Stage[]): Stage {
    const stage = this.stageOf(player);
    if (!allowed.includes(stage)) {
      throw new Refusal(NOT_NOW, stage === "wait" ? "It is not your turn." : "That cannot be done now.");
    }
    if (step !== this.steps[player]) throw new Refusal(NOT_NOW, "The table has moved on since then.");
    return stage;
  }

  private askForRematch(player: Player): void {
    const mustWait = this.setup.company === "invite" && this.wantRematch.size === 0;
    if (mustWait) this.wantRematch.add(player);
    else this.dealNext();
  }

  private dealNext(): void {
    const { game, spec, bot, adviser, deal } = this.setup;
    const { label = null, botSeed, ...dealing } = deal(this.gameNumber + 1);
    this.gameNumber++;
    this.dealLabel = label;
    this.holder = this.note = null;
    this.wantRematch.clear();
    this.live = new LiveGame({
      game,
      spec,
      dealing,
      botSeed,
      adviser,
      opponent: bot && { bot, seat: this.seatOf(GUEST) },
      moveTimeoutMs: this.house.moveTimeoutMs,
      paceMs: () => this.house.paceMs * PACES[this.pace],
      warn: this.house.warn,
      onChange: () => this.changed(),
      onFault: (summary, detail) => {
        this.house.warn(`${summary} in ${game.name}: ${detail}`);
        this.stop(`${summary}, so this game is not counted. The server's terminal says why.`);
      },
    });
  }

  private changed(): void {
    const { live } = this;
    if (live.state.over && this.note === null && !this.awaitsGuest) {
      this.note = this.house.save(live.played(this.namesBySeat()));
      live.close();
    }
    this.version++;
    this.changes.emit("change");
    void live.prompt();
  }
}
