// Seats a bot in a match that a host plays. The host's events are read as a log is, and the engine plays them with
// guesses for the hidden cards. So the bot gets the very views and events that it was measured with.
import { InputError } from "../../../core/errors.js";
import { blankEvent } from "../../../core/events.js";
import { otherSeat, type Seat } from "../../../core/game.js";
import type { HostedMatch } from "../../../core/kit/embed.js";
import { ImpossibleLog, type Log } from "../../../core/kit/logs.js";
import { canonical } from "../../../core/notation.js";
import { Random } from "../../../core/random.js";
import type { Bot } from "../../../core/strategy.js";
import { type DuelState, type LoggedDuel, type Round, verify } from "../logs/match.js";
import { type Rounds, roundsOf } from "../logs/rounds.js";
import type { GivenRound } from "../rules/match.js";
import type { Hands } from "../rules/memory.js";

function moveIn(event: Log | undefined): string {
  return canonical(String(event?.move));
}

export class HostedDuel implements HostedMatch {
  totals = { bot: 0, player: 0 };
  over = false;
  private readonly state: DuelState;
  /** The engine deals again as soon as a round ends. The deck's lowest cards keep that deal from ending one too. */
  private readonly nextDeal: GivenRound;
  private readonly finished: Round[] = [];
  /** Those of the round being played. */
  private events: Log[] = [];
  private sides: Rounds["sides"] | undefined;
  /** How many of the engine's events the bot has been told. */
  private told = 0;

  constructor(
    private readonly duel: LoggedDuel<never>,
    private readonly hands: Hands,
    private readonly bot: Bot,
  ) {
    this.state = duel.game.create(duel.rules) as DuelState;
    this.nextDeal = { orders: [duel.game.deck(duel.rules)] };
  }

  tell(given: unknown): void {
    if (this.over) throw new InputError("the match is over. Make a new bot for the next.");
    const event = this.seenByBot(given as Log | null);
    const read = roundsOf([...this.events, event], this.duel, "bot", this.sides);
    const { round } = this.play(read, false, read.trouble?.mover);
    const seat = read.sides.indexOf("bot");
    if (round.sawGuess[seat]) {
      const need = event.event === "deal" ? "`cards` must name them" : "`card` must name it";
      throw new InputError(`the bot sees what it is dealt or draws, so ${need}.`);
    }
    this.sides = read.sides;
    this.events.push(event);
    if (!round.ended) return;
    this.finished.push(round);
    this.events = [];
    this.totals = { bot: this.state.score(seat), player: this.state.score(otherSeat(seat)) };
    this.over = this.state.over;
  }

  choose(): string {
    const { state, bot } = this;
    if (this.over) throw new InputError("the match is over.");
    if (this.events.length === 0) throw new InputError('no round is being played. Tell the bot the "deal".');
    const read = roundsOf(this.events, this.duel, "bot", this.sides);
    const seat = read.sides.indexOf("bot");
    if (this.play(read, true, seat).hasEnded)
      throw new InputError('the round is over. Tell the bot its "end".');
    if (state.seat !== seat) throw new InputError("it is the player's move.");
    const event = blankEvent();
    while (this.told < state.events.count) {
      state.events.read(this.told++, seat, event);
      bot.memory?.observe(event);
      bot.observe?.(event);
    }
    const move = bot.choose(state.view(seat), state.legalList());
    if (!state.legalList().includes(move)) throw new Error("the bot chose a move that is not legal");
    return this.duel.game.formatMove(move);
  }

  /** Without the player's hidden cards, so that neither a move nor an error can depend on them. */
  private seenByBot(event: Log | null): Log {
    if (event?.event === "deal") {
      const { botStarts, cards, discard } = event;
      return { event: "deal", botStarts, cards, discard };
    }
    if (event?.by !== "player") return event ?? {};
    const putsDrawnCard = moveIn(event).startsWith("PUT") && moveIn(this.events.at(-1)) === "STOCK";
    const isSecret = moveIn(event) === "STOCK" || (putsDrawnCard && !this.hands.theirsInSight);
    return isSecret ? { ...event, card: undefined } : event;
  }

  /** Plays the match from its start to the end of `read`. During the opening flips, `next` may have the move. */
  private play(read: Rounds, withEvents: boolean, next?: Seat): { round: Round; hasEnded: boolean } {
    const { state, duel } = this;
    const latest = read.rounds.map((round): Round => {
      const movers = next === undefined ? round.movers : [...round.movers, next];
      return { ...round, ...round.table.layOut(new Random()), openers: duel.openers?.({ ...round, movers }) };
    });
    const rounds = [...this.finished, ...latest];
    state.given = [...rounds, this.nextDeal];
    state.events.enabled = withEvents;
    state.events.clear();
    try {
      return { round: latest[0], hasEnded: verify(state, { ...read, rounds }) };
    } catch (error) {
      // Only the latest event can be at fault, so its number adds nothing.
      throw error instanceof ImpossibleLog
        ? new InputError(error.message.replace(/^event \d+: /, ""))
        : error;
    }
  }
}
