// Strategy files for tests.

/** A strategy that plays at random, and runs `statement` before each move. `roll` is from its own stream. */
export function botFile(game: string, statement = ""): string {
  return `import { defineStrategy, ${game} } from "cardlab/bot";
export default defineStrategy(${game}, {
  name: "mine",
  create: (_, { random }) => ({
    choose(view, legal) {
      const roll = random.fraction();
      ${statement}
      return legal[Math.floor(roll * legal.length)];
    },
  }),
});
`;
}

/** Blocks its thread for ever, as an endless loop does, and costs no processor time. */
export const HANG = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";

/** The line of `botFile` on which its statement stands. */
export const STATEMENT_LINE = 7;

/** Sleeps PAUSE milliseconds now and then, so that a test can act in mid-run on a machine of any speed. */
export const PAUSING = `if (roll < 0.01 && process.env.PAUSE) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(process.env.PAUSE));`;

export function pausing(milliseconds: number) {
  return { ...process.env, PAUSE: String(milliseconds) };
}
