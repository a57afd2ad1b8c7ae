import { golf4, golf6, Random, scat } from "cardlab/bot";
import { expect, test } from "vitest";
import { Referee } from "../../../src/core/referee.js";
import { everySeat, winShare } from "../../../src/core/seats.js";
import { botsOf, setupOf } from "../../support/duels.js";

/** The standard error is then 0.7 points. */
const MATCHES = 5000;
const MOST_ERROR = 0.03;
/** The formula fits these rules less well: see reports/calibration. */
const MOST_WITH_PENALTY = 0.05;

test.each([
  [golf4, { rounds: 2 }],
  [golf6, { rounds: 2 }],
  [scat, { lives: 3 }],
  [golf4, { rounds: 2, players: 4 }],
  [golf6, { rounds: 2, players: 5, lastTurn: true }],
  [scat, { lives: 2, players: 4 }],
  [golf6, { rounds: 2, players: 3, lastTurn: true }],
  [golf4, { rounds: 2, knockPenalty: 6 }],
  [golf4, { rounds: 3, players: 4, knockPenalty: 12 }],
  [golf4, { rounds: 3, fourValue: -20, decks: 2, knockPenalty: 3 }],
  [golf6, { rounds: 5, starter: "winner" }],
  [scat, { starter: "winner" }],
])("%#: the chance between rounds is about how often the experts win from there", (game, switches) => {
  const setup = setupOf(game, switches);
  const positions = game.positions(setup.rules);
  const referee = new Referee(game, setup.rules);
  const { state } = referee;
  const seats = everySeat(referee.seats);
  const experts = botsOf(setup, "expert", { depth: 0 });
  const random = new Random(1);
  let surplus = 0;
  for (let match = 0; match < MATCHES; match++) {
    referee.start(seats.map(experts), random.nextSeed());
    while (state.rounds === 1 && !state.over) referee.play(referee.ask());
    const leader = seats.reduce((best, seat) => (state.score(seat) < state.score(best) ? seat : best));
    surplus -= positions.betweenRounds(state, leader);
    referee.playOut();
    surplus += winShare(state, leader, seats.length);
  }
  const most = "knockPenalty" in switches ? MOST_WITH_PENALTY : MOST_ERROR;
  expect(Math.abs(surplus / MATCHES)).toBeLessThan(most);
});
