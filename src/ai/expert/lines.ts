// The search of the expert for any game. It tries every line on a redealt copy. A new card is left out of the inputs,
// so the position at the end of a line holds no luck, and one redeal serves.
import { HIDDEN } from "../../core/cards.js";
import { blankEvent, type GameEvent, type Mutable } from "../../core/events.js";
import { type AnyGame, type GameState, MOVE_CODES, type Move, type Seat } from "../../core/game.js";
import type { Random } from "../../core/random.js";
import { MOST_SEATS, seatsOf, winShare } from "../../core/seats.js";
import type { SettingValues } from "../../core/settings.js";
import type { Kernel } from "../network/kernel.js";
import { chanceOf } from "../network/log-odds.js";
import { ZERO_SLOT } from "../network/memory.js";
import { Encoder } from "./encoder.js";
import { folded, Glance } from "./glance.js";
import { type End, isBetter, type Line, lineOf } from "./line.js";
import { type EventKinds, FACES, fateIn, isFace, type Sighting, Sightings } from "./sightings.js";
import { CARD_NAME, type Suits } from "./suits.js";
import { InputList, type Vocabulary } from "./vocabulary.js";

/** Beside the fields of the view: the events and whose move it is. */
export const EVENTS = "#events";

/** What a survey found out about a game's luck. */
export type Luck = {
  /** The fields that luck changes even with new cards left out. The network is told them as they were a move ago. */
  readonly fields: readonly string[];
  /** Whether luck can decide if a move ends the game, or who then wins. If so the network rates endings too. */
  readonly endings: boolean;
  /** Whether luck can strike with no new card, as a die does. If so a line ends at any move that is not plain. */
  readonly unannounced: boolean;
  /** If there are such fields: the moves that luck leaves alone, after which they are told as they are. */
  readonly plainMoves?: readonly Move[];
};

/** How a game is told to its network. */
export interface Reading {
  readonly vocabulary: Vocabulary;
  readonly kinds: EventKinds;
  readonly anchors: readonly string[];
  readonly suits: Suits;
  readonly luck: Luck;
}

/** A position is rated as it stands once the moves that led to it had about this many alternatives. */
const BREADTH = 100;
const LONGEST_LINE = 12;
/** A switch may be a limit, such as a target score, if its default is this large. */
const LEAST_LIMIT = 10;
const MOST_LIMITS = 2;
/** A loss with this score earns three quarters of the consolation, and one with minus this a quarter. */
const LARGE_SCORE = 30;
const FEWEST_REDEALS = 30;
const MOST_REDEALS = 200;
/** One face of a twenty-sided die escapes this many redeals once in 170 times. */
const PROOFS = 100;
/** Engines keep a key of this many bits without allocating. */
const SMALL_INTEGER = 0x3fff_ffff;

/** A position along a line. */
class Step {
  readonly glance = new Glance();
  readonly moves = new Uint8Array(MOVE_CODES);
  /** The move that led here, and whether it met something that the seat could not foresee. */
  move: Move = 0;
  isSurprise = false;
  /** The first `count` are what that move showed. */
  readonly sightings: Sighting[] = [];
  count = 0;
  /** Of all that the line has shown. Only the order of a queue changes it. */
  digest = 0;

  constructor(
    readonly state: GameState,
    private readonly kinds: EventKinds,
  ) {
    state.events.enabled = true;
  }

  see(sighting: Sighting): void {
    this.sightings[this.count++] = sighting;
    const before = this.kinds.isQueued[fateIn(sighting)] ? this.digest : 0;
    this.digest = (this.digest + folded(folded(before, sighting), 0)) | 0;
  }
}

const LOST: Line = { chance: 0, exact: true };

