import type { Bot } from "../../core/strategy.js";
import { bestOf, type Judge, MOST_MOVES } from "./judge.js";
import type { Memory } from "./memory.js";

/** A bot that always plays the move that `judge` values most. */
export function playBest<View>(judge: Judge<View>, memory: Memory): Bot<View> {
  const values = new Float64Array(MOST_MOVES);
  return {
    memory,
    observe: (event) => judge.observe(event),
    choose(view, legal) {
      judge.rate(view, legal, memory, values);
      return legal[bestOf(values, legal.length)];
    },
  };
}
