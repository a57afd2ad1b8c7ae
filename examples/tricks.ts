// A trick-taking game for two to four, to copy and change. docs/own-game.md explains the contract.
//
// Each player is dealt seven cards, and the next card is turned up: its suit is trumps. The first seat leads.
// A player must follow the suit that was led if they can. The highest trump takes the trick, or else the highest
// card of that suit, and its player leads next. Whoever takes the most tricks wins.
import {
  type Card,
  DRAW,
  defineStrategy,
  EventLog,
  flag,
  formatCard,
  formatCards,
  type Game,
  type GameState,
  integer,
  LOSS,
  type Move,
  NO_CARD,
  NOBODY,
  type Outcome,
  Random,
  rankOf,
  type Seat,
  shuffleAmong,
  standardDeck,
  suitOf,
  WIN,
} from "cardlab/bot";

interface Rules {
  readonly players: number;
  readonly cards: number;
  readonly trumps: boolean;
}

interface View {
  readonly hand: readonly Card[];
  /** The cards played to this trick, from the lead on. */
  readonly trick: readonly Card[];
  /** The card whose suit is trumps, or `NO_CARD`. */
  readonly turnedUp: Card;
  /** The tricks that each player has taken, from this seat round the table. */
  readonly taken: readonly number[];
}

function isTrump(card: Card, turnedUp: Card): boolean {
  return turnedUp !== NO_CARD && suitOf(card) === suitOf(turnedUp);
}

function beats(card: Card, best: Card, turnedUp: Card): boolean {
  return suitOf(card) === suitOf(best) ? rankOf(card) > rankOf(best) : isTrump(card, turnedUp);
}

/** The card that is taking the trick so far. */
function bestOf(trick: readonly Card[], turnedUp: Card): Card {
  return trick.reduce((best, card) => (beats(card, best, turnedUp) ? card : best));
}

function inOrder(cards: Card[]): Card[] {
  return cards.sort((a, b) => a - b);
}

/** A card is also the move that plays it. */
class State implements GameState<View> {
  readonly events = new EventLog<"deal" | "turn up" | "play" | "trick">();
  readonly rounds = 1;
  readonly cutRounds = 0;
  over = true;
  seat: Seat = 0;
  turns = 0;
  private hands: Card[][] = [];
  private stock: Card[] = [];
  private turnedUp = NO_CARD;
  private trick: Card[] = [];
  private played: Card[] = [];
  private taken: number[] = [];
  /** For each player, the suits that they have failed to follow. Everybody has seen that they hold none. */
  private voids: number[][] = [];

  constructor(private readonly rules: Rules) {}

  start(seed: number): void {
    const deck = standardDeck();
    new Random(seed).shuffle(deck);
    this.startFrom(deck);
  }

  startFrom(deal: readonly Card[]): void {
    const { players, cards, trumps } = this.rules;
    this.stock = [...deal];
    this.hands = Array.from({ length: players }, () => inOrder(this.stock.splice(0, cards)));
    this.turnedUp = trumps ? (this.stock.shift() as Card) : NO_CARD;
    this.trick = [];
    this.played = [];
    this.taken = this.hands.map(() => 0);
    this.voids = this.hands.map(() => []);
    this.over = false;
    this.seat = this.turns = 0;
    for (const [seat, hand] of this.hands.entries())
      for (const card of hand) this.events.showOnly("deal", seat, card);
    if (trumps) this.events.show("turn up", NOBODY, this.turnedUp);
  }

  legalMoves(moves: Uint8Array): number {
    const hand = this.hands[this.seat];
    const following = hand.filter((card) => this.follows(card));
    const legal = following.length > 0 ? following : hand;
    moves.set(legal);
    return legal.length;
  }

  play(card: Move): void {
    const { seat, trick } = this;
    if (!this.follows(card)) this.voids[seat].push(suitOf(trick[0]));
    this.hands[seat] = this.hands[seat].filter((held) => held !== card);
    trick.push(card);
    this.events.show("play", seat, card);
    this.turns++;
    this.seat = this.after(seat, 1);
    if (trick.length === this.rules.players) this.finishTrick();
  }

  view(seat: Seat): View {
    // These are copies, so that a bot cannot reach the state through them.
    return {
      hand: [...this.hands[seat]],
      trick: [...this.trick],
      turnedUp: this.turnedUp,
      taken: this.taken.map((_, places) => this.taken[this.after(seat, places)]),
    };
  }

