// The search of the expert for any game. A *line* is a seat's own moves, tried on a redealt copy, up to the next thing
// that it cannot foresee: another seat's move, or a new card. That card is left out of the inputs, so the position at
// the end of a line holds no luck, and one redeal serves.
import { CARD_CODES, HIDDEN } from "../../core/cards.js";
import { blankEvent, type GameEvent, type Mutable } from "../../core/events.js";
import { type AnyGame, type GameState, MOVE_CODES, type Move, type Seat } from "../../core/game.js";
import type { Random } from "../../core/random.js";
import { MOST_SEATS, seatsOf, winShare } from "../../core/seats.js";
import type { SettingValues } from "../../core/settings.js";
import type { Kernel } from "../network/kernel.js";
import { chanceOf } from "../network/log-odds.js";
import { MOST_INPUTS, ZERO_SLOT } from "../network/memory.js";
import { countCards, Encoder, type Fields, fieldsOf } from "./encoder.js";
import { type EventKinds, FACES, isFace, Sightings } from "./sightings.js";
import { InputList, type Vocabulary } from "./vocabulary.js";

/** Beside the fields of the view: the events and whose move it is. */
export const EVENTS = "#events";

/** What a survey found out about a game's luck. */
export type Luck = {
  /** The fields that luck changes even with new cards left out. The network is told them as they were a move ago. */
  readonly fields: readonly string[];
  /** Whether luck can decide if a move ends the game, or who then wins. If so the network rates endings too. */
  readonly endings: boolean;
  /** Whether luck can strike with no new card, as a die does. If so a line is one move. */
  readonly unannounced: boolean;
};

/** How a game is told to its network. */
export interface Reading {
  readonly vocabulary: Vocabulary;
  readonly kinds: EventKinds;
  readonly anchors: readonly string[];
  readonly luck: Luck;
}

/** The best way on from a position. */
export interface Line {
  readonly chance: number;
  /** Whether no network was asked. */
  readonly exact: boolean;
  /** Of a game that the line wins, made so that higher is better. */
  readonly score?: number;
  readonly move?: Move;
  readonly rest?: Line;
}

/** A position is rated as it stands once the moves that led to it had about this many alternatives. */
const BREADTH = 100;
const LONGEST_LINE = 12;
const REDEALS = 400;
/** Engines keep a key of this many bits without allocating. */
const SMALL_INTEGER = 0x3fff_ffff;

/** A position along a line. */
export class Step {
  fields: Fields = {};
  /** The cards in view. */
  readonly known = new Uint8Array(CARD_CODES);
  readonly moves = new Uint8Array(MOVE_CODES);
  /** Whether the move that led here met something that the seat could not foresee. */
  isSurprise = false;

  constructor(
    readonly state: GameState,
    readonly sightings: Sightings,
  ) {}
}

function isBetter(line: Line, best: Line): boolean {
  return line.chance === best.chance
    ? (line.score ?? -Infinity) > (best.score ?? -Infinity)
    : line.chance > best.chance;
}

export function bestLine(lines: readonly Line[]): Line {
  return lines.reduce((best, line) => (isBetter(line, best) ? line : best));
}

export class Lines {
  /** The inputs of the position that `advance` last reached. They lie in the kernel. */
  readonly list: InputList;
  /** How many moves it has tried. */
  tried = 0;
  /** The fields that it has had to cut short, for want of room among the inputs. */
  readonly cut = new Set<string>();
  readonly encoder: Encoder;
  private readonly steps: Step[] = [];
  private readonly seats: number;
  private readonly copies = new Uint8Array(FACES);
  private readonly changedRules: SettingValues;
  private readonly isLucky: boolean;
  private readonly event: Mutable<GameEvent> = blankEvent();
  private readonly rated = new Map<number, Line>();
  private seat: Seat = 0;

  constructor(
    private readonly game: AnyGame,
    private readonly rules: object,
    private readonly reading: Reading,
    private readonly kernel: Pick<Kernel, "inputs" | "evaluate">,
  ) {
    const { vocabulary, anchors, luck } = reading;
    for (const card of game.deck(rules)) this.copies[card]++;
    this.seats = seatsOf(game, rules);
    this.list = new InputList(kernel.inputs);
    this.encoder = new Encoder(vocabulary.root, this.list, this.copies, anchors);
    this.changedRules = Object.fromEntries(
      Object.entries(rules).filter(([key, value]) => value !== game.switches[key]?.default),
    );
    this.isLucky = luck.endings || luck.fields.length > 0;
  }

  newSightings(): Sightings {
    return new Sightings(this.reading.kinds, this.copies, this.seats);
  }

  /** The caller fills in the state and the sightings of step 0, and then calls `open`. */
  step(depth: number): Step {
    if (depth === this.steps.length) {
      this.steps.push(new Step(this.game.create(this.rules), this.newSightings()));
      this.steps[depth].state.events.enabled = true;
    }
    return this.steps[depth];
  }

  open(): void {
    const root = this.step(0);
    this.seat = root.state.seat;
    root.fields = this.describe(root.state);
    this.noteKnown(root);
    this.rated.clear();
  }

  /** For each legal move of the position that is open, the best line that starts with it. */
  search(): Line[] {
    return this.linesFrom(0, BREADTH);
  }

