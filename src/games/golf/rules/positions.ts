// Golf's positions: tracked from events, written in notation, and dealt out into states.
import type { Move, Seat } from "../../../core/game.js";
import type { PositionFields, Positions } from "../../../core/position.js";
import { Random } from "../../../core/random.js";
import { winShare } from "../../../core/seats.js";
import { Dealer, type Likelihood } from "../../duel/rules/dealer.js";
import { type Hands, type Memory, type MemoryContext, remember } from "../../duel/rules/memory.js";
import { Recap } from "../../duel/rules/recap.js";
import { copyPosition } from "../../duel/rules/tracker.js";
import { LegalMoves, stockCanBeDrawn } from "./legal-moves.js";
import { fourCardLikelihood } from "./likelihood.js";
import { GolfMatchOdds } from "./match-odds.js";
import { readPosition, writePosition } from "./position-notation.js";
import { GolfScorer } from "./scorer.js";
import type { GolfState } from "./state.js";
import { FIRST_NEAR_SLOT, type GolfRules, golfDeck, type Slots } from "./switches.js";
import { GolfTracker } from "./tracker.js";
import { type GolfPosition, type GolfView, isHidden } from "./view.js";

export class GolfPositions implements Positions<GolfPosition, GolfView, GolfState> {
  private readonly dealer: Dealer;
  private readonly recap: Recap;
  private readonly likelihood: Likelihood | undefined;
  private readonly matchOdds: GolfMatchOdds;
  private readonly moves: LegalMoves;

  constructor(
    private readonly game: MemoryContext["game"] & { readonly hands: Hands },
    private readonly slots: Slots,
    private readonly rules: GolfRules,
  ) {
    this.dealer = new Dealer(golfDeck(rules), slots, rules.players);
    this.recap = new Recap(game.hands, slots === 4 ? FIRST_NEAR_SLOT : slots, rules.players);
    this.likelihood = slots === 4 ? fourCardLikelihood(new GolfScorer(slots, rules)) : undefined;
    this.moves = new LegalMoves(slots, rules);
    this.matchOdds = new GolfMatchOdds(slots, rules);
  }

  /** Given a limited memory, which it then feeds, its positions hold only the cards that are recalled. */
  track(
    memory: Memory = remember({ game: this.game, rules: this.rules, random: new Random() }),
  ): GolfTracker {
    return new GolfTracker(memory, this.slots);
  }

  copy(position: GolfPosition): GolfPosition {
    return copyPosition(position);
  }

  sample(position: GolfPosition, random: Random, into: GolfState): void {
    this.dealer.dealTheirs(position, random);
    this.finishSample(position, random, into);
  }

  sampleLikely(position: GolfPosition, random: Random, into: GolfState): void {
    this.dealer.dealTheirs(position, random);
    if (this.likelihood !== undefined) this.dealer.favour(position, random, this.likelihood);
    this.finishSample(position, random, into);
  }

  /** In an array that is reused. */
  legal({ phase, mine, took, stockSize, discards, mayKnock }: GolfPosition): readonly Move[] {
    if (phase === "place") return this.moves.placings(took);
    if (phase === "flip") return this.moves.flips(mine, mine.filter(isHidden).length);
    return this.moves.draws(stockCanBeDrawn(stockSize, discards.length), mayKnock);
  }

  betweenRounds(state: GolfState, seat: Seat): number {
    if (state.over) return winShare(state, seat, state.players);
    const totals = state.layouts.map((_, each) => state.score(each));
    return this.matchOdds.chanceOf(seat, totals, this.rules.rounds - state.rounds + 1, state.starter);
  }

  read(fields: PositionFields): GolfPosition {
    return readPosition(fields, this.game.hands, this.rules);
  }

  write(position: GolfPosition): PositionFields {
    return writePosition(position, this.rules);
  }

  private finishSample(position: GolfPosition, random: Random, into: GolfState): void {
    const dealt = this.dealer.dealRest(position, random);
    into.resume(position, dealt, random.nextSeed());
    this.recap.tell(position, dealt, into);
  }
}
