// Plays single games of a plan: who sits where, which streams they get, and what happens on a fault. Every
// job that runs bots goes through here, so game n is the same game in all of them.
import type { Card } from "../../core/cards.js";
import { NOBODY } from "../../core/events.js";
import { type AnyGame, DRAW, LOSS, type Move, type Outcome, type Seat, WIN } from "../../core/game.js";
import { Random } from "../../core/random.js";
import { ACTIVE_SEAT, MOVES_PLAYED, Referee } from "../../core/referee.js";
import { placeOf, shareOf, wholeWin } from "../../core/seats.js";
import type { Bot, BotMaker } from "../../core/strategy.js";
import { type Fault, FaultError, Misbehaviour } from "../fault.js";
import { loadBot, loadGame } from "../load/load.js";
import { type Chunk, type Crash, opponentsOf, specsOf, usesSource } from "../plan.js";
import { CannotStart } from "../program/program.js";
import { ProgramBot } from "../program/program-bot.js";
import { programFor } from "../program/running.js";
import { type BotSpec, type GameSpec, isUsersCode, loadKey } from "../spec.js";
import { activity, BOT_INDEX, GAME, IDLE } from "../workers/activity.js";
import { checked, describePosition, reasonFor, SPOILT, spoilerIn } from "./blame.js";
import { KeptLoads } from "./kept.js";
import { Seeds } from "./seeds.js";

const referees = new KeptLoads<Referee>();
const makers = new KeptLoads<BotMaker>();

/** A bundled game's rules are frozen as the bots' are, so that code which reads them meets objects of one shape. */
function refereeFor(game: AnyGame, { rules, source }: GameSpec): Referee {
  return new Referee(game, source.kind === "bundled" ? Object.freeze({ ...rules }) : { ...rules }, activity);
}

/** Is shown a game as it is played. */
export interface Watcher {
  /** `bot` is the bot under test. */
  beforeMove(move: Move, bot: Bot): void;
}

export class GameRunner {
  /** The forfeited games. */
  readonly faults: Fault[] = [];
  /** The fault of the game just played, if it was forfeited. Its state then has no score. */
  forfeit: Fault | undefined = undefined;
  watcher: Watcher | undefined = undefined;
  /** Gives the legal move to play in place of each that is chosen. */
  overrule: ((chosen: Move) => Move) | undefined = undefined;
  readonly seeds: Seeds;
  readonly seats: number;
  /** The share of a lone winner. */
  readonly wholeWin: number;
  private readonly lineup: Bot[] = [];
  private readonly listedOrder: readonly number[];
  /** Who forfeited the game just played, if anyone did. */
  private forfeiter: Seat = NOBODY;
  /** By seat, the programs in the game being played. It is left out if the plan has none. */
  private readonly programs: (ProgramBot | undefined)[] | undefined;

  /**
   * With a user's bot in the plan, each bot has a referee for each seat. What was lent in one game, and perhaps
   * spoilt, is then lent only to the same bot again.
   */
  private readonly seatings: (Referee | undefined)[] | undefined;

  private constructor(
    private readonly chunk: Chunk,
    /** That of the game being played, or just played. Read it afresh for each game. */
    public referee: Referee,
    private readonly bots: readonly BotMaker[],
    private readonly opponents: readonly BotMaker[],
  ) {
    this.seats = referee.seats;
    this.listedOrder = [...opponents.keys()];
    this.wholeWin = wholeWin(this.seats);
    this.seeds = new Seeds(chunk.plan.seed);
    this.programs = usesSource(chunk.plan, "program") ? [] : undefined;
    this.seatings = specsOf(chunk.plan).some(isUsersCode) ? [referee] : undefined;
  }

  /** `ours` plays in place of the plan's bots. */
  static async open(chunk: Chunk, ours?: BotMaker): Promise<GameRunner> {
    const { game, bots } = chunk.plan;
    const rulesKey = loadKey(game);
    const newReferee = async (): Promise<Referee> => refereeFor(await loadGame(game), game);
    const isTrusted = !specsOf(chunk.plan).some(isUsersCode);
    const referee = await (isTrusted ? referees.get(rulesKey, newReferee) : newReferee());
    const maker = (role: string, bot: BotSpec): Promise<BotMaker> => {
      if (bot.source.kind === "program")
        programFor(role, bot.source, bot.params).moveTimeout = chunk.moveTimeout;
      return makers.get(role + rulesKey + loadKey(bot), () => loadBot(bot, game, role));
    };
    // A bot that is listed many times is loaded once.
    const loading = new Map([...new Set(ours ? [] : bots)].map((bot) => [bot, maker("bot", bot)]));
    const loaded = ours
      ? [ours]
      : await Promise.all(bots.map((bot) => loading.get(bot) as Promise<BotMaker>));
    const opponents: BotMaker[] = [];
    for (const [place, opponent] of opponentsOf(chunk.plan, referee.seats).entries())
      opponents.push(await maker(`opponent ${place}`, opponent));
    return new GameRunner(chunk, referee, loaded, opponents);
  }

