// Seats a bot in a match that an app plays. The app's events are read as a log is, and the engine plays them with
// guesses for the hidden cards. So the bot gets the very views and events that it was measured with.
import { InputError } from "../../../core/errors.js";
import type { GameEvent } from "../../../core/events.js";
import { type HostedMatch, ImpossibleLog, type Log } from "../../../core/kit/logs.js";
import { Random } from "../../../core/random.js";
import { Referee } from "../../../core/referee.js";
import { everySeat } from "../../../core/seats.js";
import type { Bot } from "../../../core/strategy.js";
import { dealing, type LoggedDuel, MatchReader } from "./reader.js";
import { Seating, seatNumber } from "./seating.js";

export class HostedDuel implements HostedMatch {
  totals: number[];
  over = false;
  private readonly number: number;
  private events: Log[] = [];
  private reader: MatchReader;
  /** How many of the engine's events the bot has been told. */
  private told = 0;

  constructor(
    private readonly duel: LoggedDuel,
    private readonly bot: Bot,
    seat: unknown,
  ) {
    const { players } = duel.rules;
    this.number = seatNumber(seat ?? (players === 2 ? 1 : undefined), players, "seat");
    this.totals = everySeat(players).map(() => 0);
    this.reader = this.newReader();
  }

  tell(more: readonly unknown[]): void {
    const events = [...this.events, ...(more as Log[])];
    const earlier = Math.max(0, this.reader.rounds.length - 1);
    try {
      this.reader.read(events);
      this.checkSeen(earlier);
    } catch (error) {
      this.reader = this.newReader();
      this.reader.read(this.events);
      if (!(error instanceof ImpossibleLog)) throw error;
      const reached = Math.max(0, error.reached - this.events.length);
      throw new ImpossibleLog(error.message.replace(/^event \d+: /, ""), reached);
    }
    this.events = events;
    const { totals, isOver, seating } = this.reader;
    this.totals = this.totals.map((_, number) => totals[seating.seatOf(number)]);
    this.over = isOver;
  }

  choose(): string {
    const { reader, duel, bot } = this;
    const { state, seating, rounds } = reader;
    const seat = seating.seatOf(this.number);
    if (this.over) throw new InputError("the match is over.");
    if (rounds.at(-1)?.ended !== false)
      throw new InputError('no round is being played. Tell the bot the "deal".');
    reader.read(this.events, seat);
    if (reader.hasEnded) throw new InputError('the round is over. Tell the bot its "end".');
    if (state.seat !== seat) throw new InputError(`it is ${seating.nameOf(state.seat)}'s move.`);

    // The match is played from its start, and the bot hears only what is new to it.
    let heard = 0;
    const observe = (event: GameEvent): void => {
      if (heard++ < this.told) return;
      bot.memory?.observe(event);
      bot.observe?.(event);
    };
    const lineup = everySeat(seating.seats).map((each) =>
      each === seat ? { observe, choose: bot.choose.bind(bot) } : undefined,
    );
    const referee = new Referee(dealing(duel.game, reader.given), duel.rules);
    referee.start(lineup, 0);
    for (const { moves } of rounds) for (const move of moves) referee.play(move);
    this.told = heard;
    return duel.game.formatMove(referee.ask());
  }

  private newReader(): MatchReader {
    const { duel, number } = this;
    // With two, the player has the other seat. With more, no seat goes by that name.
    const seating = new Seating(duel.rules.players, duel.rules.players === 2 ? 1 - number : -1);
    return new MatchReader(duel, seating, { owner: number, isBlind: true }, new Random());
  }

  private checkSeen(from: number): void {
    const { rounds, seating } = this.reader;
    const round = rounds.slice(from).find(({ sawGuess }) => sawGuess[seating.seatOf(this.number)]);
    if (round === undefined) return;
    const need = round.moves.length === 0 ? "`cards` must name them" : "`card` must name it";
    throw new ImpossibleLog(
      `the bot sees what it is dealt or draws, so ${need}.`,
      round.first + round.moves.length,
    );
  }
}
