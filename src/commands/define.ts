// A command is declared once, and that is its flags, its help, its library function and its page of reference.
import type { Checked, Given, Options } from "../run/input/option.js";
import { HOOKS, type Hooks } from "../run/options.js";
import { type Flat, flat } from "../stats/estimate.js";

/** Whoever called the command: the terminal, or a program. */
export interface Host {
  /** The words that were typed, if it is the terminal. */
  readonly typed?: readonly string[];
  warn(message: string): void;
  /** Says what is going on. Only the terminal listens. */
  inform(message: string): void;
  /** Does long work. In the terminal it has a progress bar, and Ctrl-C aborts its signal. */
  attend<Result>(work: (hooks: Hooks & { readonly signal: AbortSignal }) => Promise<Result>): Promise<Result>;
}

export interface Outcome<Result> {
  /** What the library returns, once its estimates have been made flat. */
  readonly result: Result;
  /** What `--json` prints, if that is not the whole result. */
  readonly json?: unknown;
  /** What the terminal prints. */
  readonly text?: string;
  /** Why the exit status is 1, or `true` if the text has said so. */
  readonly failure?: string | boolean;
  /** How to go on with a run that was interrupted. */
  readonly interrupted?: string;
  /** What the terminal does once it has printed, such as serving until Ctrl-C. */
  afterwards?(): Promise<void>;
}

export interface Description<Declared extends Options = Options> {
  readonly name: string;
  readonly about: string;
  /** Arguments are typed in the order that they have here. */
  readonly options: Declared;
  /** Each without the leading `cardlab`. */
  readonly examples: readonly string[];
  /** It has no result, and so no `--json`. */
  readonly silent?: boolean;
}

interface Declaration<Declared extends Options, Result> extends Description<Declared> {
  /** Imports the work only now, so that help stays quick. */
  run(options: Checked<Declared>, host: Host): Promise<Outcome<Result>>;
}

export interface Runnable<Result = unknown> extends Description {
  /** Checks the options, and does the work. */
  perform(given: unknown, host: Host): Promise<Outcome<Result>>;
}

/** The library's function. The command line is built from its `command`. */
export type Command<Input, Result> = ((
  ...options: Record<never, never> extends Input ? [options?: Input] : [options: Input]
) => Promise<Result>) & { readonly command: Runnable<Result> };

function libraryHost({ signal = new AbortController().signal, onProgress, onWarning }: Hooks): Host {
  return {
    warn: (message) => onWarning?.(message),
    inform: () => undefined,
    attend: (work) => work({ signal, onProgress, onWarning }),
  };
}

export function defineCommand<Declared extends Options, Result>({
  run,
  ...description
}: Declaration<Declared, Result>): Command<Given<Declared> & Hooks, Flat<Result>> {
  const options = { ...description.options, ...HOOKS };
  const perform = async (given: unknown, host: Host): Promise<Outcome<Flat<Result>>> => {
    const { checkOptions } = await import("../run/input/check-options.js");
    const { notingInputs } = await import("../run/input/files.js");
    const outcome = await notingInputs(() =>
      run(checkOptions<Declared>(description.name, options, given), host),
    );
    return { ...outcome, result: flat(outcome.result), json: flat(outcome.json) };
  };
  const call = async (given: Hooks = {}): Promise<Flat<Result>> =>
    (await perform(given, libraryHost(given ?? {}))).result;
  return Object.assign(call, { command: { ...description, perform } });
}
