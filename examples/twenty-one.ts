// A small game on the public Game contract. docs/own-game.md walks through it.
//
// Each of two players is dealt a card face down. In turn they hit, for a card face up, or stand for good.
// Whoever goes over the target loses at once. Once both stand, the higher total wins.
import {
  type Card,
  DRAW,
  defineStrategy,
  EventLog,
  formatCard,
  formatCards,
  type Game,
  type GameState,
  HIDDEN,
  integer,
  LOSS,
  type Move,
  type Outcome,
  otherSeat,
  Pile,
  type Random,
  real,
  type Seat,
  scatPoints,
  shuffleAmong,
  standardDeck,
  WIN,
} from "cardlab/bot";

export const HIT: Move = 0;
export const STAND: Move = 1;
const MOVE_NAMES = ["hit", "stand"];
const DECK = standardDeck();
const SEATS = [0, 1];
const BUST = 0;

interface Rules {
  readonly target: number;
}

interface View {
  readonly mine: readonly Card[];
  /** The first is `HIDDEN`. */
  readonly theirs: readonly Card[];
  readonly theyStand: boolean;
}

/** An ace is 11, and a court card 10. */
export function total(hand: readonly Card[]): number {
  return hand.reduce((sum, card) => sum + scatPoints(card), 0);
}

class State implements GameState<View> {
  readonly events = new EventLog<"deal" | "hit" | "stand">();
  readonly rounds = 1;
  readonly cutRounds = 0;
  over = true;
  seat: Seat = 0;
  turns = 0;
  private readonly stock = new Pile(DECK.length);
  private hands: Card[][] = [];
  private standing: boolean[] = [];

  constructor(private readonly rules: Rules) {}

  start(seed: number): void {
    this.stock.shuffle(DECK, seed);
    this.deal();
  }

  startFrom(deal: readonly Card[]): void {
    this.stock.stack(deal);
    this.deal();
  }

  legalMoves(moves: Uint8Array): number {
    const legal = this.stock.size > 0 ? [HIT, STAND] : [STAND];
    moves.set(legal);
    return legal.length;
  }

  play(move: Move): void {
    const { seat } = this;
    if (move === HIT) {
      const card = this.stock.draw();
      this.hands[seat].push(card);
      this.events.show("hit", seat, card);
    } else {
      this.standing[seat] = true;
      this.events.show("stand", seat);
    }
    this.turns++;
    this.over = this.score(seat) === BUST || this.standing.every(Boolean);
    if (!this.standing[otherSeat(seat)]) this.seat = otherSeat(seat);
  }

  view(seat: Seat): View {
    const other = otherSeat(seat);
    // These are copies, so that a bot cannot reach the state through them.
    return {
      mine: [...this.hands[seat]],
      theirs: this.hands[other].with(0, HIDDEN),
      theyStand: this.standing[other],
    };
  }

  score(seat: Seat): number {
    const points = total(this.hands[seat]);
    return points > this.rules.target ? BUST : points;
  }

  outcome(seat: Seat): Outcome {
    const lead = this.score(seat) - this.score(otherSeat(seat));
    if (lead === 0) return DRAW;
    return lead > 0 ? WIN : LOSS;
  }

  copyFrom(other: this): void {
    this.stock.copyFrom(other.stock);
    this.hands = other.hands.map((hand) => [...hand]);
    this.standing = [...other.standing];
    this.over = other.over;
    this.seat = other.seat;
    this.turns = other.turns;
  }

  /** Unless the game is over, the other player's face-down card has not taken them over the target. */
  redeal(seat: Seat, random: Random): void {
    const theirs = this.hands[otherSeat(seat)];
    const [faceDown, stock] = [[theirs[0]], this.stock.remaining()];
    const fits = (card: Card): boolean => this.over || total(theirs.with(0, card)) <= this.rules.target;
    shuffleAmong([faceDown, stock], random, (pile, card) => pile > 0 || fits(card));
    theirs[0] = faceDown[0];
    this.stock.stack(stock);
  }

  allCards(): Card[] {
    return [...this.hands.flat(), ...this.stock.remaining()];
  }

  drawTable(): string[] {
    return this.hands.map((hand, seat) => `seat ${seat + 1}: ${formatCards(hand)} (${total(hand)})`);
  }

  private deal(): void {
    this.hands = SEATS.map(() => [this.stock.draw()]);
    this.standing = [false, false];
    this.over = false;
    this.seat = this.turns = 0;
    for (const seat of SEATS) this.events.showOnly("deal", seat, this.hands[seat][0]);
  }
}

const twentyOne: Game<Rules, View, State> = {
  name: "twenty-one",
  title: "Twenty-one",
  about: "Two players draw towards a target, and lose if they pass it.",
  seats: 2,
  better: "higher",
  scoreLabel: "Total (0 if over the target)",
  switches: { target: integer({ min: 11, max: 50, default: 21, about: "the highest safe total" }) },
  fewestCards: SEATS.length,
  deck: standardDeck,
  create: (rules) => new State(rules),
  formatMove: (move) => MOVE_NAMES[move],
  describe: (view) => ({ ...view, mine: view.mine.map(formatCard), theirs: view.theirs.map(formatCard) }),
  drawTable: (state) => state.drawTable(),
};

export default twentyOne;

/** The bots that a name picks in this game. `greedy` is the default opponent. */
export const strategies = [
  defineStrategy(twentyOne, {
    name: "greedy",
    about: "Hits until it is near the target.",
    params: {
      margin: integer({ min: 0, max: 20, default: 5, about: "how near the target it stands" }),
      care: real({ min: 0, max: 1, default: 1, about: "chance that it thinks about a move" }),
    },
    create: ({ margin, care }, { rules, random }) => ({
      choose(view, legal) {
        if (!random.chance(care)) return random.pick(legal);
        return total(view.mine) < rules.target - margin && legal.includes(HIT) ? HIT : STAND;
      },
    }),
  }),
];
