// One round of Golf or Scat as a seat saw it.
import { type Card, NO_CARD } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Seat } from "../../../core/game.js";
import type { Sheet, Sight } from "../../../core/kit/scene.js";
import { everySeat } from "../../../core/seats.js";
import { listed, points, shortName } from "../../../core/wording.js";

/** A long match shows its empty lines only as they come near. */
const MOST_EMPTY_LINES = 9;
const TURN_OPENERS = ["stock", "take", "knock", "stand"];

type AnySight = Pick<Sight, "seat" | "names" | "history">;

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

  /** Every seat in the order of play, from the viewer's. */
  get seats(): Seat[] {
    const { seat, names } = this.sight;
    return everySeat(names.length).map((place) => (seat + place) % names.length);
  }

  /** Those of `seats` that were dealt cards. */
  get playing(): Seat[] {
    const out = this.earlier.flatMap((round) => round.actorsOf("out"));
    return this.seats.filter((seat) => !out.includes(seat));
  }

  /** Points or losses by seat, once the round is scored. A seat that was out has none. */
  get scores(): number[] | undefined {
    const scores: number[] = [];
    for (const { kind, actor, points } of this.events) if (kind === "score") scores[actor] = points;
    return scores.length === 0 ? undefined : scores;
  }

  get knocker(): Seat | undefined {
    return this.actorsOf("knock")[0];
  }

  get topDiscard(): Card {
    const last = this.events.findLast(({ kind }) => ["upcard", "discard", "put"].includes(kind));
    return (last?.kind === "put" ? last.replaced : last?.card) ?? NO_CARD;
  }

  /** The latest turn in a sentence. */
  get news(): string {
    const last = this.turns().at(-1);
    return last
      ? this.tell(last)
      : `Round ${this.number}: ${this.sight.names[this.events[0].actor]} to start.`;
  }

  /** With several opponents, their turns since the viewer's, but for the latest. */
  get earlierNews(): string[] {
    const turns = this.turns();
    const sinceMine = turns.slice(turns.findLastIndex(([first]) => first.mine) + 1);
    return sinceMine.slice(1 - this.seats.length, -1).map((turn) => this.tell(turn));
  }

  actorsOf(kind: string): Seat[] {
    return this.events.filter((event) => event.kind === kind).map(({ actor }) => actor);
  }

  total(seat: Seat): number {
    return [...this.earlier, this].reduce((sum, { scores }) => sum + (scores?.[seat] ?? 0), 0);
  }

  /** `length` is how many rounds the match has, if that is fixed. */
  sheet(totalLabel: string, length = 0): Sheet {
    const { seats } = this;
    const played = [...this.earlier, this];
    const lines = Math.max(this.number, Math.min(length, MOST_EMPTY_LINES));
    const rows = Array.from({ length: lines }, (_, line) => {
      const scores = seats.map((seat) => played[line]?.scores?.[seat]);
      const lowest = Math.min(...scores.filter((score) => score !== undefined));
      return {
        label: String(line + 1),
        current: line + 1 === this.number || undefined,
        cells: scores.map((score) => (score === undefined ? "" : points(score))),
        best: scores.filter((score) => score === lowest).length === 1 ? scores.indexOf(lowest) : undefined,
      };
    });
    return {
      title: "Score sheet",
      columns: ["Round", ...seats.map((seat) => this.sight.names[seat])],
      rows,
      totals: [totalLabel, ...seats.map((seat) => points(this.total(seat)))],
    };
  }

  private turns(): GameEvent[][] {
    const turns: GameEvent[][] = [];
    for (const deed of this.events.filter((event) => wordsFor(event) !== undefined)) {
      if (turns.at(-1)?.[0].actor !== deed.actor || TURN_OPENERS.includes(deed.kind)) turns.push([]);
      turns[turns.length - 1].push(deed);
    }
    return turns;
  }

  /** It never names a card that was drawn from the stock and kept. */
  private tell(turn: readonly GameEvent[]): string {
    return `${this.sight.names[turn[0].actor]} ${listed(turn.flatMap((deed) => wordsFor(deed) ?? []))}.`;
  }
}
