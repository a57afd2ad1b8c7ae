// Checks that hidden cards stay hidden. A game says what a seat has not seen by what its `redeal` moves.
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import { type AnyGame, type GameState, type Move, movesOf, type Seat } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import type { Random } from "../../../core/random.js";
import { Breach } from "./checks.js";
import { cardsShown, difference, sightOf, spell } from "./sight.js";

/** Enough that even two hidden cards all but surely change places in one of them. */
const OPENING_REDEALS = 30;

export class Secrets {
  /** `other` is a spare state, which becomes the game with its hidden cards changed. */
  constructor(
    private readonly game: AnyGame,
    private readonly seats: readonly Seat[],
    private readonly other: GameState,
    private readonly random: Random,
    private readonly checkCards: (state: GameState, when: string) => void,
  ) {}

  checkOpening(state: GameState): void {
    const cards = state.allCards();
    for (const seat of this.seats) {
      const shown = cardsShown(state, seat);
      // A deal that ends a round at once shows cards that are then shuffled again.
      if (state.rounds <= 1) this.checkKept(state, seat, shown);
      const view = JSON.stringify(this.game.describe(state.view(seat)));
      const unseen = new Set(
        cards.filter((card) => !shown.includes(card) && !view.includes(formatCard(card))),
      );
      if (unseen.size > 1 && !this.redealMovesCards(state, seat)) {
        const problem = `seat ${seat + 1} has not seen ${unseen.size} cards, but \`redeal\` moves none.`;
        throw new Breach("hidden cards are redealt", problem);
      }
    }
  }

  checkViews(state: GameState): void {
    for (const seat of this.seats) {
      const before = sightOf(this.game, state, seat);
      this.redeal(state, seat);
      this.checkCards(this.other, "after `redeal`");
      const after = sightOf(this.game, this.other, seat);
      if (after !== before) {
        const problem = `\`redeal\` changed what seat ${seat + 1} is shown: ${difference(before, after)}`;
        throw new Breach("views hide cards", problem);
      }
    }
    for (const seat of this.seats) {
      const kept = state.view(seat);
      const before = spell(kept);
      for (const other of this.seats) if (other !== seat) state.view(other);
      if (spell(kept) !== before)
        throw new Breach(
          "views hide cards",
          `making the other views changed the object that seat ${seat + 1} holds.`,
        );
    }
  }

  /**
   * `after` is `before` once `move` is played. A card that a seat is told of, and would not have been with
   * other hidden cards, has been revealed to it. If the game still counts that card as unseen, it has leaked.
   */
  checkEvents(before: GameState, move: Move, after: GameState): void {
    // A new round shuffles again the cards that were just shown.
    if (after.over || after.rounds !== before.rounds) return;
    const { other } = this;
    for (const seat of this.seats) {
      this.redeal(before, seat);
      // Another seat's moves may name its hidden cards.
      if (!movesOf(other).includes(move)) continue;
      other.play(move);
      const shownAnyway = cardsShown(other, seat);
      const revealed = cardsShown(after, seat).filter((card) => !shownAnyway.includes(card));
      this.checkKept(after, seat, revealed);
    }
  }

  private checkKept(state: GameState, seat: Seat, shown: readonly Card[]): void {
    const cards = state.allCards();
    this.redeal(state, seat);
    const redealt = this.other.allCards();
    for (const card of shown) {
      if (card === NO_CARD || card === HIDDEN) continue;
      if (cards.some((held, place) => held === card && redealt[place] === card)) continue;
      const problem = `an event showed ${formatCard(card)} to seat ${seat + 1}, but \`redeal\` treats it as unseen.`;
      throw new Breach("events hide cards", problem);
    }
  }

  private redealMovesCards(state: GameState, seat: Seat): boolean {
    const cards = state.allCards().join();
    for (let tries = 0; tries < OPENING_REDEALS; tries++) {
      this.redeal(state, seat);
      if (this.other.allCards().join() !== cards) return true;
    }
    return state.over;
  }

  private redeal(state: GameState, seat: Seat): void {
    this.other.copyFrom(state);
    this.other.redeal(seat, this.random);
    this.other.events.clear();
  }
}
