// `createRecorder`. It checks nothing, so that it needs no engine and never stops a game. `review` does the checking.
import type { Recorder } from "../../core/kit/embed.js";
import type { RecorderOptions } from "./api.js";
import { levelUnder, rulesUnder, type Supplies } from "./manifest.js";
import { copyOf } from "./saved.js";

function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}

export function open({ manifest, recording }: Supplies) {
  return {
    createRecorder({
      player = "player",
      level: under,
      id,
      seat,
      chosenDeal,
      saved,
    }: RecorderOptions = {}): Recorder {
      const level = levelUnder(manifest, under);
      const all = Object.entries(rulesUnder(manifest, under));
      const log = {
        game: manifest.game,
        id: String(id ?? newId()),
        player,
        seat,
        level: level?.name,
        rules: Object.fromEntries(all.filter(([key, value]) => value !== manifest.defaultRules[key])),
        chosenDeal: chosenDeal ?? level?.isPack,
        ...(typeof saved === "string" ? JSON.parse(saved) : copyOf(saved)),
      };
      const { undo, ...methods } = recording.open(log);
      return {
        ...methods,
        resign() {
          log.resigned = true;
        },
        undo() {
          // One who goes back has seen cards before their time, so what follows is no longer luck.
          if (log.resigned) log.resigned = undefined;
          else if (undo()) log.chosenDeal = true;
        },
        log: () => copyOf(log),
      };
    },
  };
}
