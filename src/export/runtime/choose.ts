// `choose`: in a user's own game, a level's move in a position. The bot joins a game that would have led there.
import { InputError } from "../../core/errors.js";
import { blankEvent } from "../../core/events.js";
import { MOVE_CODES } from "../../core/game.js";
import type { PositionFields } from "../../core/position.js";
import { positionsOf } from "../../core/positions/history.js";
import { Random } from "../../core/random.js";
import { prepareBots } from "../../core/strategy.js";
import type { Level, Position, Seeding } from "./api.js";
import { type Supplies, settingsOf } from "./manifest.js";
import { checkRules } from "./rules.js";
import { seedOf } from "./saved.js";

export function open({ manifest, game, strategy, botWeights: weights }: Supplies) {
  return {
    choose(level: string | Level, fields: Position, { seed }: Seeding = {}): string {
      if (typeof fields !== "object" || fields === null) throw new InputError("a position is an object.");
      const { rules, params } = settingsOf(manifest, level);
      checkRules(game, rules);
      const positions = positionsOf(game, rules);
      const position = positions.read(fields as PositionFields);
      const state = game.create(rules);
      state.events.enabled = true;
      positions.sample(position, new Random(), state);
      // The position is mixed into the seed, so that one seed serves a whole game.
      const bot = prepareBots(strategy, params, { game, rules, weights })(
        seedOf(`${seedOf(seed)} ${JSON.stringify(fields)}`),
      );
      bot.memory?.borrowCopies?.((into, copySeed) => {
        into.copyFrom(state);
        into.redeal(state.seat, new Random(copySeed));
      });
      const event = blankEvent();
      for (let index = 0; index < state.events.count; index++)
        for (const observer of [bot.memory, bot])
          observer?.observe?.(state.events.read(index, state.seat, event));
      const moves = new Uint8Array(MOVE_CODES);
      return game.formatMove(
        bot.choose(state.view(state.seat), [...moves.subarray(0, state.legalMoves(moves))]),
      );
    },
  };
}