  get game(): AnyGame {
    return this.referee.game;
  }

  /** How many moves the game just played had. */
  get moves(): number {
    return activity[MOVES_PLAYED];
  }

  /** The seat of the bot under test. Over the games of a deal, the whole lineup moves on one seat at a time. */
  seatIn(game: number): Seat {
    return this.opponents.length === 0 ? 0 : game % this.seats;
  }

  /** The seat of one of the plan's players: 0 is the bot under test, and its opponents follow as the plan lists them. */
  seatOf(player: number, game: number): Seat {
    const after = player === 0 ? 0 : 1 + this.orderIn(game).indexOf(player - 1);
    return (this.seatIn(game) + after) % this.seats;
  }

  /** The opponents' places in the plan, in their order of play. */
  private orderIn(game: number): readonly number[] {
    if (!this.chunk.plan.shuffled) return this.listedOrder;
    const order = [...this.listedOrder];
    new Random(this.seeds.seating(Math.floor(game / this.chunk.plan.tries))).shuffle(order);
    return order;
  }

  /** A seat's part of `wholeWin` in the game just played. After a forfeit, all the others share the win. */
  shareAt(seat: Seat): number {
    if (this.forfeit === undefined) return shareOf(this.referee.state, seat, this.seats);
    return seat === this.forfeiter ? 0 : this.wholeWin / (this.seats - 1);
  }

  /** A seat's place in the game just played, from 1. After a forfeit, all the others tie. */
  placeAt(seat: Seat): number {
    if (this.forfeit === undefined) return placeOf(this.game, this.referee.state, seat, this.seats);
    return seat === this.forfeiter ? this.seats : this.seats / 2;
  }

  dealSeed(game: number): number {
    return this.seeds.deal((game / this.chunk.plan.tries) | 0);
  }

  listedDeal(game: number): readonly Card[] | undefined {
    const { deals, from, plan } = this.chunk;
    return deals?.[Math.floor(game / plan.tries) - Math.floor(from / plan.tries)];
  }

  /** Like `play`, but returns the bot's part of `wholeWin`. With one or two seats, that is its outcome. */
  playForShare(botIndex: number, game: number): number {
    const outcome = this.play(botIndex, game);
    return this.seats > 2 ? this.shareAt(this.seatIn(game)) : outcome;
  }

  /** Plays game number `game` with one of the plan's bots, and returns that bot's outcome. */
  play(botIndex: number, game: number): Outcome {
    this.forfeit = undefined;
    if (this.seatings !== undefined) this.takeSeating(this.seatings, botIndex, game);
    activity[BOT_INDEX] = botIndex;
    activity[MOVES_PLAYED] = 0;
    activity[GAME] = game;
    const { crashes, counts } = this.chunk;
    if (counts !== undefined) counts.played++;
    const crash = crashes && crashIn(crashes, botIndex, game);
    try {
      if (crash === undefined) this.playOut(this.deal(this.bots[botIndex], this.opponents, game));
      else this.playToCrash(crash);
      if (this.programs !== undefined) this.finishPrograms(this.programs);
      const { state } = this.referee;
      if (counts !== undefined && state.cutRounds > 0) counts.cut++;
      return state.outcome(this.seatIn(game));
    } catch (thrown) {
      return this.blame(thrown, botIndex, game);
    } finally {
      activity[GAME] = IDLE;
    }
  }

  private takeSeating(seatings: (Referee | undefined)[], botIndex: number, game: number): void {
    const place = this.seats * botIndex + this.seatIn(game);
    if (seatings[place] === undefined) {
      seatings[place] = refereeFor(this.game, this.chunk.plan.game);
      seatings[place].state.shareShuffles?.(this.referee.state);
    }
    this.referee = seatings[place];
  }

  /** Seats the bots and deals. Returns the bot under test. */
  private deal(makeBot: BotMaker, opponents: readonly BotMaker[], game: number): Bot {
    const { seeds } = this;
    let seat = this.seatIn(game);
    activity[MOVES_PLAYED] = BEFORE_THE_DEAL;
    const bot = this.seat(seat, makeBot, seeds.bot(game));
    const order = this.orderIn(game);
    for (let place = 0; place < order.length; place++) {
      seat = seat + 1 === this.seats ? 0 : seat + 1;
      this.seat(seat, opponents[order[place]], seeds.opponent(game, place));
    }
    activity[ACTIVE_SEAT] = NOBODY;
    if (this.programs !== undefined) {
      for (const [at, seated] of this.lineup.entries())
        this.programs[at] = seated instanceof ProgramBot ? seated : undefined;
    }
    this.referee.start(this.lineup, this.dealSeed(game), this.listedDeal(game));
    return bot;
  }