export class Lines {
  /** The inputs of the position that was last rated. They lie in the kernel. */
  readonly list: InputList;
  /** How many moves it has tried, and how many positions it has rated. */
  tried = 0;
  rated = 0;
  /** For training: the most that a loss is worth, if its score is high. */
  consolation = 0;
  /** Whether any position of the game can be foreseen. */
  readonly mayForesee: boolean;
  private readonly encoder: Encoder;
  private readonly steps: Step[] = [];
  private readonly seats: number;
  private readonly copies = new Uint8Array(FACES);
  private readonly changedRules: SettingValues;
  private readonly isLucky: boolean;
  /** By move. */
  private readonly isPlain = new Uint8Array(MOVE_CODES);
  private readonly event: Mutable<GameEvent> = blankEvent();
  private readonly met = new Map<number, Line>();
  /** What the seat recalls at step 0, and at the end of a line. */
  recalled: Sightings;
  private readonly foreseen: Sightings;
  private seat: Seat = 0;
  private onEnd: ((depth: number, line: Line) => void) | undefined;
  private readonly moveNames: string[] = [];

  constructor(
    private readonly game: AnyGame,
    private readonly rules: object,
    private readonly reading: Reading,
    private readonly kernel: Pick<Kernel, "inputs" | "evaluate">,
  ) {
    const { vocabulary, anchors, suits, luck } = reading;
    for (const card of game.deck(rules)) this.copies[card]++;
    this.seats = seatsOf(game, rules);
    this.list = new InputList(kernel.inputs);
    // A search sees for itself where a limit lies, unless luck decides whether it is passed.
    const limits = Object.entries(game.switches).flatMap(([key, { kind, default: usual }]) =>
      luck.endings && kind === "integer" && Number(usual) >= LEAST_LIMIT
        ? [Number(Object(rules)[key]) || 0]
        : [],
    );
    this.encoder = new Encoder(
      vocabulary.root,
      this.list,
      this.copies,
      anchors,
      suits,
      limits.slice(0, MOST_LIMITS),
    );
    this.changedRules = Object.fromEntries(
      Object.entries(rules).filter(([key, value]) => value !== game.switches[key]?.default),
    );
    this.isLucky = luck.endings || luck.fields.length > 0;
    for (const move of luck.plainMoves ?? []) this.isPlain[move] = 1;
    this.mayForesee = this.seats === 1 && !this.isLucky && reading.kinds.isQueued.includes(1);
    this.recalled = this.newSightings();
    this.foreseen = this.newSightings();
  }

  newSightings(): Sightings {
    return new Sightings(this.reading.kinds, this.copies, this.seats);
  }

  newState(): GameState {
    return this.game.create(this.rules);
  }

  /** Whether the open position may have no luck left. */
  get isForeseen(): boolean {
    return this.mayForesee && this.recalled.isAllQueued;
  }

  /** The caller fills in the state of step 0, and then calls `open`. */
  step(depth: number): Step {
    if (depth === this.steps.length) this.steps.push(new Step(this.newState(), this.reading.kinds));
    return this.steps[depth];
  }

  /** `shown` is the digest of the lines that led here, if it is the end of some. */
  open(recalled: Sightings, shown = 0): void {
    const root = this.step(0);
    root.digest = shown;
    this.seat = root.state.seat;
    this.recalled = recalled;
    this.look(root);
  }

  /** For each legal move of the position that is open, or the `only` one, the best line that starts with it. */
  search(only?: Move): Line[] {
    const { state, moves } = this.step(0);
    const count = state.legalMoves(moves);
    const lines: Line[] = [];
    if (this.met.size > 0) this.met.clear();
    for (let index = 0; index < count; index++)
      if (only === undefined || only === moves[index])
        lines.push(lineOf(moves[index], this.bestAfter(0, moves[index], BREADTH / count)));
    return lines;
  }

  /** The ends of all lines from the open position, which the moves `before` led to. */
  ends(before: readonly Move[], only?: Move): End[] {
    const ends: End[] = [];
    this.onEnd = (depth, { chance, exact, score }) => {
      const moves = [...before];
      for (let step = 1; step <= depth; step++) moves.push(this.steps[step].move);
      const { glance, digest } = this.steps[depth];
      ends.push({ chance, exact, score, moves, view: glance.digest, shown: digest });
    };
    this.search(only);
    this.onEnd = undefined;
    return ends;
  }

