// Scat's positions: tracked from events, written in notation, and dealt out into states.
import { standardDeck } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import type { PositionFields, Positions } from "../../../core/position.js";
import { Random } from "../../../core/random.js";
import { Dealer, type Likelihood } from "../../duel/rules/dealer.js";
import { type Hands, type Memory, remember } from "../../duel/rules/memory.js";
import { Recap } from "../../duel/rules/recap.js";
import { copyPosition } from "../../duel/rules/tracker.js";
import { scatLikelihood } from "./likelihood.js";
import { ScatMatchOdds } from "./match-odds.js";
import { readPosition, writePosition } from "./position-notation.js";
import { HAND_SIZE, handValue, THIRTY_ONE } from "./scoring.js";
import type { ScatState } from "./state.js";
import type { ScatRules } from "./switches.js";
import { ScatTracker } from "./tracker.js";
import type { ScatPosition, ScatView } from "./view.js";

/** A position that no game would reach may leave the opponent no hand but 31. */
const MOST_TRIES = 100;

export class ScatPositions implements Positions<ScatPosition, ScatView, ScatState> {
  private readonly dealer = new Dealer(standardDeck(), HAND_SIZE);
  private readonly recap: Recap;
  private readonly likelihood: Likelihood;
  private readonly matchOdds: ScatMatchOdds;

  constructor(
    private readonly game: { readonly name: string; readonly hands: Hands },
    private readonly rules: ScatRules,
  ) {
    this.recap = new Recap(game.hands, 0);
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

  betweenRounds(state: ScatState, seat: Seat): number {
    if (state.over) return state.outcome(seat) / 2;
    const { lives } = this.rules;
    return this.matchOdds.chance(
      lives - state.score(seat),
      lives - state.score(1 - seat),
      state.starter === seat,
    );
  }

  read(fields: PositionFields): ScatPosition {
    return readPosition(fields, this.game.hands, this.rules);
  }

  write(position: ScatPosition): PositionFields {
    return writePosition(position);
  }

  /** The round goes on, so the other hand is not worth 31. */
  private dealTheirs(position: ScatPosition, random: Random): void {
    let tries = 0;
    do this.dealer.dealTheirs(position, random);
    while (handValue(this.dealer.theirs, this.rules) === THIRTY_ONE && ++tries < MOST_TRIES);
  }

  private finishSample(position: ScatPosition, random: Random, into: ScatState): void {
    const dealt = this.dealer.dealRest(position, random);
    into.resume(position, dealt, random.nextSeed());
    this.recap.tell(position, dealt, into);
  }
}
