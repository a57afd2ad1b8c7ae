// `cardlab/bot`: what a strategy or a game is written with. Nothing here needs Node.

export { styleParam } from "./ai/dial.js";
export { ForwardModel } from "./ai/forward-model.js";
export { followGuide } from "./ai/guide/follow.js";
export { HUMAN_LIMITS, type MemoryLimits, memoryParams } from "./ai/memory-limits.js";
export { leaderOf, race } from "./ai/race.js";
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
  type AnyGame,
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
export type { Evaluator, MoveChance } from "./core/kit/evaluator.js";
export { defineKit, type Kit } from "./core/kit/kit.js";
export { type Area, FACE_DOWN, type Scene, type ScenePart, type Sight, type Spot } from "./core/kit/scene.js";
export { formatCard, formatCards, parseCard, parseCards } from "./core/notation.js";
export { Pile } from "./core/pile.js";
export type { Positions, Tracker } from "./core/position.js";
export { deriveSeed, Random } from "./core/random.js";
export { seatsOf } from "./core/seats.js";
export { anyBot, choice, flag, integer, real, weightsFile } from "./core/settings.js";
export { shuffleAmong } from "./core/shuffle-among.js";
export { type Bot, type Context, defineStrategy, type Observer, type Strategy } from "./core/strategy.js";
export type { Weights } from "./core/weights.js";
export { dialParams, playAtSkill } from "./games/duel/ai/dial.js";
export { expertParams, playBest } from "./games/duel/ai/expert.js";
export type { Belief } from "./games/duel/rules/belief.js";
export type { Turn } from "./games/duel/rules/history.js";
export { beliefOf, type Memory, remember } from "./games/duel/rules/memory.js";
export { DROP, discard, flip, KNOCK, put, STAND, STOCK, slotOf, TAKE } from "./games/duel/rules/moves.js";
export { golfDial } from "./games/golf/ai/dial.js";
export { GolfOdds } from "./games/golf/ai/odds.js";
export { golfJudges } from "./games/golf/ai/q-function.js";
export { golf4Guide } from "./games/golf/guide/four.js";
export { golf6Guide } from "./games/golf/guide/six.js";
export { type GolfGame, golf4, golf6 } from "./games/golf/rules/game.js";
export { GolfScorer, golfPoints } from "./games/golf/rules/scorer.js";
export type { GolfRules } from "./games/golf/rules/switches.js";
export type { GolfPosition, GolfView } from "./games/golf/rules/view.js";
export { scatDial } from "./games/scat/ai/dial.js";
export { ScatOdds } from "./games/scat/ai/odds.js";
export { scatJudges } from "./games/scat/ai/q-function.js";
export { scatGuide } from "./games/scat/guide/guide.js";
export { scat } from "./games/scat/rules/game.js";
export {
  handValue,
  leastUseful,
  scatPoints,
  valueAfterSwap,
  valueOfThree,
} from "./games/scat/rules/scoring.js";
export type { ScatRules } from "./games/scat/rules/switches.js";
export type { ScatPosition, ScatView } from "./games/scat/rules/view.js";
export * from "./games/scoundrel/ai/index.js";
export { scoundrelGuide } from "./games/scoundrel/guide/guide.js";
export { scoundrel } from "./games/scoundrel/rules/game.js";
export { Hero, type HeroStatus, UNARMED } from "./games/scoundrel/rules/hero.js";
export {
  cardPlayed,
  FLEE,
  isMonster,
  isPotion,
  isWeapon,
  strength,
  usesWeapon,
  withWeapon,
} from "./games/scoundrel/rules/moves.js";
export type { ScoundrelRules } from "./games/scoundrel/rules/switches.js";
export type { ScoundrelPosition, ScoundrelView } from "./games/scoundrel/rules/view.js";
