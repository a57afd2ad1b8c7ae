// The Embed contract: what `export` needs to put a game into an app. The app, or *host*, keeps its own engine.
import type { AnyGame, RulesOf } from "../game.js";
import type { Bot } from "../strategy.js";
import type { Log } from "./logs.js";

/** A match that a host plays, followed from the bot's seat. */
export interface HostedMatch {
  /** Throws an `InputError`, and changes nothing, if the event is impossible. */
  tell(event: unknown): void;
  /** The bot's move, in notation. */
  choose(): string;
  readonly totals: { readonly bot: number; readonly player: number };
  readonly over: boolean;
}

export interface Hosting<Played extends AnyGame = AnyGame> {
  open(rules: RulesOf<Played>, bot: Bot): HostedMatch;
}

export interface Recording {
  /** The recorder's methods, which add to `log`. It may hold the start of a game already. */
  open(log: Record<string, unknown>): object;
}

/** A file under `src/games/`, and its export. An export that is a function is called with the game. */
export type Source = readonly [file: string, name: string];

export interface EmbedPart<Played extends AnyGame = AnyGame> {
  /** Each part is named by its own file, so that a call in the module brings only the code that it runs. */
  readonly sources: {
    readonly [Name in "game" | "logs" | "evaluator" | "moveKinds" | "recording"]: Source;
  } & { readonly hosting?: Source; readonly solver?: Source };
  /** The file that declares `GameLog`, `Recorder` and, with `hosting`, `TableEvent`. */
  readonly types: string;
  /** In a game with no opponent: the BOT whose move `hint` gives. */
  readonly hinter?: string;
  /** Files of `examples/export/`: the small engine that the examples play on, and then what it imports. */
  readonly host: readonly string[];
  /** For the module's README: what the host tells it, in Markdown. */
  readonly guide: string;
  /** For the README too: code that starts a game at `level`. It is run before the module is written. */
  usage(level: string, rules: RulesOf<Played>): string;
}

/** Stand-ins for the types that a module's declarations take from `types`. */
export type TableEvent = Log;
export type GameLog = Log;
export type Recorder = { log(): GameLog };
