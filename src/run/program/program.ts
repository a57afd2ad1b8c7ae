// Asks a program for moves, and turns all else that it does into a fault.
import { InputError } from "../../core/errors.js";
import { indexOfMove } from "../../core/notation.js";
import { Misbehaviour } from "../fault.js";
import type { ProgramSource } from "../spec.js";
import { PROGRAM_PREFIX } from "./command.js";
import { type Heard, LONGEST_LINE } from "./messages.js";
import { Relay } from "./relay.js";

/** Added to the time for a process's first answer. */
const START_MILLISECONDS = 1000;
/** How long a program has to leave by itself once its input has ended. */
const GRACE_MILLISECONDS = 500;
/** How long to listen for the true answer behind one that is illegal. */
const ECHO_MILLISECONDS = 100;
const LONGEST_EXCERPT = 160;
/** The shell's statuses for a command that it cannot run, or cannot find. */
const NOT_STARTED = [126, 127];

const EXTRA_LINE = "printed more than one answer. Answer each line that has `legal` once, and no other line";

/** It is bad input, where a program that starts and then exits is at fault. */
export class CannotStart extends InputError {}

function excerpt(text: string): string {
  return JSON.stringify(text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}...` : text);
}

function withError(reason: string, lastError: string): string {
  return lastError === "" ? reason : `${reason} (on standard error: ${excerpt(lastError)})`;
}

function moveIn(line: string): string | undefined {
  try {
    const { move } = JSON.parse(line.trim());
    return typeof move === "string" ? move : undefined;
  } catch {
    return undefined;
  }
}

export class Program {
  /** Seconds. */
  moveTimeout = Number.POSITIVE_INFINITY;
  private readonly folder: string;
  private relay: Relay | undefined;
  private hasAnswered = false;

  constructor(private readonly source: ProgramSource) {
    if (source.folder === undefined)
      throw new InputError(
        `${excerpt(source.command)} is a program that this command was not allowed to run.`,
      );
    this.folder = source.folder;
  }

  /** Sends lines that end with a question, and gives the place in `legal` of the answer. */
  ask(lines: string, legal: readonly string[]): number {
    this.relay ??= new Relay(this.source.command, this.folder);
    const heard = this.relay.ask(
      lines,
      1000 * this.moveTimeout + (this.hasAnswered ? 0 : START_MILLISECONDS),
    );
    if (heard?.kind !== "line" && heard?.kind !== "unasked") return this.failToAnswer(heard);
    const move = moveIn(heard.text);
    if (move === undefined) {
      this.fail(
        `printed ${excerpt(heard.text)} where a line such as {"move": "${legal[0]}"} was due. Print all else to standard error`,
      );
    }
    if (heard.kind === "unasked") this.fail(EXTRA_LINE);
    this.hasAnswered = true;
    const exact = legal.indexOf(move);
    const index = exact >= 0 ? exact : indexOfMove(legal, move);
    if (index >= 0) return index;
    const behind = this.relay.ask("", ECHO_MILLISECONDS);
    const wasStale = behind?.kind === "line" && moveIn(behind.text) !== undefined;
    return this.fail(wasStale ? EXTRA_LINE : `returned an illegal move, ${excerpt(move)}`);
  }

  close(): void {
    this.relay?.close(GRACE_MILLISECONDS);
    this.relay = undefined;
    this.hasAnswered = false;
  }

  private failToAnswer(heard: Heard | undefined): never {
    if (heard?.kind === "endless") this.fail(`printed a line of more than ${LONGEST_LINE} characters`);
    if (heard?.kind !== "exit") return this.timeOut();
    const { status, signal, lastError } = heard;
    if (!this.hasAnswered && NOT_STARTED.includes(status ?? 0)) {
      this.close();
      const reason = withError("could not be started", lastError);
      throw new CannotStart(`${PROGRAM_PREFIX}${this.source.command} ${reason}.`);
    }
    return this.fail(withError(signal ? `was killed by ${signal}` : `exited with code ${status}`, lastError));
  }

  private timeOut(): never {
    const late = `took longer than the --move-timeout of ${this.moveTimeout} s`;
    const last = this.relay?.stop(0);
    if (last?.kind !== "stopped") this.fail(late);
    if (last.text !== "") this.fail(`${late}, having printed ${excerpt(last.text)} with no newline`);
    const hint = this.hasAnswered ? "" : ". If it did answer, it must flush standard output";
    this.fail(withError(late, last.lastError) + hint);
  }

  /** What the process would say next cannot be trusted, so a fresh one takes the next game. */
  private fail(reason: string): never {
    this.relay?.stop(0);
    this.hasAnswered = false;
    throw new Misbehaviour(reason);
  }
}
