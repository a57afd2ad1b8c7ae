// Scat's positions: tracked from events, written in notation, and dealt out into states.
import { standardDeck } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { Move, Seat } from "../../../core/game.js";
import type { PositionFields, Positions } from "../../../core/position.js";
import { Random } from "../../../core/random.js";
import { winShare } from "../../../core/seats.js";
import { Dealer, type Likelihood } from "../../duel/rules/dealer.js";
import { type Hands, type Memory, type MemoryContext, remember } from "../../duel/rules/memory.js";
import { Recap } from "../../duel/rules/recap.js";
import { copyPosition } from "../../duel/rules/tracker.js";
import { Hand } from "./hand.js";
import { scatLikelihood } from "./likelihood.js";
import { ScatMatchOdds } from "./match-odds.js";
import { readPosition, writePosition } from "./position-notation.js";
import { HAND_SIZE, handValue, THIRTY_ONE } from "./scoring.js";
import type { ScatState } from "./state.js";
import type { ScatRules } from "./switches.js";
import { ScatTracker } from "./tracker.js";
import type { ScatPosition, ScatView } from "./view.js";

/** Only a position that no game would reach leaves an opponent no hand but 31 so many times running. */
const MOST_TRIES = 100_000;

export class ScatPositions implements Positions<ScatPosition, ScatView, ScatState> {
  private readonly dealer: Dealer;
  private readonly recap: Recap;
  private readonly likelihood: Likelihood;
  private readonly matchOdds: ScatMatchOdds;
  private readonly hand = new Hand();

  constructor(
    private readonly game: MemoryContext["game"] & { readonly hands: Hands },
    private readonly rules: ScatRules,
  ) {
    this.dealer = new Dealer(standardDeck(), HAND_SIZE, rules.players);
    this.recap = new Recap(game.hands, 0, rules.players);
    this.likelihood = scatLikelihood(rules);
    this.matchOdds = new ScatMatchOdds(rules);
  }

  /** Given a limited memory, which it then feeds, its positions hold only the cards that are recalled. */
  track(
    memory: Memory = remember({ game: this.game, rules: this.rules, random: new Random() }),
  ): ScatTracker {
    return new ScatTracker(memory, this.rules);
  }

  copy(position: ScatPosition): ScatPosition {
    return { ...copyPosition(position), hand: [...position.hand] };
  }

  sample(position: ScatPosition, random: Random, into: ScatState): void {
    this.dealTheirs(position, random);
    this.finishSample(position, random, into);
  }

  sampleLikely(position: ScatPosition, random: Random, into: ScatState): void {
    this.dealTheirs(position, random);
    this.dealer.favour(position, random, this.likelihood);
    this.finishSample(position, random, into);
  }

  /** In an array that is reused. */
  legal({ mine, mustDiscard, drawn, took, stockSize, lastTurn }: ScatPosition): readonly Move[] {
    if (!mustDiscard) return this.hand.draws(stockSize, lastTurn);
    this.hand.deal(mine[0], mine[1], mine[2]);
    this.hand.add(drawn);
    return this.hand.discards(drawn, took);
  }

  betweenRounds(state: ScatState, seat: Seat): number {
    if (state.over) return winShare(state, seat, state.players);
    const livesLeft = state.hands.map((_, each) => Math.max(0, this.rules.lives - state.score(each)));
    return this.matchOdds.chanceOf(seat, livesLeft, state.starter);
  }

  read(fields: PositionFields): ScatPosition {
    return readPosition(fields, this.game.hands, this.rules);
  }

  write(position: ScatPosition): PositionFields {
    return writePosition(position, this.rules);
  }

  /** The round goes on, so no other hand is worth 31. */
  private dealTheirs(position: ScatPosition, random: Random): void {
    const { dealer, rules } = this;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      dealer.dealTheirs(position, random);
      if (position.opponents.every((seat) => handValue(dealer.hands[seat], rules) < THIRTY_ONE)) return;
    }
    throw new InputError("every unseen card would give an opponent 31, so the round is over.");
  }

  private finishSample(position: ScatPosition, random: Random, into: ScatState): void {
    const dealt = this.dealer.dealRest(position, random);
    into.resume(position, dealt, random.nextSeed());
    this.recap.tell(position, dealt, into);
  }
}
