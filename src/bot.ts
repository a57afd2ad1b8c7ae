// `cardlab/bot`: what a strategy or a game is written with. Nothing here needs Node.
export {
  ACE,
  CARD_CODES,
  type Card,
  CLUBS,
  DIAMONDS,
  HEARTS,
  HIDDEN,
  JACK,
  JOKER,
  KING,
  makeCard,
  NO_CARD,
  QUEEN,
  rankOf,
  SPADES,
  standardDeck,
  suitOf,
} from "./core/cards.js";
export { InputError } from "./core/errors.js";
export { EventLog, type GameEvent, NO_SLOT, NOBODY } from "./core/events.js";
export {
  DRAW,
  type Game,
  type GameState,
  type Json,
  LOSS,
  type Move,
  type Outcome,
  otherSeat,
  rulesOf,
  type Seat,
  WIN,
} from "./core/game.js";
export { formatCard, formatCards, parseCard, parseCards } from "./core/notation.js";
export { Pile } from "./core/pile.js";
export { deriveSeed, Random } from "./core/random.js";
export { choice, flag, integer, real, weightsFile } from "./core/settings.js";
export { type Bot, type Context, defineStrategy, type Observer, type Strategy } from "./core/strategy.js";
export type { Weights } from "./core/weights.js";

export { DROP, discard, flip, KNOCK, put, STAND, STOCK, slotOf, TAKE } from "./games/duel/moves.js";
export { type GolfGame, golf4, golf6 } from "./games/golf/index.js";
export type { GolfRules } from "./games/golf/rules.js";
export { GolfScorer, golfPoints } from "./games/golf/scorer.js";
export type { GolfView } from "./games/golf/view.js";
export { scat } from "./games/scat/index.js";
export { handValue, leastUseful, type ScatRules, scatPoints, valueOfThree } from "./games/scat/rules.js";
export type { ScatView } from "./games/scat/view.js";
export { Hero, type HeroStatus, UNARMED } from "./games/scoundrel/hero.js";
export { scoundrel } from "./games/scoundrel/index.js";
export {
  cardPlayed,
  FLEE,
  isMonster,
  isPotion,
  isWeapon,
  type ScoundrelRules,
  strength,
  usesWeapon,
  withWeapon,
} from "./games/scoundrel/rules.js";
export type { ScoundrelView } from "./games/scoundrel/view.js";

export * from "./search/duel/index.js";
export * from "./search/scoundrel/index.js";
