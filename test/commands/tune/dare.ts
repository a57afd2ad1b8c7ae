// A game whose win rates can be worked out by hand. Each seat dares or folds, unseen. A dare beats a fold, and
// equal moves draw. So a bot that dares with chance p scores 1/2 + (p - q)/2 against one that dares with chance q.
import { choice, DRAW, defineStrategy, EventLog, integer, real, standardDeck } from "cardlab/bot";

class State {
  readonly events = new EventLog();
  readonly rounds = 1;
  readonly cutRounds = 0;
  over = true;
  seat = 0;
  turns = 0;
  private dared = [0, 0];

  start() {
    this.over = false;
    this.seat = this.turns = 0;
  }

  legalMoves(moves: Uint8Array) {
    moves.set([0, 1]);
    return 2;
  }

  play(move: number) {
    this.dared[this.seat] = move;
    this.over = ++this.turns === 2;
    this.seat = 1;
  }

  view() {
    return {};
  }

  score(seat: number) {
    return this.dared[seat];
  }

  outcome(seat: number) {
    return DRAW + this.dared[seat] - this.dared[1 - seat];
  }
}

const dare = {
  name: "dare",
  title: "Dare",
  seats: 2,
  better: "higher",
  scoreLabel: "Dares",
  switches: {},
  deck: standardDeck,
  create: () => new State(),
  formatMove: (move: number) => ["fold", "dare"][move],
  describe: () => ({}),
};

export default dare;

const MOODS = { plain: 1, timid: 0.2, wary: 0.6 };

export const strategies = [
  defineStrategy(dare as never, {
    name: "daring",
    params: {
      nerve: real({ min: 0, max: 1, default: 0.5, about: "chance of a dare" }),
      doubts: integer({ min: 0, max: 4, default: 0, about: "each takes a quarter off that chance" }),
      mood: choice({ options: ["plain", "timid", "wary"], default: "plain", about: "scales that chance" }),
      hat: real({ min: 0, max: 1, default: 0, about: "changes nothing" }),
    },
    create: ({ nerve, doubts, mood }, { random }) => ({
      choose: () => Number(random.chance(nerve * (1 - doubts / 4) * MOODS[mood])),
    }),
  }),
];
