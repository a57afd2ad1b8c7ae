// One round of Golf or Scat as a seat saw it, and what the two games' scenes make of it alike.
import { type Card, NO_CARD } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import { type AnyGame, otherSeat, type Seat } from "../../../core/game.js";
import { type Area, FACE_DOWN, type Sheet, type Sight, type Spot } from "../../../core/kit/scene.js";
import { cardOrNull } from "../../../core/notation.js";
import { points, shortName } from "../../../core/wording.js";

/** A long match shows its empty lines only as they come near. */
const MOST_EMPTY_LINES = 9;
const TURN_OPENERS = ["stock", "take", "knock", "stand"];

export const PILES = "Piles";

type AnySight = Pick<Sight<AnyGame>, "seat" | "names" | "history">;

function wordsFor({ kind, card, slot, replaced }: GameEvent): string | undefined {
  if (kind === "stock") return "drew from the stock";
  if (kind === "take") return `took the ${shortName(card)}`;
  if (kind === "put") return `put it in slot ${slot + 1}, discarding the ${shortName(replaced)}`;
  if (kind === "discard") return `discarded the ${shortName(card)}`;
  if (kind === "flip") return `turned up the ${shortName(card)}`;
  if (kind === "knock") return "knocked";
  return kind === "stand" ? "stood" : undefined;
}

export class Round {
  /** Every round so far. */
  static all(sight: AnySight): Round[] {
    const rounds: Round[] = [];
    for (const [index, { events }] of sight.history.entries()) {
      for (const event of events) {
        if (event.kind === "round") rounds.push(new Round(sight, [...rounds]));
        const round = rounds[rounds.length - 1];
        round.events.push(event);
        if (index === sight.history.length - 1) round.latest.push(event);
      }
    }
    return rounds;
  }

  readonly events: GameEvent[] = [];
  /** Those of `events` that the last move brought. */
  readonly latest: GameEvent[] = [];

  private constructor(
    private readonly sight: AnySight,
    private readonly earlier: readonly Round[],
  ) {}

  get number(): number {
    return this.earlier.length + 1;
  }

  /** Points or losses by seat, once the round is scored. */
  get scores(): number[] | undefined {
    const last = this.events.slice(-2);
    return last[0]?.kind === "score" ? last.map((event) => event.points) : undefined;
  }

  get knocker(): Seat | undefined {
    const knock = this.events.find(({ kind }) => kind === "knock");
    return knock && this.seatOf(knock);
  }

  get topDiscard(): Card {
    const last = this.events.findLast(({ kind }) => ["upcard", "discard", "put"].includes(kind));
    return (last?.kind === "put" ? last.replaced : last?.card) ?? NO_CARD;
  }

  /** The latest turn in a sentence. It never names a card that was drawn from the stock and kept. */
  get news(): string {
    const deeds = this.events.filter((event) => wordsFor(event) !== undefined);
    const last = deeds.at(-1);
    if (last === undefined)
      return `Round ${this.number}: ${this.sight.names[this.seatOf(this.events[0])]} to start.`;
    const start = deeds.findLastIndex(({ kind, mine }) => mine !== last.mine || TURN_OPENERS.includes(kind));
    const turn = deeds.slice(deeds[start]?.mine === last.mine ? start : start + 1).map(wordsFor);
    const listed = turn.length === 1 ? turn[0] : `${turn.slice(0, -1).join(", ")} and ${turn.at(-1)}`;
    return `${this.sight.names[this.seatOf(last)]} ${listed}.`;
  }

  seatOf({ mine }: GameEvent): Seat {
    return mine ? this.sight.seat : otherSeat(this.sight.seat);
  }

  total(seat: Seat): number {
    return [...this.earlier, this].reduce((sum, { scores }) => sum + (scores?.[seat] ?? 0), 0);
  }

  /** `length` is how many rounds the match has, if that is fixed. */
  sheet(totalLabel: string, length = 0): Sheet {
    const seats = [this.sight.seat, otherSeat(this.sight.seat)];
    const played = [...this.earlier, this];
    const lines = Math.max(this.number, Math.min(length, MOST_EMPTY_LINES));
    const rows = Array.from({ length: lines }, (_, line) => {
      const [mine, theirs] = seats.map((seat) => played[line]?.scores?.[seat]);
      const row = { label: String(line + 1), current: line + 1 === this.number || undefined };
      if (mine === undefined || theirs === undefined) return { ...row, cells: ["", ""] };
      return {
        ...row,
        cells: [mine, theirs].map(points),
        best: mine === theirs ? undefined : Number(theirs < mine),
      };
    });
    return {
      title: "Score sheet",
      columns: ["Round", ...seats.map((seat) => this.sight.names[seat])],
      rows,
      totals: [totalLabel, ...seats.map((seat) => points(this.total(seat)))],
    };
  }
}

/** The stock and the discards. A round that is over no longer counts its stock. */
export function piles(
  stockSize: number | undefined,
  topDiscard: Card,
  discardMove: string,
  ...more: Spot[]
): Area {
  const stock: Spot = {
    name: "Stock",
    face: stockSize === 0 ? null : FACE_DOWN,
    piled: stockSize === undefined || stockSize > 1,
    caption: stockSize === undefined ? "Stock" : `Stock · ${stockSize}`,
    move: "stock",
    key: "S",
  };
  const discards: Spot = {
    name: "Discard",
    face: cardOrNull(topDiscard),
    caption: "Discard",
    move: discardMove,
    key: "D",
  };
  return { name: PILES, spots: [stock, discards, ...more] };
}
