import type { Recording } from "../../../core/kit/embed.js";
import { ROOM_SIZE } from "../rules/moves.js";

/** How many cards have come from the deck after `moves`, while it lasts. */
function seenAfter(moves: readonly string[]): number {
  const flights = moves.filter((move) => String(move).trim().toLowerCase() === "flee").length;
  const played = moves.length - flights;
  return ROOM_SIZE * (1 + flights) + played - (played % (ROOM_SIZE - 1));
}

export const scoundrelRecording: Recording = {
  open(log) {
    const { seen, moves } = Object.assign(log, { seen: [], moves: [], ...log }) as Record<string, string[]>;
    return {
      see: (...cards: string[]) => void seen.push(...cards.flat()),
      play: (move: string) => void moves.push(move),
      undo: () => moves.pop() !== undefined && seen.splice(seenAfter(moves)).length > 0,
    };
  },
};
