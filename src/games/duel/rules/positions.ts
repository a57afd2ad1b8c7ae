// The positions of Golf and Scat. One is tracked by a memory for the cards and a history for how they were played. It becomes
// a state again when the unknown cards are dealt, and the round so far is then told to whoever joins.
import type { Card } from "../../../core/cards.js";
import type { Mutable } from "../../../core/events.js";
import type { GameState, Seat } from "../../../core/game.js";
import type { Tracker } from "../../../core/position.js";
import { Random } from "../../../core/random.js";
import { winShare } from "../../../core/seats.js";
import { Dealer, type Likelihood } from "./dealer.js";
import type { HistoryTracker } from "./history.js";
import type { Match, MatchRules } from "./match.js";
import { type Hands, type Memory, type MemoryContext, remember } from "./memory.js";
import type { DuelPosition, SampledCards } from "./position.js";
import { Recap } from "./recap.js";
import { DuelView } from "./view.js";

export type GameWithHands = MemoryContext["game"] & { readonly hands: Hands };
type Resumable<Position> = Match &
  GameState & { resume(position: Position, dealt: SampledCards, seed: number): void };

export abstract class DuelPositions<
  Position extends DuelPosition,
  View extends DuelView,
  Rules extends MatchRules,
> {
  protected readonly dealer: Dealer;
  private readonly recap: Recap;

  constructor(
    protected readonly game: GameWithHands,
    protected readonly rules: Rules,
    private readonly likelihood?: Likelihood,
  ) {
    this.dealer = new Dealer(game.deck(rules), game.hands.size, rules.players);
    this.recap = new Recap(game.hands, rules.players);
  }

  /** Given a limited memory, which it then feeds, its positions hold only the cards that are recalled. */
  track(
    memory: Memory = remember({ game: this.game, rules: this.rules, random: new Random() }),
  ): Tracker<Position, View> {
    const history = this.newHistory();
    const none: Card[] = [];
    const cards = { mine: [], theirs: none, others: [], discards: memory.discards, refilled: none };
    const position: Mutable<DuelPosition> = {
      ...new DuelView(),
      ...cards,
      turns: history.turns,
      habits: history.habits,
    };
    return {
      observe(event) {
        if (event.kind === "refill") position.refilled = memory.discards.slice(0, -1);
        else if (event.kind === "round") position.refilled = none;
        memory.observe(event);
        history.observe(event);
      },
      position: (view) => {
        copyTable(view, position);
        position.discards = memory.discards;
        position.turns = history.turns;
        position.habits = history.habits;
        this.fill(position as Position, view, memory);
        return position as Position;
      },
    };
  }

  /** Turns and habits are never changed in place, so a copy shares them. */
  copy(position: Position): Position {
    const { mine, opponents, totals, discards, refilled, turns } = position;
    const others = position.others.map((cards) => [...cards]);
    const cards = {
      mine: [...mine],
      theirs: others[0],
      others,
      discards: [...discards],
      refilled: [...refilled],
    };
    return { ...position, ...cards, opponents: [...opponents], totals: [...totals], turns: [...turns] };
  }

  sample(position: Position, random: Random, into: Resumable<Position>, likelihood?: Likelihood): void {
    this.dealTheirs(position, random);
    if (likelihood !== undefined) this.dealer.favour(position, random, likelihood);
    const dealt = this.dealer.dealRest(position, random);
    into.resume(position, dealt, random.nextSeed());
    this.recap.tell(position, dealt, into);
  }

  sampleLikely(position: Position, random: Random, into: Resumable<Position>): void {
    this.sample(position, random, into, this.likelihood);
  }

  betweenRounds(state: Resumable<Position>, seat: Seat): number {
    if (state.over) return winShare(state, seat, state.players);
    const totals = Array.from({ length: state.players }, (_, each) => state.score(each));
    return this.chanceOf(seat, totals, state);
  }

  protected dealTheirs(position: Position, random: Random): void {
    this.dealer.dealTheirs(position, random);
  }

  protected abstract newHistory(): HistoryTracker<Position["habits"]>;
  /** Sets the hands, and the fields that only this game has. */
  protected abstract fill(position: Mutable<Position>, view: View, memory: Memory): void;
  /** That of the match, before the round that `state` has just dealt. */
  protected abstract chanceOf(seat: Seat, totals: number[], state: Match): number;
}

/** `Object.assign` would take a good part of an expert's move. */
function copyTable(view: DuelView, into: Mutable<DuelView>): void {
  into.seat = view.seat;
  into.opponents = view.opponents;
  into.topDiscard = view.topDiscard;
  into.stockSize = view.stockSize;
  into.drawn = view.drawn;
  into.took = view.took;
  into.mayKnock = view.mayKnock;
  into.lastTurn = view.lastTurn;
  into.knocker = view.knocker;
  into.round = view.round;
  into.turn = view.turn;
  into.totals = view.totals;
  into.myTotal = view.myTotal;
  into.theirTotal = view.theirTotal;
}
