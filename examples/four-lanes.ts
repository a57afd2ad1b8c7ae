// A game for one player, with a kit that gives it a scene of its own. docs/own-game.md walks through it.
//
// Each card of the deck in turn goes in one of four lanes. A lane that reaches 21 is cleared, and scores a point.
// One that passes 21 is cleared too, and costs a life. The game is won by placing every card with a life left.
import {
  ACE,
  type Card,
  defineKit,
  defineStrategy,
  EventLog,
  FACE_DOWN,
  formatCard,
  type Game,
  type GameState,
  integer,
  LOSS,
  type Move,
  NO_CARD,
  type Outcome,
  Pile,
  type Random,
  rankOf,
  type Scene,
  type Seat,
  type Sight,
  type Spot,
  standardDeck,
  WIN,
} from "cardlab/bot";

const TARGET = 21;
/** A move is the number of its lane, from 0. */
const LANES: Move[] = [0, 1, 2, 3];
const DECK = standardDeck();

interface Rules {
  readonly lives: number;
}

interface View {
  /** The card to place, or `NO_CARD` once there is none. */
  readonly next: Card;
  readonly lanes: readonly (readonly Card[])[];
  readonly deckSize: number;
  readonly lives: number;
  readonly cleared: number;
}

/** An ace is 1, and a court card 10. */
function total(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + (rankOf(card) === ACE ? 1 : Math.min(10, rankOf(card))), 0);
}

class State implements GameState<View> {
  readonly events = new EventLog<"turn">();
  readonly seat = 0;
  readonly rounds = 1;
  readonly cutRounds = 0;
  turns = 0;
  private readonly deck = new Pile(DECK.length);
  private next = NO_CARD;
  private lanes: Card[][] = [];
  private gone: Card[] = [];
  private lives = 0;
  private cleared = 0;

  constructor(private readonly rules: Rules) {}

  get over(): boolean {
    return this.lives === 0 || this.next === NO_CARD;
  }

  start(seed: number): void {
    this.deck.shuffle(DECK, seed);
    this.begin();
  }

  startFrom(deal: readonly Card[]): void {
    this.deck.stack(deal);
    this.begin();
  }

  legalMoves(moves: Uint8Array): number {
    moves.set(LANES);
    return LANES.length;
  }

  play(move: Move): void {
    const lane = this.lanes[move];
    lane.push(this.next);
    const points = total(lane);
    if (points === TARGET) this.cleared++;
    if (points > TARGET) this.lives--;
    if (points >= TARGET) this.gone.push(...lane.splice(0));
    this.turns++;
    this.turnCard();
  }

  view(): View {
    const { next, lives, cleared } = this;
    return { next, lanes: this.lanes.map((lane) => [...lane]), deckSize: this.deck.size, lives, cleared };
  }

  score(): number {
    return this.cleared;
  }

  outcome(): Outcome {
    return this.lives > 0 ? WIN : LOSS;
  }

  copyFrom(other: this): void {
    this.deck.copyFrom(other.deck);
    this.lanes = other.lanes.map((lane) => [...lane]);
    this.gone = [...other.gone];
    this.next = other.next;
    this.lives = other.lives;
    this.cleared = other.cleared;
    this.turns = other.turns;
  }

  redeal(_seat: Seat, random: Random): void {
    const unseen = this.deck.remaining();
    random.shuffle(unseen);
    this.deck.stack(unseen);
  }

  allCards(): Card[] {
    const inHand = this.next === NO_CARD ? [] : [this.next];
    return [...this.gone, ...this.lanes.flat(), ...inHand, ...this.deck.remaining()];
  }

  private begin(): void {
    this.lanes = LANES.map(() => []);
    this.gone = [];
    this.lives = this.rules.lives;
    this.cleared = this.turns = 0;
    this.turnCard();
  }

  private turnCard(): void {
    this.next = this.deck.size > 0 && this.lives > 0 ? this.deck.draw() : NO_CARD;
    if (this.next !== NO_CARD) this.events.show("turn", this.seat, this.next);
  }
}

function faceOf(card: Card = NO_CARD): string | null {
  return card === NO_CARD ? null : formatCard(card);
}

const fourLanes: Game<Rules, View, State> = {
  name: "four-lanes",
  title: "Four Lanes",
  about: "One player builds four lanes to 21, a card at a time.",
  seats: 1,
  better: "higher",
  scoreLabel: "Lanes made up to 21",
  switches: { lives: integer({ min: 1, max: 20, default: 3, about: "lanes over 21 that lose the game" }) },
  deck: standardDeck,
  create: (rules) => new State(rules),
  formatMove: (move) => `lane${move + 1}`,
  describe: (view) => ({
    ...view,
    next: faceOf(view.next),
    lanes: view.lanes.map((lane) => lane.map(formatCard)),
  }),
};

export default fourLanes;

function draw({ view, rules, result }: Sight<typeof fourLanes>): Scene {
  const lanes = LANES.map((lane): Spot => {
    const cards = view.lanes[lane];
    const after = total([...cards, view.next]);
    const move = fourLanes.formatMove(lane);
    const button = {
      move,
      label: "Makes",
      figure: String(after),
      dangerous: after > TARGET,
      key: String(lane + 1),
    };
    return {
      name: `Lane ${lane + 1}`,
      face: faceOf(cards.at(-1)),
      piled: cards.length > 1,
      caption: `Total ${total(cards)}`,
      move,
      buttons: result === null ? [button] : [],
    };
  });
  const deck = {
    name: "Deck",
    face: view.deckSize > 0 ? FACE_DOWN : null,
    caption: `Deck · ${view.deckSize}`,
  };
  return {
    gauge: { label: "Lives", value: view.lives, most: rules.lives },
    badges: [`${view.cleared} cleared`],
    areas: [
      { name: "Lanes", spots: lanes, columns: LANES.length },
      { name: "Deck", spots: [deck, { name: "Next", face: faceOf(view.next), caption: "To place" }] },
    ],
    headline: result === null ? "Tap a lane." : undefined,
  };
}

const greedy = defineStrategy(fourLanes, {
  name: "greedy",
  about: "Makes 21 if it can, then 11, and otherwise fills the fullest lane that has room.",
  create: () => ({
    choose(view) {
      const worth = view.lanes.map((lane) => {
        const after = total([...lane, view.next]);
        if (after > TARGET) return -1;
        return after === TARGET || after === TARGET - 10 ? TARGET + after : after;
      });
      return worth.indexOf(Math.max(...worth));
    },
  }),
});

export const kit = defineKit({
  game: fourLanes,
  strategies: [greedy],
  scene: {
    draw,
    nameMove: (move) => `use lane ${move + 1}`,
    rules: ({ lives }) => [
      "Put each card in a lane. An ace is 1, and a court card 10.",
      "A lane that reaches 21 is cleared, and scores a point. One that passes 21 costs a life.",
      `Place the whole deck without losing all ${lives} lives.`,
    ],
    keys: [["1–4", "lane"]],
    emblem: ["AS", "TH", "KC"],
  },
});
