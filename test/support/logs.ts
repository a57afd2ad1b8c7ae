// Writes down a game as an app would, from what the engine tells each seat.
import { HIDDEN } from "../../src/core/cards.js";
import type { GameEvent } from "../../src/core/events.js";
import type { AnyGame, Move, Seat } from "../../src/core/game.js";
import { formatCard } from "../../src/core/notation.js";
import { Referee } from "../../src/core/referee.js";

export type Entry = Record<string, unknown>;
/** Whose hidden cards a two-player log names. With `player`, a deal's `cards` are the player's. */
export type Sides = "both" | "bot" | "player";

export interface Played {
  readonly seed: number;
  readonly moves: readonly Move[];
  readonly seat: Seat;
}

function face(card: number): string | undefined {
  return card < 0 || card === HIDDEN ? undefined : formatCard(card);
}

function eventsOf(heard: GameEvent[][], isScat: boolean, sides: Sides): Entry[] {
  const events: Entry[] = [];
  const faces = { bot: [] as unknown[], player: [] as unknown[] };
  let dealt = { bot: [] as unknown[], player: [] as unknown[] };
  let botStarts = false;
  for (const [index, { kind, mine, slot, replaced }] of heard[0].entries()) {
    const by = mine ? "player" : "bot";
    const [toPlayer, toBot] = heard.map((list) => face(list[index].card));
    const card = { both: toPlayer ?? toBot, bot: toBot, player: toPlayer }[sides];
    const move = (text: unknown) =>
      events.push({ event: "move", by, move: text, card, replaced: face(replaced) });
    if (kind === "round") [botStarts, dealt] = [!mine, { bot: [], player: [] }];
    else if (kind === "peek") dealt[by].push(card);
    else if (kind === "upcard") {
      const cards = sides === "player" ? dealt.player : dealt.bot;
      events.push({
        event: "deal",
        botStarts,
        cards,
        discard: card,
        ...(sides === "both" && { player: dealt.player }),
      });
    } else if (kind === "discard") move(isScat ? card : "drop");
    else if (kind === "put" || kind === "flip") move(kind + (slot + 1));
    else if (["stock", "take", "knock", "stand"].includes(kind)) move(kind);
    else if (kind === "score" && mine)
      events.push({ event: "end", bot: faces.bot.splice(0), player: faces.player.splice(0) });
    if (kind === "reveal" && slot < 0) faces[by].push(card);
    else if (["reveal", "put", "flip"].includes(kind)) faces[by][slot] = card;
  }
  return events;
}

export function logOf(
  game: AnyGame,
  rules: object,
  { seed, moves, seat }: Played,
  sides: Sides = "both",
): Entry {
  const heard: GameEvent[][] = [[], []];
  const [first, second] = heard.map((list) => ({ observe: (event: GameEvent) => list.push({ ...event }) }));
  const referee = new Referee(game, rules);
  referee.start([first, second], seed);
  for (const move of moves) referee.play(move);
  const head = { game: game.name, player: "simulated", rules };
  if (game.seats === 2)
    return {
      ...head,
      events: eventsOf(seat === 0 ? heard : heard.toReversed(), game.name === "scat", sides),
    };
  const seen = heard[0].filter(({ kind }) => kind === "reveal").map(({ card }) => formatCard(card));
  return { ...head, seen, moves: moves.map(game.formatMove) };
}