  /** Plays `move` from step `depth` into the next, and returns whether the line ends there. */
  advance(depth: number, move: Move): boolean {
    const from = this.step(depth);
    const to = this.step(depth + 1);
    const { state } = to;
    this.tried++;
    state.copyFrom(from.state);
    state.events.clear();
    state.play(move);
    to.move = move;
    this.look(to);
    this.watch(from, to);
    const mayBeStruck = this.reading.luck.unannounced && !this.isPlain[move];
    return state.over || to.isSurprise || state.seat !== this.seat || mayBeStruck;
  }

  /** Plays a line of the open position again, and returns the depth at which it ends. */
  follow({ move, rest }: Line, depth = 0): number {
    const ends = this.advance(depth, move as Move);
    const { state, moves } = this.step(depth + 1);
    // The rest may have been found in a position that only looks the same.
    const goesOn = !ends && moves.subarray(0, state.legalMoves(moves)).includes(rest?.move as Move);
    return goesOn ? this.follow(rest as Line, depth + 1) : depth + 1;
  }

  /** The worth of step `depth`, which `advance` last reached. */
  rate(depth: number): Line {
    const { state } = this.step(depth);
    this.rated++;
    if (!state.over || this.reading.luck.endings)
      return { chance: chanceOf(this.kernel.evaluate(ZERO_SLOT, this.encode(depth), 0)), exact: false };
    const chance = winShare(state, this.seat, this.seats);
    if (chance === 0 && this.consolation === 0) return LOST;
    const score = (this.game.better === "higher" ? 1 : -1) * state.score(this.seat);
    return { chance, exact: true, score };
  }

  /** What a line teaches. A search does not see the consolation, or it could settle for dying at once and never learn. */
  consoled({ chance, score }: Line): number {
    if (chance > 0 || score === undefined) return chance;
    return (this.consolation * (1 + score / (Math.abs(score) + LARGE_SCORE))) / 2;
  }

  /** Lists the inputs of step `depth`, or only those of one field, and returns how many. */
  encode(depth: number, only?: string): number {
    const { encoder, isLucky, seat, seats, foreseen } = this;
    const before = this.step(depth - 1).glance;
    const { glance, move, state } = this.step(depth);
    const lucky = this.reading.luck.fields;
    const isPending = lucky.length > 0 && !this.isPlain[move];
    encoder.begin(before.shown);
    encoder.rules(this.changedRules);
    // Another seat's reply may hang on the move itself, and so may luck.
    if (isLucky || seats > 1) encoder.move(this.nameOf(move));
    if (isLucky) encoder.spentCards(before, glance);
    if (isPending) encoder.choice("pending", 0, 1);
    const { fields } = glance;
    for (const key in fields) {
      if (only === undefined || key === only)
        encoder.field(key, isPending && lucky.includes(key) ? before.fields[key] : fields[key]);
    }
    if (only !== undefined && only !== EVENTS) return this.list.close();
    const isUnknown = isPending && lucky.includes(EVENTS);
    foreseen.copyFrom(this.recalled);
    for (let step = 1; step <= depth - +isUnknown; step++) {
      const { sightings, count } = this.steps[step];
      for (let index = 0; index < count; index++) foreseen.see(sightings[index]);
    }
    encoder.sightings(foreseen, glance.shown);
    if (seats > 1 && !isUnknown) encoder.choice("next", (state.seat - seat + seats) % seats, MOST_SEATS);
    return this.list.close();
  }

  /** `chance`, of `move` in the open position, kept between what that move at once wins and loses over many redeals. */
  bounded(move: Move, chance: number, random: Random): number {
    const [{ state }, after] = [this.step(0), this.step(1)];
    let [won, open] = [0, 0];
    for (let redeals = 1; ; redeals++) {
      state.redeal(this.seat, random);
      this.advance(0, move);
      // Redeals are fair to a new card, but not to cards that another seat has chosen to keep.
      if (after.state.over && (after.isSurprise || this.seats === 1))
        won += winShare(after.state, this.seat, this.seats);
      else open++;
      const kept = Math.max(won / redeals, Math.min((won + open) / redeals, chance));
      if (redeals === MOST_REDEALS || (redeals >= FEWEST_REDEALS && kept === chance)) return kept;
    }
  }

