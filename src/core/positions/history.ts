// Positions for a game that has no `positions` of its own. A position is written as the game so far. To sample it,
// the game is played again, and what the seat to move has not seen is dealt afresh.
import { type Card, HIDDEN } from "../cards.js";
import { InputError } from "../errors.js";
import type { EventLog } from "../events.js";
import type { AnyGame, GameState } from "../game.js";
import type { Positions } from "../position.js";
import { deriveSeed, Random } from "../random.js";
import type { Play } from "../transcript.js";
import { HistoryNotation } from "./history-notation.js";
import { PossibleDeals } from "./possible-deals.js";
import { type PastEvent, Retrace } from "./retrace.js";

/** What commands need of any game's positions. A `Cursor` gives those of a game in play. */
export type AnyPositions = Omit<Positions, "track">;

/** All that a bot may have of the game so far, which holds the hidden cards. */
export interface Redealer {
  /** Deals afresh what the seat to move has not seen. The state is reused. */
  sample(seed: number): GameState;
  /** The game that would have led to the last sample. It is known only in the first round. */
  past(): Play | undefined;
}

function tell(log: EventLog, { kind, actor, secret, slot, replaced, points }: PastEvent, card: Card): void {
  if (kind === "score") log.showScore(actor, points);
  else if (secret) log.showOnly(kind, actor, card, slot, replaced);
  else log.show(kind, actor, card, slot, replaced);
}

class HistoryPositions extends HistoryNotation implements AnyPositions {
  /** The game that would have led to the last sample. */
  behind: Play | undefined = undefined;
  private readonly deals = new PossibleDeals(this.past);

  copy(position: Play): Play {
    return { ...position, moves: [...position.moves] };
  }

  sample(position: Play, random: Random, into: GameState): void {
    this.past.reach(position);
    this.behind = this.deals.sample(random, into);
    into.events.clear();
    if (into.events.enabled) this.retell(into);
  }

  /** Tells the game so far as if the other seats had been shown the cards that now lie in their places. */
  private retell(sample: GameState): void {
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
  return game.positions?.(rules) ?? new HistoryPositions(new Retrace(game, rules));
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

/** A bot that knew the stream of a redeal could undo it, so the deal's seed, which it never gets, is mixed in. */
export function secretSeed(dealSeed: number, botSeed: number): number {
  return deriveSeed(dealSeed, deriveSeed(botSeed, 0) >>> 0);
}

/** Makes what a referee lends to a bot in place of a position, for each `history` that it is keeping. */
export function redealersFor(game: AnyGame, rules: object): (history: Play) => Redealer {
  const positions = new HistoryPositions(new Retrace(game, rules));
  const sample = game.create(rules);
  requireRedeal(game, sample);
  const random = new Random();
  return (history) => ({
    sample(seed) {
      random.reseed(secretSeed(history.seed, seed));
      sample.events.enabled = true;
      positions.sample(history, random, sample);
      return sample;
    },
    past() {
      const { behind } = positions;
      // The real seed would give the real deal away.
      return behind && { seed: 0, deal: behind.deal, moves: behind.moves };
    },
  });
}
