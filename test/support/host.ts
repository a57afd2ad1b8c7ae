// Plays matches in the engine, and writes each down as a host game would tell it to an exported bot.
import type { TableEvent } from "../../src/games/duel/embed/api.js";

/** In a script, a string is the move that the simulated bot chose at that point. */
export interface HostedMatch {
  seed: number;
  /** Only with more than two players, whose events name seats by number. */
  seat?: number;
  script: (TableEvent | string)[];
  totals: { bot: number; player: number } | number[];
}

/**
 * Feeds matches to an exported module through its public interface alone, and returns those in which it does
 * anything else than the simulated bot did. It runs in a browser too, so it uses nothing from outside itself.
 */
// biome-ignore lint/suspicious/noExplicitAny: the module is made while the test runs
export function disagreements(ai: any, level: unknown, matches: HostedMatch[]): number[] {
  return matches.flatMap(({ seed, seat, script, totals }, index) => {
    let bot = ai.createBot(level, { seed, seat });
    const savePoint = index % 10 === 0 ? seed % script.length : -1;
    for (const [step, entry] of script.entries()) {
      if (typeof entry !== "string") bot.tell(entry);
      else if (bot.choose() !== entry) return [index];
      if (step === savePoint) bot = ai.restoreBot(JSON.stringify(bot.save()));
    }
    return bot.over && JSON.stringify(bot.totals) === JSON.stringify(totals) ? [] : [index];
  });
}