  /**
   * Whether `moves` from the open position end the game with this `chance` on every one of many redeals. A search tries one,
   * and a survey may have missed luck that strikes seldom or late.
   */
  isSure(moves: readonly Move[], chance: number, random: Random): boolean {
    const { state, moves: legal } = this.step(1);
    for (let redeals = 0; redeals < PROOFS; redeals++) {
      state.copyFrom(this.step(0).state);
      state.redeal(this.seat, random);
      for (const move of moves) {
        if (state.over) break;
        if (!legal.subarray(0, state.legalMoves(legal)).includes(move)) return false;
        state.events.clear();
        state.play(move);
      }
      if (!state.over || winShare(state, this.seat, this.seats) !== chance) return false;
    }
    return true;
  }

  /** The best way on after `move` from step `depth`. Moves in another order often reach the same position, which is rated once. */
  private bestAfter(depth: number, move: Move, breadth: number): Line {
    const ends = this.advance(depth, move) || breadth < 1 || depth === LONGEST_LINE;
    const { state, glance, digest } = this.steps[depth + 1];
    if (depth === 0 || state.over || this.isLucky)
      return ends ? this.endAt(depth + 1) : this.bestFrom(depth + 1, breadth);
    const key =
      folded(folded(glance.digest, digest), this.seats > 1 ? move + (depth << 8) : depth) & SMALL_INTEGER;
    let line = this.met.get(key);
    if (line === undefined) {
      line = ends ? this.endAt(depth + 1) : this.bestFrom(depth + 1, breadth);
      this.met.set(key, line);
    }
    return line;
  }

  private endAt(depth: number): Line {
    const line = this.rate(depth);
    this.onEnd?.(depth, line);
    return line;
  }

  private bestFrom(depth: number, breadth: number): Line {
    const { state, moves } = this.steps[depth];
    const count = state.legalMoves(moves);
    let best = LOST;
    let move = moves[0];
    let isExact = true;
    for (let index = 0; index < count; index++) {
      const rest = this.bestAfter(depth, moves[index], breadth / count);
      isExact &&= rest.exact;
      if (index > 0 && !isBetter(rest, best)) continue;
      best = rest;
      move = moves[index];
    }
    return lineOf(move, best, isExact || (best.exact && best.chance === 1));
  }

  /** Without its cards, which the view and the events tell better. */
  private nameOf(move: Move): string {
    this.moveNames[move] ??= this.game.formatMove(move).replace(CARD_NAME, "");
    return this.moveNames[move];
  }

  private look({ state, glance }: Step): void {
    const { game } = this;
    const view = state.view(this.seat);
    glance.take(game.inputs === undefined ? game.describe(view) : game.inputs(view));
  }

  /** Tells the next step what the move showed, apart from new cards. */
  private watch(from: Step, to: Step): void {
    const { event } = this;
    const known = from.glance.shown;
    const { events } = to.state;
    const { cards, count, shown } = to.glance;
    to.count = 0;
    to.digest = from.digest;
    to.isSurprise = false;
    for (let index = 0; index < count; index++) {
      const card = cards[index];
      if (card !== HIDDEN && known[card] < Math.min(shown[card], this.copies[card] || 1))
        to.isSurprise = true;
    }
    for (let index = 0; index < events.count; index++) {
      events.read(index, this.seat, event);
      const isCardNew = isFace(event.card) && known[event.card] === 0;
      const isReplacedNew = isFace(event.replaced) && known[event.replaced] === 0;
      if (isCardNew) event.card = HIDDEN;
      if (isReplacedNew) event.replaced = HIDDEN;
      to.isSurprise ||= isCardNew || isReplacedNew;
      this.reading.kinds.tell(event, this.seats, to);
    }
  }
}
