// Golf's positions: tracked from events, written in notation, and dealt out into states.
import type { Mutable } from "../../../core/events.js";
import type { Move, Seat } from "../../../core/game.js";
import type { PositionFields } from "../../../core/position.js";
import type { Turn } from "../../duel/rules/history.js";
import type { Match } from "../../duel/rules/match.js";
import type { Memory } from "../../duel/rules/memory.js";
import { DuelPositions, type GameWithHands } from "../../duel/rules/positions.js";
import { GolfHistory } from "./history.js";
import { LegalMoves, stockCanBeDrawn } from "./legal-moves.js";
import { fourCardLikelihood } from "./likelihood.js";
import { GolfMatchOdds } from "./match-odds.js";
import { readPosition, writePosition } from "./position-notation.js";
import { GolfScorer } from "./scorer.js";
import type { GolfRules, Slots } from "./switches.js";
import { type GolfPosition, type GolfView, isHidden, openingFlipsLeft } from "./view.js";

const NO_TURNS: readonly Turn[] = [];

export class GolfPositions extends DuelPositions<GolfPosition, GolfView, GolfRules> {
  private readonly matchOdds: GolfMatchOdds;
  private readonly moves: LegalMoves;

  constructor(
    game: GameWithHands,
    private readonly slots: Slots,
    rules: GolfRules,
  ) {
    const likelihood = slots === 4 ? fourCardLikelihood(new GolfScorer(slots, rules)) : undefined;
    super(game, rules, likelihood);
    this.moves = new LegalMoves(slots, rules);
    this.matchOdds = new GolfMatchOdds(slots, rules);
  }

  /** In an array that is reused. */
  legal({ phase, mine, took, stockSize, discards, mayKnock }: GolfPosition): readonly Move[] {
    if (phase === "place") return this.moves.placings(took);
    if (phase === "flip")
      return this.moves.flips(mine.reduce((slots, card, slot) => slots | (+isHidden(card) << slot), 0));
    return this.moves.draws(stockCanBeDrawn(stockSize, discards.length), mayKnock);
  }

  read(fields: PositionFields): GolfPosition {
    return readPosition(fields, this.game.hands, this.rules);
  }

  write(position: GolfPosition): PositionFields {
    return writePosition(position, this.rules);
  }

  protected newHistory(): GolfHistory {
    return new GolfHistory(this.slots);
  }

  protected fill(position: Mutable<GolfPosition>, { phase }: GolfView, memory: Memory): void {
    position.mine = memory.mine;
    position.theirs = memory.theirs;
    position.others = memory.others;
    position.phase = phase;
    position.dropped = phase === "flip" && openingFlipsLeft(memory.mine) <= 0;
    // With six cards nobody has seen a face-down one, so how the round was played says nothing about them.
    if (this.slots === 6) position.turns = NO_TURNS;
  }

  protected chanceOf(seat: Seat, totals: number[], { rounds, starter }: Match): number {
    return this.matchOdds.chanceOf(seat, totals, this.rules.rounds - rounds + 1, starter);
  }
}
