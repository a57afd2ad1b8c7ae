// `createRecorder`. It checks nothing, so that it needs no engine and never stops a game. `review` does the checking.
import type { Recorder } from "../../core/kit/embed.js";
import type { RecorderOptions } from "./api.js";
import { rulesUnder, type Supplies } from "./shipment.js";

export function open({ shipment, recording }: Supplies) {
  return {
    createRecorder({ player = "player", level, chosenDeal, saved }: RecorderOptions = {}): Recorder {
      const all = Object.entries(rulesUnder(shipment, level));
      const rules = Object.fromEntries(all.filter(([key, value]) => value !== shipment.defaultRules[key]));
      const earlier = JSON.parse(typeof saved === "string" ? saved : JSON.stringify(saved ?? {}));
      const log = { game: shipment.game, player, rules, chosenDeal, ...earlier };
      return { ...recording.open(log), log: () => JSON.parse(JSON.stringify(log)) };
    },
  };
}
