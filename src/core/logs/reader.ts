// Reads a log, and for an impossible one looks for the switches that would allow it.
import { InputError } from "../errors.js";
import type { AnyGame } from "../game.js";
import { ImpossibleLog, type Log, type LoggedGame, type LogsPart } from "../kit/logs.js";
import { Random } from "../random.js";
import { everySeat, seatsOf } from "../seats.js";
import type { SettingValues } from "../settings.js";
import type { Player, Transcript } from "../transcript.js";
import { fieldsIn, withUsualKeys } from "./fields.js";

const MOST_CHANGED_TOGETHER = 3;
const MOST_ALTERNATIVES = 3;
const WHOLE = Number.POSITIVE_INFINITY;

export class LogReader {
  constructor(
    private readonly game: AnyGame,
    private readonly part: LogsPart,
    private readonly rules: SettingValues,
  ) {}

  /**
   * The log's player sits in its own seat, and the app's bots in the others. `seed` is for the guesses. Throws an
   * `InputError` that gives the place, the cause and any switch that would help.
   */
  transcript(given: Log, seed = 0): Transcript {
    const { game, rules } = this;
    const log = withUsualKeys(given);
    const { player, level, chosenDeal, resigned } = fieldsIn(log);
    const logged = this.read(log, seed);
    const { seat, moves, finished, seatNumbers } = logged;
    const players = everySeat(seatsOf(game, rules)).map((each): Player => {
      if (each === seat) return { kind: "person", name: player };
      return { kind: "bot", name: seatNumbers === undefined ? "bot" : `bot ${seatNumbers[each]}` };
    });
    const ending = resigned && !finished ? { resigned: seat } : {};
    return { game, rules, players, level, seed, logged, moves, chosenDeal, ...ending };
  }

  private read(log: Log, seed: number): LoggedGame {
    try {
      return this.part.read(log, this.rules, new Random(seed));
    } catch (error) {
      if (!(error instanceof ImpossibleLog)) throw error;
      const cures = this.curesFor(log, error.reached).map((changes) =>
        Object.entries(changes)
          .map(([key, value]) => `${key}=${value}`)
          .join(","),
      );
      const advice = cures.length === 0 ? "" : ` The rules would allow it with ${cures.join(", or with ")}.`;
      throw new InputError(error.message + advice);
    }
  }

  /** Keeps the change that gets furthest into the log, and adds others to it. */
  private curesFor(log: Log, reached: number): SettingValues[] {
    let best = { changes: {} as SettingValues, reached };
    for (let count = 0; count < MOST_CHANGED_TOGETHER; count++) {
      const kept = best;
      const cures = new Map<string, SettingValues>();
      for (const change of this.changesTo(log, { ...this.rules, ...kept.changes })) {
        const name = Object.keys(change).join();
        if (cures.has(name)) continue;
        const changes = { ...kept.changes, ...change };
        const trial = { changes, reached: this.reachUnder(log, changes) };
        if (trial.reached === WHOLE) cures.set(name, changes);
        else if (trial.reached > best.reached) best = trial;
      }
      if (cures.size > 0 || best === kept) return [...cures.values()].slice(0, MOST_ALTERNATIVES);
    }
    return [];
  }

  private changesTo(log: Log, rules: SettingValues): SettingValues[] {
    const choices = Object.entries(this.game.switches).flatMap(([key, setting]) =>
      setting.kind === "choice"
        ? setting.options.filter((option) => option !== rules[key]).map((option) => ({ [key]: option }))
        : [],
    );
    return [...choices, ...this.part.suspects(log, rules)];
  }

  private reachUnder(log: Log, changes: SettingValues): number {
    const rules = { ...this.rules, ...changes };
    try {
      this.game.checkRules?.(rules);
      this.part.read(log, rules, new Random());
      return WHOLE;
    } catch (error) {
      if (error instanceof InputError) return error instanceof ImpossibleLog ? error.reached : 0;
      throw error;
    }
  }
}