  private seat(seat: Seat, make: BotMaker, seed: number): Bot {
    activity[ACTIVE_SEAT] = seat;
    const bot = checked(make(seed));
    this.lineup[seat] = bot;
    return bot;
  }

  private playOut(bot: Bot): void {
    const { referee, watcher, overrule } = this;
    if (watcher === undefined && overrule === undefined) referee.playOut();
    while (!referee.state.over) {
      const chosen = referee.ask();
      const move = overrule?.(chosen) ?? chosen;
      if (move !== chosen) {
        activity[ACTIVE_SEAT] = this.lineup.indexOf(bot);
        bot.overruled?.();
        activity[ACTIVE_SEAT] = NOBODY;
      }
      watcher?.beforeMove(move, bot);
      referee.play(move);
    }
  }

  private finishPrograms(programs: (ProgramBot | undefined)[]): void {
    const { state } = this.referee;
    for (const [seat, program] of programs.entries()) {
      programs[seat] = undefined;
      activity[ACTIVE_SEAT] = seat;
      program?.finish(state.outcome(seat), state.score(seat));
    }
    activity[ACTIVE_SEAT] = NOBODY;
  }

  /** Tells the programs that an opponent has forfeited. */
  private releasePrograms(outcome: Outcome): void {
    for (const program of this.programs?.splice(0) ?? []) {
      try {
        program?.finish(outcome, null);
      } catch {
        // The game is decided by the first fault in it.
      }
    }
  }

  /** Plays up to where a bot took its thread down, to find the position, and fails there in its place. */
  private playToCrash({ game, botIndex, seat, movesPlayed, reason }: Crash): never {
    const fail = (): never => {
      activity[ACTIVE_SEAT] = seat;
      throw new Misbehaviour(reason);
    };
    const reach = (): void => void (activity[MOVES_PLAYED] >= movesPlayed && fail());
    const guarded =
      (make: BotMaker): BotMaker =>
      (seed) => {
        reach();
        const bot = make(seed);
        return {
          memory: {
            borrow: bot.memory?.borrow?.bind(bot.memory),
            observe(event) {
              reach();
              bot.memory?.observe(event);
              bot.observe?.(event);
            },
          },
          choose(view, legal) {
            reach();
            return bot.choose(view, legal);
          },
        };
      };
    if (seat === NOBODY) activity[MOVES_PLAYED] = movesPlayed;
    else this.playOut(this.deal(guarded(this.bots[botIndex]), this.opponents.map(guarded), game));
    return fail();
  }

  private blame(thrown: unknown, botIndex: number, game: number): Outcome {
    if (thrown instanceof CannotStart) throw thrown;
    const { plan, onFault } = this.chunk;
    const mayBeSpoilt = activity[ACTIVE_SEAT] === NOBODY && plan.game.source.kind === "bundled";
    const spoiler = mayBeSpoilt && thrown instanceof TypeError ? spoilerIn(this.referee) : NOBODY;
    const seat = spoiler === NOBODY ? activity[ACTIVE_SEAT] : spoiler;
    const movesPlayed = activity[MOVES_PLAYED];
    const bot = plan.bots[botIndex].label;
    const isBot = seat === this.seatIn(game);
    const seatsAfterBot = (seat - this.seatIn(game) + this.seats) % this.seats;
    const opponent =
      seat === NOBODY ? undefined : opponentsOf(plan, this.seats)[this.orderIn(game)[seatsAfterBot - 1]];
    const fault: Fault = {
      culprit: isBot ? "bot" : opponent ? "opponent" : "game",
      name: isBot ? bot : (opponent?.label ?? plan.game.name),
      bot,
      game: game + 1,
      move: Math.max(0, movesPlayed) + 1,
      reason: spoiler === NOBODY ? reasonFor(thrown, this.game) : SPOILT,
      position:
        seat === NOBODY
          ? ""
          : movesPlayed === BEFORE_THE_DEAL
            ? "before the deal."
            : describePosition(this.referee, seat),
    };
    if (onFault === "stop" || fault.culprit === "game") throw new FaultError(fault);
    const forTheOthers = this.seats > 2 ? DRAW : WIN;
    this.releasePrograms(forTheOthers);
    // This is what writing to a frozen object throws, and it must not throw again in the next game.
    if (thrown instanceof TypeError) this.seatings?.fill(undefined);
    this.faults.push(fault);
    this.forfeit = fault;
    this.forfeiter = seat;
    return isBot ? LOSS : forTheOthers;
  }
}

/** In `MOVES_PLAYED`, while the bots are being made. */
const BEFORE_THE_DEAL = -1;

function crashIn(crashes: readonly Crash[], botIndex: number, game: number): Crash | undefined {
  return crashes.find((known) => known.game === game && known.botIndex === botIndex);
}
