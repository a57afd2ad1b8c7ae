// The chance that a weakened player would take each option, at many skills at once, for estimating a person's skill.
import { Cursor } from "../core/cursor.js";
import { MOVE_CODES } from "../core/game.js";
import type { Decision, LoadedBot, PlayedSeat, SkillPart } from "../core/kit/skill.js";
import { type Dial, type Judge, optionsOf, type Temper, temperAt } from "./dial.js";
import { nearBestChances } from "./near-best.js";

/** One decision of a game that was played. Each list has an entry for each option. */
export interface Weighed {
  /** Decisions of one turn are played with the same care. */
  readonly turn: number;
  /** The appeal of an option in a lapse. A blunder's is -Infinity. */
  readonly glance: Float64Array;
  /** The chance that the expert takes it, without its search and with it. */
  readonly quick: readonly number[];
  readonly full: readonly number[];
  readonly worths: readonly number[];
  /** The option that was taken and its worth, or -1 for one that is not listed. */
  readonly taken: number;
  readonly worth: number;
}

/** `tempers` are those of the skills. */
export function decisionsOf(game: Iterable<Weighed>, tempers: readonly Temper[]): Decision[] {
  let lastTurn = Number.NaN;
  /** For each skill, the chances that this turn is a lapse, a quick one and a full one. */
  let cares: number[][] = [];
  return Array.from(game, ({ turn, glance, quick, full, worths, taken, worth }) => {
    if (turn !== lastTurn) cares = tempers.map(({ lapse, search }) => [lapse, 1 - lapse - search, search]);
    lastTurn = turn;
    const chances = tempers.map(({ reach }, skill) => {
      const inLapse = nearBestChances(glance.slice(), worths.length, reach);
      const byCare = worths.map((_, option) =>
        [inLapse[option], quick[option], full[option]].map((chance, care) => chance * cares[skill][care]),
      );
      const mixed = byCare.map(([a, b, c]) => a + b + c);
      // A turn's first move tells with what care it is played, which bears on its second.
      if (mixed[taken] > 0) cares[skill] = byCare[taken].map((chance) => chance / mixed[taken]);
      return mixed;
    });
    const best = Math.max(...worths);
    return { costs: worths.map((each) => best - each), chances, taken, cost: Math.max(0, best - worth) };
  });
}

/** Each of the seat's moves is a decision. */
function* weighMoves(cursor: Cursor, play: PlayedSeat, judge: Judge): Iterable<Weighed> {
  const { seat } = play;
  const watcher = { memory: judge.memory, observe: judge.observe.bind(judge) };
  const values = new Float64Array(MOVE_CODES);
  for (const { move } of cursor.choices(
    play,
    seat,
    cursor.seats.map((each) => (each === seat ? watcher : undefined)),
  )) {
    const [view, legal] = [cursor.state.view(seat), cursor.legal()];
    judge.look?.(legal);
    const [quick, full] = (["quick", "full"] as const).map((care) => {
      const [best] = optionsOf(judge, view, legal, care, 0, values);
      return legal.map((each) => +(each === best));
    });
    const sound = optionsOf(judge, view, legal, "lapse", 0, values);
    const glance = Float64Array.from(
      legal,
      (each) => values[sound.indexOf(each)] ?? Number.NEGATIVE_INFINITY,
    );
    judge.rate(view, legal, "full", values);
    const worths = Array.from(values.subarray(0, legal.length));
    const taken = legal.indexOf(move);
    yield { turn: judge.turn, glance, quick, full, worths, taken, worth: worths[taken] };
  }
}

/** For a game whose bot `dial` plays this `Dial`. */
export function dialSkill(dialOf: (bot: LoadedBot) => Dial): SkillPart {
  return {
    standIn: (skill) => `dial:skill=${skill}`,
    knots: [0, 0.2, 0.4, 0.6, 0.8, 1],
    bots: ["dial"],
    reader([bot], skills) {
      const { scale, newJudge } = dialOf(bot);
      const cursor = new Cursor(bot.setup.game, bot.setup.rules);
      const tempers = skills.map((skill) => temperAt(scale, skill));
      return (play) => decisionsOf(weighMoves(cursor, play, newJudge()), tempers);
    },
  };
}
