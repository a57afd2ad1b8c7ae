// The recorder checks nothing, so that it needs no engine and never stops a game. `review` does the checking.
import { manifest, recording } from "made:supplies";
import type { GameLog, Recorder } from "../../core/kit/embed.js";
import type { Under } from "./api.js";
import { levelUnder, rulesUnder } from "./manifest.js";
import { copyOf } from "./saved.js";

export interface RecorderOptions {
  readonly player?: string;
  /** Its name goes into the log, and its rules hold. */
  readonly level?: Under;
  /** Names this game, so that a log which is saved twice counts once. By default it is random. */
  readonly id?: string;
  /** Where the player sits, from 0. By default it is 0. */
  readonly seat?: number;
  /** Whether the deal was not a random one, so that no luck is taken out of the result. A pack's level sets it. */
  readonly chosenDeal?: boolean;
  /** The log of a game to go on with, as an object or as JSON text. */
  readonly saved?: GameLog | string;
}

function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}

/** Writes one game's log, for `review` here and for `cardlab review`, `fit`, `replay` and `report`. */
export function createRecorder(options: RecorderOptions = {}): Recorder {
  const { player = "player", level: under, id, seat, chosenDeal, saved } = options;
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
}
