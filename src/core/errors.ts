/** The user gave something that cannot be used. The message names the place, the cause and the fix. */
export class InputError extends Error {
  override name = "InputError";
}

/** Runs `read`, and puts `place` in front of any complaint about the input. */
export function at<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
