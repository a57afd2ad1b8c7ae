// The Embed contract: what `export` needs to put a game into an app. The app, or *host*, keeps its own engine.
import type { AnyGame, RulesOf } from "../game.js";
import type { RecorderOf } from "./log-api.js";
import type { Log } from "./logs.js";

export interface Recording {
  /**
   * The recorder's methods, which add to `log`. It may hold the start of a game already. `undo` takes back the
   * player's last move, and says whether that had shown them a card.
   */
  open(log: Record<string, unknown>): { undo(): boolean };
}

/** A file under `src/`, and its export. An export that is a function is called with the game. */
export type Source = readonly [file: string, name: string];

export interface EmbedPart<Played extends AnyGame = AnyGame> {
  /** Each part is named by its own file, so that a call in the module brings only the code that it runs. */
  readonly sources: { readonly game: Source } & {
    readonly [Name in "logs" | "evaluator" | "moveKinds" | "recording" | "solver"]?: Source;
  };
  /** The file that declares `GameLog`, `Recorder` and, in a game with an opponent, `TableEvent`. */
  readonly types?: string;
  /** Files of `examples/export/`: the small engine that the examples play on, and then what it imports. With none, there are no examples. */
  readonly host: readonly string[];
  /** For the module's README: what the host tells it, in Markdown. */
  readonly guide: string;
  /** For the README too: code that starts a game at `level`. */
  usage(level: string, rules: RulesOf<Played>): string;
  /** The plain script's request for a first move. It is tried before anything is written. */
  request(level: string, rules: RulesOf<Played>): object;
}

/** Stand-ins for the types that a module's declarations take from `types`. */
export type TableEvent = Log;
export type GameLog = Log;
export type Recorder = RecorderOf<GameLog>;
