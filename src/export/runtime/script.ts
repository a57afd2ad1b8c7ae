// The plain script's one call: a request as JSON text in, and an answer as JSON text out. It keeps nothing.
import { InputError } from "../../core/errors.js";
import type { Adaptive } from "./api.js";
import type { Bot } from "./opponent.js";

// biome-ignore lint/suspicious/noExplicitAny: each call checks its own arguments.
type Unchecked = Record<string, any>;

/** An interpreter is some fifty times slower than a browser. */
function effortOf({ effort = "quick" }: Unchecked): object {
  return { effort };
}

function askBot<Answer>(
  ai: Unchecked,
  { level, seed, seat, events }: Unchecked,
  ask: (bot: Bot) => Answer,
): Answer {
  if (seed === undefined) throw new InputError("`seed` is missing. Give the same one all through a match.");
  if (!Array.isArray(events)) throw new InputError("`events` must list the match's events so far.");
  const bot = ai.createBot(level, { seed, seat, events });
  try {
    return ask(bot);
  } finally {
    bot.release();
  }
}

function adapt(ai: Unchecked, { winRate, character, saved, result }: Unchecked): object {
  const adaptive: Adaptive = ai.createAdaptive({ winRate, character, saved });
  if (result != null) adaptive.record(result);
  return { level: adaptive.level(), saved: adaptive.save() };
}

/** A request is answered only by a module that has a call of its name, or for these, `createBot`. */
const OF_THE_BOT = ["choose", "standing"];
const REQUESTS: Record<string, (ai: Unchecked, request: Unchecked) => unknown> = {
  game: (ai) => ai.game,
  rules: (ai) => ai.rules,
  levels: (ai) => ai.levels,
  choose: (ai, request) =>
    "choose" in ai
      ? ai.choose(request.level, request.position, request)
      : askBot(ai, request, (bot) => bot.choose()),
  standing: (ai, request) => askBot(ai, { seed: 0, ...request }, ({ totals, over }) => ({ totals, over })),
  hint: (ai, request) => ai.hint(request.level, request.game ?? request, effortOf(request)),
  advise: (ai, request) => ai.advise(request.position, request.level, effortOf(request)),
  review: (ai, request) => ai.review(request.log, effortOf(request)),
  isWinnable: (ai, { deal, level }) => ai.isWinnable(deal, level),
  winnableDeal: (ai, { seed, level }) => ai.winnableDeal(seed, level),
  createAdaptive: adapt,
};

function parse(text: unknown): Unchecked {
  try {
    return Object(JSON.parse(text as string));
  } catch (error) {
    throw new InputError(`a request must be JSON text: ${(error as Error).message}`);
  }
}

/** `ai` has the exports of `ai.mjs`. */
export function answer(ai: Unchecked, text: unknown): string {
  try {
    const request = parse(text);
    const calls = Object.keys(REQUESTS).filter(
      (call) => call in ai || (OF_THE_BOT.includes(call) && "createBot" in ai),
    );
    if (!calls.includes(request.call))
      throw new InputError(
        `there is no call ${JSON.stringify(request.call)}. Choose from: ${calls.join(", ")}.`,
      );
    return JSON.stringify({ result: REQUESTS[request.call](ai, request) });
  } catch (error) {
    return JSON.stringify({ error: error instanceof Error ? error.message : String(error) });
  }
}
