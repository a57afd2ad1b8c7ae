// In a user's own game the bot is asked with a position, and joins a game that would have led there.
import { botWeights, game, type LevelName, manifest, strategy } from "made:supplies";
import { InputError } from "../../core/errors.js";
import type { PositionFields } from "../../core/position.js";
import { positionsOf } from "../../core/positions/history.js";
import { Random } from "../../core/random.js";
import { Referee, seatedAlone } from "../../core/referee.js";
import { prepareBots } from "../../core/strategy.js";
import type { Level, Position, Seeding } from "./api.js";
import { settingsOf } from "./manifest.js";
import { checkRules } from "./rules.js";
import { seedOf } from "./saved.js";

/** The level's move in a position. */
export function choose(level: LevelName | Level, position: Position, options?: Seeding): string {
  if (typeof position !== "object" || position === null) throw new InputError("a position is an object.");
  const { rules, params } = settingsOf(manifest, level);
  checkRules(rules);
  const positions = positionsOf(game, rules);
  const sample = game.create(rules);
  sample.events.enabled = true;
  positions.sample(positions.read(position as PositionFields), new Random(), sample);
  // The position is mixed into the seed, so that one seed serves a whole game.
  const bot = prepareBots(strategy, params, { game, rules, weights: botWeights() })(
    seedOf(`${seedOf(options?.seed)} ${JSON.stringify(position)}`),
  );
  const referee = new Referee(game, rules);
  referee.join(seatedAlone(bot, sample.seat), sample);
  return game.formatMove(referee.ask());
}
