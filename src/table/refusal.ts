import type { ContentfulStatusCode } from "hono/utils/http-status";

export const BAD_REQUEST = 400;
export const UNKNOWN_TOKEN = 401;
export const FORBIDDEN = 403;
export const NOT_FOUND = 404;
export const NOT_NOW = 409;
export const TOO_LARGE = 413;
export const TOO_MANY = 429;
export const SERVER_FAULT = 500;
export const UNAVAILABLE = 503;

/** A request that is turned down and changes nothing. The page shows the message. */
export class Refusal extends Error {
  override name = "Refusal";
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
  ) {
    super(message);
  }
}