  score(seat: Seat): number {
    return this.taken[seat];
  }

  outcome(seat: Seat): Outcome {
    const most = Math.max(...this.taken);
    if (this.taken[seat] < most) return LOSS;
    return this.taken.filter((tricks) => tricks === most).length === 1 ? WIN : DRAW;
  }

  copyFrom(other: this): void {
    this.hands = other.hands.map((hand) => [...hand]);
    this.stock = [...other.stock];
    this.turnedUp = other.turnedUp;
    this.trick = [...other.trick];
    this.played = [...other.played];
    this.taken = [...other.taken];
    this.voids = other.voids.map((suits) => [...suits]);
    this.over = other.over;
    this.seat = other.seat;
    this.turns = other.turns;
  }

  /** The other hands and the stock are unseen, but nobody is dealt a suit that they have failed to follow. */
  redeal(seat: Seat, random: Random): void {
    const hands = this.hands.filter((_, other) => other !== seat);
    const voids = this.voids.filter((_, other) => other !== seat);
    shuffleAmong([...hands, this.stock], random, (pile, card) => !voids[pile]?.includes(suitOf(card)));
    for (const hand of hands) inOrder(hand);
  }

  allCards(): Card[] {
    const turnedUp = this.turnedUp === NO_CARD ? [] : [this.turnedUp];
    return turnedUp.concat(this.played, this.trick, ...this.hands, this.stock);
  }

  drawTable(): string[] {
    const trumps = this.turnedUp === NO_CARD ? "none" : formatCard(this.turnedUp);
    return [
      `trumps: ${trumps}   trick: ${formatCards(this.trick)}`,
      ...this.hands.map((hand, seat) => `seat ${seat + 1} (${this.taken[seat]} taken): ${formatCards(hand)}`),
    ];
  }

  private follows(card: Card): boolean {
    return this.trick.length === 0 || suitOf(card) === suitOf(this.trick[0]);
  }

  private after(seat: Seat, places: number): Seat {
    return (seat + places) % this.rules.players;
  }

  private finishTrick(): void {
    const { trick, seat: leader } = this;
    const winner = this.after(leader, trick.indexOf(bestOf(trick, this.turnedUp)));
    this.taken[winner]++;
    this.events.show("trick", winner);
    this.played.push(...trick);
    this.trick = [];
    this.seat = winner;
    this.over = this.hands[winner].length === 0;
  }
}

const tricks: Game<Rules, View, State> = {
  name: "tricks",
  title: "Tricks",
  about: "Two to four players follow suit or trump, and the most tricks win.",
  seats: 2,
  seatsUnder: (rules) => rules.players,
  better: "higher",
  scoreLabel: "Tricks taken",
  switches: {
    players: integer({ min: 2, max: 4, default: 2, about: "players at the table" }),
    cards: integer({ min: 1, max: 12, default: 7, about: "cards dealt to each player" }),
    trumps: flag({ default: true, about: "a card is turned up, and its suit is trumps" }),
  },
  fewestCards: ({ players, cards, trumps }: Rules) => players * cards + (trumps ? 1 : 0),
  deck: standardDeck,
  create: (rules) => new State(rules),
  formatMove: formatCard,
  describe: ({ hand, trick, turnedUp, taken }) => ({
    hand: hand.map(formatCard),
    trick: trick.map(formatCard),
    turnedUp: turnedUp === NO_CARD ? null : formatCard(turnedUp),
    taken,
  }),
  drawTable: (state) => state.drawTable(),
};

export default tricks;

export const strategies = [
  defineStrategy(tricks, {
    name: "greedy",
    about: "Leads its strongest card. Takes a trick as cheaply as it can, or else throws its weakest.",
    create: () => ({
      choose({ trick, turnedUp }, legal) {
        const isStronger = (a: Card, b: Card): number =>
          Number(isTrump(a, turnedUp)) - Number(isTrump(b, turnedUp)) || rankOf(a) - rankOf(b);
        const weakestFirst = [...legal].sort(isStronger);
        if (trick.length === 0) return weakestFirst[legal.length - 1];
        const best = bestOf(trick, turnedUp);
        return weakestFirst.find((card) => beats(card, best, turnedUp)) ?? weakestFirst[0];
      },
    }),
  }),
];
