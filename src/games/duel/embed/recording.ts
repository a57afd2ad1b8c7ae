import type { Recording } from "../../../core/kit/embed.js";
import type { TableEvent } from "./api.js";

export const duelRecording: Recording = {
  open(log) {
    const { events } = Object.assign(log, { events: [], ...log }) as { events: TableEvent[] };
    const isPlayers = (event: TableEvent): boolean =>
      event?.event === "move" && (event.by === "player" || event.by === (log.seat ?? 0));
    return {
      // A host goes on changing the hands that it has put into an event.
      tell: (event: TableEvent) => void events.push(JSON.parse(JSON.stringify(event))),
      undo() {
        const last = events.findLastIndex(isPlayers);
        if (last < 0) return false;
        const undone = events.splice(last);
        return undone.length > 1 || /^(stock|put|flip)/i.test(String(Object(undone[0]).move));
      },
    };
  },
};
