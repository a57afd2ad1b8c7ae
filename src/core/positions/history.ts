// Positions for a game that has no `positions` of its own. A position is written as the game so far. To sample it,
// the game is played again, and what the seat to move has not seen is dealt afresh.
import { type Card, HIDDEN } from "../cards.js";
import { InputError } from "../errors.js";
import type { EventLog } from "../events.js";
import type { AnyGame, GameState } from "../game.js";
import type { Positions } from "../position.js";
import type { Random } from "../random.js";
import type { Play } from "../transcript.js";
import { HistoryNotation } from "./history-notation.js";
import { PossibleDeals } from "./possible-deals.js";
import type { PastEvent } from "./retrace.js";

/** What commands need of any game's positions. A `Cursor` gives those of a game in play. */
export type AnyPositions = Omit<Positions, "track">;

function tell(log: EventLog, { kind, actor, secret, slot, replaced, points }: PastEvent, card: Card): void {
  if (kind === "score") log.showScore(actor, points);
  else if (secret) log.showOnly(kind, actor, card, slot, replaced);
  else log.show(kind, actor, card, slot, replaced);
}

export class HistoryPositions extends HistoryNotation implements AnyPositions {
  private readonly deals = new PossibleDeals(this.past);

  copy(position: Play): Play {
    return { ...position, moves: [...position.moves] };
  }

  sample(position: Play, random: Random, into: GameState): void {
    this.redeal(position, random, into);
    this.retell(into);
  }

  /** As `sample`, without the events. Returns the game that would have led there, if that is known. */
  redeal(position: Play, random: Random, into: GameState): Play | undefined {
    this.past.reach(position);
    return this.deals.sample(random, into);
  }

  /** Tells the game so far as if the other seats had been shown the cards that now lie in their places. */
  retell(sample: GameState): void {
    sample.events.clear();
    if (!sample.events.enabled) return;
    const { past } = this;
    let sampled: Card[] | undefined;
    for (const event of past.events) {
      let { card } = event;
      if (past.isHidden(event)) {
        sampled ??= sample.allCards();
        card = (event.round === past.actual.rounds ? sampled[past.cards.indexOf(card)] : undefined) ?? HIDDEN;
      }
      tell(sample.events, event, card);
    }
  }
}

/** The positions of any game: its own, or else histories. */
export function positionsOf(game: AnyGame, rules: object): AnyPositions {
  return game.positions?.(rules) ?? new HistoryPositions(game, rules);
}

const REDEALING = ["startFrom", "copyFrom", "redeal", "allCards"] as const;

/** A game in plain JavaScript may leave out the part of the contract that ordinary play does not use. */
export function canRedeal(state: GameState): boolean {
  return REDEALING.every((name) => name in state);
}

export function requireRedeal(game: AnyGame, state: GameState): void {
  if (!canRedeal(state))
    throw new InputError(`to look ahead in ${game.name}, its state needs ${REDEALING.join(", ")}.`);
}
