import type { Game } from "../../../core/game.js";
import { formatCards } from "../../../core/notation.js";
import type { Positions } from "../../../core/position.js";
import { UNARMED } from "./hero.js";
import { formatScoundrelMove } from "./moves.js";
import { ScoundrelPositions } from "./positions.js";
import { ScoundrelState } from "./state.js";
import { checkScoundrelRules, type ScoundrelRules, scoundrelDeck, scoundrelSwitches } from "./switches.js";
import { describeScoundrelView, type ScoundrelPosition, type ScoundrelView } from "./view.js";

function drawTable(state: ScoundrelState): string[] {
  const { health, weapon, weaponReach, room, deckSize } = state.view();
  const arms = weapon === UNARMED ? "none" : `${weapon} (hits up to ${weaponReach})`;
  return [`room: ${formatCards(room).padEnd(11)}   health: ${health}   deck: ${deckSize}   weapon: ${arms}`];
}

interface ScoundrelGame extends Game<ScoundrelRules, ScoundrelView, ScoundrelState> {
  positions(rules: ScoundrelRules): Positions<ScoundrelPosition, ScoundrelView, ScoundrelState>;
}

export const scoundrel: ScoundrelGame = {
  name: "scoundrel",
  title: "Scoundrel",
  about: "One player crawls through a dungeon of 44 cards, a room of four at a time.",
  seats: 1,
  better: "higher",
  scoreLabel: "Score (health left, or minus the monsters left)",
  switches: scoundrelSwitches,
  deckNote:
    "red court cards, red aces, jokers and any cards named in `remove` are left out; `add` puts red ones back",
  checkRules: checkScoundrelRules,
  deck: scoundrelDeck,
  create: (rules) => new ScoundrelState(rules),
  formatMove: formatScoundrelMove,
  describe: describeScoundrelView,
  drawTable,
  summarize: ({ hero }) => ({ health: hero.health }),
  positions: (rules) => new ScoundrelPositions(scoundrel, rules),
};
