// How to mend a bot.
import type { Fault } from "../../run/fault.js";
import type { BotSpec } from "../../run/spec.js";

const FOR_STRATEGY = {
  illegal:
    "`choose` must return one of its second argument, `legal`, in every position. Read `context.rules` rather than assume the defaults.",
  crash:
    "Mend the code so that it returns in that position: it must not throw, exit or fill the heap. What it logs with console.log is shown.",
  slow: "Look for a loop that cannot end. Bound a search by a count of steps, and build tables once, in `prepare`. If it needs the time, raise --move-timeout.",
  chance:
    "Take all chance from `random` in `create(params, { random })`: random.fraction(), random.below(n) or random.pick(list). Never use Math.random or the clock.",
  state:
    "Keep all that changes inside `create`, which runs for each game. Variables at the top of the file, and what `prepare` returns, last from game to game.",
};

type Advice = typeof FOR_STRATEGY;

const FOR_PROGRAM: Advice = {
  illegal:
    'Answer with one of the strings in `legal`, in "ping" lines too. Read the `rules` of the "start" line rather than assume the defaults.',
  crash:
    'Read lines until the input ends. Answer each that has `legal` with one line, {"move": "..."}, and print all else to standard error.',
  slow: 'End each answer with a newline and flush it, and answer every line that has `legal`, "ping" too. If it needs the time, raise --move-timeout.',
  chance:
    'Seed its generator from the `seed` of each "start" line, as in Python\'s random.Random(seed). Never use Math.random, the clock, or the order of a set.',
  state:
    'Reset all that it remembers at each "start" line, and seed its generator again from that line\'s `seed`.',
};

export function adviceFor({ source }: BotSpec): Advice {
  return source.kind === "program" ? FOR_PROGRAM : FOR_STRATEGY;
}

export function kindOf({ reason }: Fault): "illegal" | "slow" | "crash" {
  if (reason.includes("took longer than the --move-timeout")) return "slow";
  return reason.includes("returned an illegal move") ? "illegal" : "crash";
}
