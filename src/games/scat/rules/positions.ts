// Scat's positions: tracked from events, written in notation, and dealt out into states.
import type { Card } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { Mutable } from "../../../core/events.js";
import type { Move, Seat } from "../../../core/game.js";
import type { PositionFields } from "../../../core/position.js";
import type { Random } from "../../../core/random.js";
import type { Match } from "../../duel/rules/match.js";
import type { Memory } from "../../duel/rules/memory.js";
import { DuelPositions, type GameWithHands } from "../../duel/rules/positions.js";
import { Hand } from "./hand.js";
import { ScatHistory } from "./history.js";
import { scatLikelihood } from "./likelihood.js";
import { ScatMatchOdds } from "./match-odds.js";
import { readPosition, writePosition } from "./position-notation.js";
import { handValue, THIRTY_ONE } from "./scoring.js";
import type { ScatRules } from "./switches.js";
import type { ScatPosition, ScatView } from "./view.js";

/** Only a position that no game would reach leaves an opponent no hand but 31 so many times running. */
const MOST_TRIES = 100_000;

function putInOrder(cards: readonly Card[], into: Card[]): void {
  const lowest = Math.min(cards[0], cards[1], cards[2]);
  const highest = Math.max(cards[0], cards[1], cards[2]);
  into[0] = lowest;
  into[1] = cards[0] + cards[1] + cards[2] - lowest - highest;
  into[2] = highest;
}

export class ScatPositions extends DuelPositions<ScatPosition, ScatView, ScatRules> {
  private readonly matchOdds: ScatMatchOdds;
  private readonly hand = new Hand();

  constructor(game: GameWithHands, rules: ScatRules) {
    super(game, rules, scatLikelihood(rules));
    this.matchOdds = new ScatMatchOdds(rules);
  }

  override copy(position: ScatPosition): ScatPosition {
    return { ...super.copy(position), hand: [...position.hand] };
  }

  /** In an array that is reused. */
  legal({ mine, mustDiscard, drawn, took, stockSize, lastTurn }: ScatPosition): readonly Move[] {
    if (!mustDiscard) return this.hand.draws(stockSize, lastTurn);
    this.hand.deal(mine[0], mine[1], mine[2]);
    this.hand.add(drawn);
    return this.hand.discards(drawn, took);
  }

  read(fields: PositionFields): ScatPosition {
    return readPosition(fields, this.game.hands, this.rules);
  }

  write(position: ScatPosition): PositionFields {
    return writePosition(position, this.rules);
  }

  /** The round goes on, so no other hand is worth 31. */
  protected override dealTheirs(position: ScatPosition, random: Random): void {
    const { dealer, rules } = this;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      dealer.dealTheirs(position, random);
      if (position.opponents.every((seat) => handValue(dealer.hands[seat], rules) < THIRTY_ONE)) return;
    }
    throw new InputError("every unseen card would give an opponent 31, so the round is over.");
  }

  protected newHistory(): ScatHistory {
    return new ScatHistory(this.rules);
  }

  protected fill(position: Mutable<ScatPosition>, view: ScatView, { mine, others }: Memory): void {
    if (position.others.length !== others.length) position.others = others.map((cards) => [...cards]);
    putInOrder(mine, position.mine as Card[]);
    for (let other = 0; other < others.length; other++)
      putInOrder(others[other], position.others[other] as Card[]);
    position.theirs = position.others[0];
    position.hand = view.hand;
    position.mustDiscard = view.mustDiscard;
  }

  protected chanceOf(seat: Seat, totals: number[], { starter }: Match): number {
    const livesLeft = totals.map((losses) => Math.max(0, this.rules.lives - losses));
    return this.matchOdds.chanceOf(seat, livesLeft, starter);
  }
}
