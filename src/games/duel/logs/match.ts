// Makes a transcript of an app's events: of a whole log, or of a match that one of our bots is playing in.
import { InputError } from "../../../core/errors.js";
import { NOBODY } from "../../../core/events.js";
import type { Seat } from "../../../core/game.js";
import { type HostedMatch, ImpossibleLog, type Log, type LoggedPlay } from "../../../core/kit/logs.js";
import { everySeat } from "../../../core/seats.js";
import type { MatchRules, Standing } from "../rules/match.js";
import { type Listener, type Round, readRound } from "./round.js";
import { Seating } from "./seating.js";

/** A round that has no "end" is kept only as far as the log tells what the viewer saw. */
function trimmed(rounds: readonly Round[], viewer: Seat): readonly Round[] {
  const last = rounds[rounds.length - 1];
  const earlier = rounds.slice(0, -1);
  if (last.after !== undefined) return rounds;
  if (last.sawGuess[viewer]) return earlier;
  if (last.toMove !== NOBODY) return rounds;
  return last.moves.length === 0 ? earlier : [...earlier, { ...last, moves: last.moves.slice(0, -1) }];
}

function placeAfter(round: Round | undefined): number {
  return round === undefined ? 0 : round.first + round.moves.length + 2;
}

export class MatchReader implements HostedMatch {
  /** All but the last have ended. */
  private rounds: readonly Round[] = [];
  private seating: Seating;
  /** After the last round that has ended. */
  private standing: Standing;

  /** `player` is the log's number for the seat that it calls the player's. */
  constructor(
    private readonly rules: MatchRules,
    private readonly listener: Omit<Listener, "seating">,
    private readonly player: number,
  ) {
    const playing = everySeat(rules.players);
    this.seating = new Seating(rules.players, player);
    this.standing = { rounds: 0, totals: playing.map(() => 0), playing, starter: 0 };
  }

  get totals(): number[] {
    const { totals } = this.standing;
    return totals.map((_, number) => totals[this.seating.seatOf(number)]);
  }

  get over(): boolean {
    return this.standing.playing.length === 0;
  }

  /** Only the round in play is read again. */
  read(events: readonly Log[]): void {
    let { standing } = this;
    const rounds = this.rounds.slice(0, standing.rounds);
    const seating = rounds.length === 0 ? new Seating(this.rules.players, this.player) : this.seating;
    const listener = { ...this.listener, seating };
    while (placeAfter(rounds.at(-1)) < events.length) {
      const round = readRound(listener, events, placeAfter(rounds.at(-1)), standing);
      if (listener.isBot && round.sawGuess[seating.seatOf(listener.owner)]) {
        const last = round.first + round.moves.length;
        const need = round.moves.length === 0 ? "`cards` must name them" : "`card` must name it";
        throw new ImpossibleLog(
          `event ${last + 1}`,
          `the bot sees what it is dealt or draws, so ${need}.`,
          last,
        );
      }
      rounds.push(round);
      standing = round.after ?? standing;
    }
    this.rounds = rounds;
    this.seating = seating;
    this.standing = standing;
  }

  untilItsMove(): LoggedPlay {
    const { seating, listener } = this;
    const round = this.rounds[this.standing.rounds];
    if (this.over) throw new InputError("the match is over.");
    if (round === undefined) throw new InputError('no round is being played. Tell the bot the "deal".');
    if (round.toMove === NOBODY) throw new InputError('the round is over. Tell the bot its "end".');
    if (round.toMove !== seating.seatOf(listener.owner))
      throw new InputError(`it is ${seating.nameOf(round.toMove)}'s move.`);
    return this.seenBy(listener.owner);
  }

  /** The match as the seat with this number knows it. Throws an `ImpossibleLog` unless that is all that it saw. */
  seenBy(number: number): LoggedPlay {
    const { seating, rules, over: finished } = this;
    const seat = seating.seatOf(number);
    const rounds = trimmed(this.rounds, seat);
    const unknown = rounds.length === 0 ? this.rounds[0] : rounds.find(({ sawGuess }) => sawGuess[seat]);
    if (unknown !== undefined) {
      throw new ImpossibleLog(
        `event ${unknown.first + 1}`,
        'this round does not give all that the player saw. Put their dealt cards in `player`, each draw in `card`, and the hands in an "end".',
        unknown.first + unknown.moves.length,
      );
    }
    const isByRule = this.rounds.every((round) => round.isByRule);
    return {
      moves: rounds.flatMap(({ moves }) => moves),
      seatNumbers:
        rules.players > 2 ? everySeat(rules.players).map((each) => seating.numberOf(each)) : undefined,
      logged: {
        seat,
        rounds: rounds.map(({ logged }, place) => ({
          ...logged,
          starter: isByRule ? undefined : logged.starter,
          last: !finished && place === rounds.length - 1,
        })),
        finished,
        isOut: !finished && !this.standing.playing.includes(seat),
        oneSided: rounds.some(({ isVague }) => isVague.some((vague, other) => vague && other !== seat)),
        remark: isByRule
          ? undefined
          : `the rounds were not started as starter=${rules.starter} has it. They are read as they were played. If the app has a rule, give it as the switch \`starter\`.`,
      },
    };
  }
}