  /** Plays `move` from step `depth` into the next, lists the inputs of its view, and returns whether the line ends there. */
  advance(depth: number, move: Move): boolean {
    const { encoder } = this;
    const { luck } = this.reading;
    const [from, to] = [this.step(depth), this.step(depth + 1)];
    const { state } = to;
    this.tried++;
    state.copyFrom(from.state);
    state.events.clear();
    state.play(move);
    this.watch(from, to);
    to.fields = this.describe(state);
    encoder.begin(from.known);
    encoder.rules(this.changedRules);
    // Another seat's reply may hang on the move itself, and so may luck.
    if (this.isLucky || this.seats > 1) encoder.choice("move", move, MOVE_CODES);
    for (const key in to.fields) {
      const isLucky = this.isLucky && luck.fields.includes(key);
      encoder.field(key, (isLucky ? from : to).fields[key]);
      if (this.list.count === MOST_INPUTS) this.cut.add(key);
    }
    encoder.relations();
    to.isSurprise ||= encoder.metNewCard;
    const ends = state.over || to.isSurprise || state.seat !== this.seat || luck.unannounced;
    return ends;
  }

  encodeEvents({ state, sightings }: Step): void {
    const { seat, seats, encoder } = this;
    encoder.sightings(sightings);
    if (seats > 1) encoder.choice("next", (state.seat - seat + seats) % seats, MOST_SEATS);
  }

  /** The worth of the position that `advance` last reached, which is step `depth`. It lists the rest of its inputs. */
  rate(depth: number): Line {
    const { state } = this.step(depth);
    const { luck } = this.reading;
    if (!state.over || luck.endings) {
      if (this.isLucky && luck.fields.includes(EVENTS))
        this.encoder.sightings(this.step(depth - 1).sightings);
      else this.encodeEvents(this.step(depth));
      if (this.list.count === MOST_INPUTS) this.cut.add("the cards seen");
      return { chance: chanceOf(this.kernel.evaluate(ZERO_SLOT, this.list.count, 0)), exact: false };
    }
    const chance = winShare(state, this.seat, this.seats);
    const score = (this.game.better === "higher" ? 1 : -1) * state.score(this.seat);
    return { chance, exact: true, score: chance > 0 ? score : undefined };
  }

  /**
   * `line` of the open position, with its chance kept between what is surely won and what is surely lost at its first
   * move, over many redeals. A network is slow to learn that a move it seldom makes is fatal.
   */
  bounded(line: Line, random: Random): Line {
    const [{ state }, after] = [this.step(0), this.step(1)];
    let [won, open] = [0, 0];
    for (let redeal = 0; redeal < REDEALS; redeal++) {
      state.redeal(this.seat, random);
      this.advance(0, line.move as Move);
      // Redeals are fair to a new card, but not to cards that another seat has chosen to keep.
      if (after.state.over && (after.isSurprise || this.seats === 1))
        won += winShare(after.state, this.seat, this.seats);
      else open++;
    }
    return { ...line, chance: Math.max(won / REDEALS, Math.min((won + open) / REDEALS, line.chance)) };
  }

  private linesFrom(depth: number, breadth: number): Line[] {
    const { state, moves } = this.step(depth);
    const count = state.legalMoves(moves);
    const lines: Line[] = [];
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      const ends = this.advance(depth, move) || breadth < count || depth === LONGEST_LINE;
      const rest = this.bestFrom(depth + 1, ends ? 0 : breadth / count);
      lines.push({ chance: rest.chance, exact: rest.exact, score: rest.score, move, rest });
    }
    return lines;
  }

  /** Moves in another order often reach the same position, which is then rated once. With no breadth, as it stands. */
  private bestFrom(depth: number, breadth: number): Line {
    const step = this.step(depth);
    if (step.state.over || this.isLucky)
      return breadth === 0 ? this.rate(depth) : this.onwards(depth, breadth);
    const key = (this.list.digest() + step.sightings.digest + depth) & SMALL_INTEGER;
    let line = this.rated.get(key);
    if (line === undefined) {
      line = breadth === 0 ? this.rate(depth) : this.onwards(depth, breadth);
      this.rated.set(key, line);
    }
    return line;
  }

  private onwards(depth: number, breadth: number): Line {
    this.noteKnown(this.step(depth));
    const lines = this.linesFrom(depth, breadth);
    const best = bestLine(lines);
    return best.exact && best.chance < 1 && lines.some(({ exact }) => !exact)
      ? { ...best, exact: false }
      : best;
  }

  /** Tells the next step what the move showed, apart from new cards. */
  private watch(from: Step, to: Step): void {
    const { event, seat } = this;
    const { events } = to.state;
    to.sightings.copyFrom(from.sightings);
    to.isSurprise = false;
    for (let index = 0; index < events.count; index++) {
      events.read(index, seat, event);
      const isCardNew = isFace(event.card) && from.known[event.card] === 0;
      const isReplacedNew = isFace(event.replaced) && from.known[event.replaced] === 0;
      if (isCardNew) event.card = HIDDEN;
      if (isReplacedNew) event.replaced = HIDDEN;
      to.isSurprise ||= isCardNew || isReplacedNew;
      to.sightings.observe(event);
    }
  }

  private describe(state: GameState): Fields {
    const { game } = this;
    const view = state.view(this.seat);
    return fieldsOf(game.inputs === undefined ? game.describe(view) : game.inputs(view));
  }

  private noteKnown({ fields, known }: Step): void {
    known.fill(0);
    countCards(fields, known);
  }
}
