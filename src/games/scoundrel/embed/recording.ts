import type { Recording } from "../../../core/kit/embed.js";
import type { Recorder } from "./api.js";

export const scoundrelRecording: Recording = {
  open(log): Omit<Recorder, "log"> {
    const { seen, moves } = Object.assign(log, { seen: [], moves: [], ...log }) as Record<string, string[]>;
    return { see: (...cards) => void seen.push(...cards.flat()), play: (move) => void moves.push(move) };
  },
};
