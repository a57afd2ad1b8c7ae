// Writes down a game as an app would, from what the engine tells each seat.
import { HIDDEN } from "../../src/core/cards.js";
import type { GameEvent } from "../../src/core/events.js";
import type { AnyGame, Move, Seat } from "../../src/core/game.js";
import { formatCard } from "../../src/core/notation.js";
import { Referee } from "../../src/core/referee.js";

export type Entry = Record<string, unknown>;
/** Whose hidden cards a match's log names. With `player`, a deal's `cards` are the player's. */
export type Sides = "both" | "bot" | "player";

export interface Played {
  readonly seed: number;
  readonly moves: readonly Move[];
  readonly seat: Seat;
}

function face(card: number): string | undefined {
  return card < 0 || card === HIDDEN ? undefined : formatCard(card);
}

/** Two seats are "bot" and "player". More go by number, from `offset` for the engine's first. */
function eventsOf(heard: GameEvent[][], seat: Seat, isScat: boolean, sides: Sides, offset: number): Entry[] {
  const seats = heard.length;
  const events: Entry[] = [];
  const bySeat = () => heard.map((): unknown[] => []);
  const listed = (hands: unknown[][]) => hands.map((_, number) => hands[(number - offset + seats) % seats]);
  let [dealt, faces, starter] = [bySeat(), bySeat(), 0];
  for (const [index, { kind, actor, slot, replaced }] of heard[seat].entries()) {
    const viewer = { both: Math.max(0, actor), bot: 1 - seat, player: seat }[sides];
    const card = face(heard[viewer][index].card);
    const by = seats > 2 ? (actor + offset) % seats : actor === seat ? "player" : "bot";
    const move = (text: unknown) =>
      events.push({ event: "move", by, move: text, card, replaced: face(replaced) });
    if (kind === "round") [starter, dealt, faces] = [actor, bySeat(), bySeat()];
    else if (kind === "peek") dealt[actor].push(card);
    else if (kind === "upcard") {
      const start = seats > 2 ? { starter: (starter + offset) % seats } : { botStarts: starter !== seat };
      const all = seats > 2 ? { hands: listed(dealt) } : { cards: dealt[1 - seat], player: dealt[seat] };
      events.push({
        event: "deal",
        ...start,
        ...(sides === "both" ? all : { cards: dealt[viewer] }),
        discard: card,
      });
    } else if (kind === "discard") move(isScat ? card : "drop");
    else if (kind === "put" || kind === "flip") move(kind + (slot + 1));
    else if (["stock", "take", "knock", "stand"].includes(kind)) move(kind);
    else if (kind === "score" && heard[seat][index - 1].kind !== "score")
      events.push({
        event: "end",
        ...(seats > 2
          ? { hands: listed(faces).map((hand) => (hand.length > 0 ? hand : null)) }
          : { bot: faces[1 - seat], player: faces[seat] }),
      });
    if (kind === "reveal" && slot < 0) faces[actor].push(card);
    else if (["reveal", "put", "flip"].includes(kind)) faces[actor][slot] = card;
  }
  return events;
}

export function logOf(
  game: AnyGame,
  rules: object,
  { seed, moves, seat }: Played,
  sides: Sides = "both",
): Entry {
  const referee = new Referee(game, rules);
  const { seats } = referee;
  const heard = Array.from({ length: seats }, (): GameEvent[] => []);
  referee.start(
    heard.map((list) => ({ observe: (event: GameEvent) => list.push({ ...event }) })),
    seed,
  );
  for (const move of moves) referee.play(move);
  const head = { game: game.name, player: "simulated", rules };
  if (seats > 1) {
    const offset = seed % 3;
    const events = eventsOf(heard, seat, game.name === "scat", sides, offset);
    return { ...head, ...(seats > 2 && { seat: (seat + offset) % seats }), events };
  }
  const seen = heard[0].filter(({ kind }) => kind === "reveal").map(({ card }) => formatCard(card));
  return { ...head, seen, moves: moves.map(game.formatMove) };
}
