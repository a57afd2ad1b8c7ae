// `hint`: the move of an honest bot that has seen what the player has.
import { InputError } from "../../core/errors.js";
import type { GameLog } from "../../core/kit/embed.js";
import { Random } from "../../core/random.js";
import { Referee } from "../../core/referee.js";
import { prepareBots } from "../../core/strategy.js";
import type { Under } from "./api.js";
import { keptByRules } from "./rules.js";
import { rulesUnder, type Supplies } from "./shipment.js";

export function open({ shipment, game, logs, strategy, botWeights: weights }: Supplies) {
  const makerFor = keptByRules(game, (rules) =>
    prepareBots(strategy, shipment.params[0], { game, rules, weights }),
  );
  return {
    hint(level: Under, log: GameLog): string {
      const rules = rulesUnder(shipment, level);
      const make = makerFor(rules);
      const logged = logs.read(log ?? {}, rules, new Random());
      if (logged.result !== undefined) throw new InputError("the game is over.");
      const referee = new Referee(logged.game, rules);
      referee.start([make(0)], 0);
      for (const move of logged.moves) referee.play(move);
      return game.formatMove(referee.ask());
    },
  };
}
