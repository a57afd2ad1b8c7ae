// Results go to standard output, and all else to standard error.
import { styleText } from "node:util";
import { withoutPasswords } from "../report/shell.js";

const writeResult = process.stdout.write.bind(process.stdout);

/** From now on only `print` reaches standard output, so nothing that a user's code logs can corrupt it. */
export function guardOutput(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr) as typeof process.stdout.write;
  for (const stream of [process.stdout, process.stderr]) {
    // A reader such as `head` may leave early, which is no reason to lose a run.
    stream.on("error", () => undefined);
  }
}

export function printRaw(text: string): void {
  writeResult(text);
}

export function print(text: string): void {
  printRaw(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function inform(text: string): void {
  process.stderr.write(`${withoutPasswords(text)}\n`);
}

function tagged(tag: string, colour: "red" | "yellow", message: string): void {
  const coloured = process.stderr.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const plain = message.replace(/[^\P{Cc}\n]/gu, "?");
  inform(`${coloured ? styleText(colour, `${tag}:`, { validateStream: false }) : `${tag}:`} ${plain}`);
}

export function warn(message: string): void {
  tagged("warning", "yellow", message);
}

export function complain(message: string): void {
  tagged("error", "red", message);
}

/** Resolves when all that was printed has left the process. */
export async function flushOutput(): Promise<void> {
  await new Promise((resolve) => process.stderr.write("", resolve));
  await new Promise((resolve) => writeResult("", resolve));
}
