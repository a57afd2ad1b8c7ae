import type { Recording } from "../../../core/kit/embed.js";
import type { Recorder } from "./api.js";

export const duelRecording: Recording = {
  open(log): Omit<Recorder, "log"> {
    log.events ??= [];
    // A host goes on changing the hands that it has put into an event.
    return { tell: (event) => void (log.events as unknown[]).push(JSON.parse(JSON.stringify(event))) };
  },
};
