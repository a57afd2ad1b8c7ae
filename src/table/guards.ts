// What every request must pass before it reaches a table.
import { isIP } from "node:net";
import { hostname as machineName } from "node:os";
import { getConnInfo } from "@hono/node-server/conninfo";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { LIMITS } from "./limits.js";
import { FORBIDDEN, Refusal, TOO_LARGE, TOO_MANY } from "./refusal.js";

export const pageHeaders = secureHeaders({
  strictTransportSecurity: false,
  // Browsers complain of these two on a plain http address that is not this machine's own.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  xFrameOptions: "DENY",
  referrerPolicy: "same-origin",
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    connectSrc: ["'self'"],
    imgSrc: ["data:"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

export const smallBody = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError() {
    throw new Refusal(TOO_LARGE, `A request may hold at most ${LIMITS.bodyBytes} bytes.`);
  },
});

/**
 * Another site can point a name of its own at this machine, and then counts as the same origin. It cannot
 * do that with a bare address, so any address is accepted, and of names only the machine's own and these two.
 */
export function ownOriginOnly(host: string, proxy?: URL): MiddlewareHandler {
  const known = ["localhost", host, machineName(), `${machineName()}.local`, proxy?.hostname];
  const names = known.map((name) => name?.toLowerCase());
  return async (context, next) => {
    const { hostname, origin: own } = new URL(context.req.url);
    if (isIP(hostname.replace(/^\[|\]$/g, "")) === 0 && !names.includes(hostname)) {
      throw new Refusal(
        FORBIDDEN,
        "This server does not answer to that name. Start it with --origin to allow one.",
      );
    }
    const origin = context.req.header("origin") ?? own;
    const site = context.req.header("sec-fetch-site") ?? "same-origin";
    // An invitation is followed from other sites, so the page itself may be opened from anywhere.
    const opensPage = context.req.method === "GET" && context.req.path === "/";
    const isForeign = (origin !== own && origin !== proxy?.origin) || !["same-origin", "none"].includes(site);
    if (isForeign && !opensPage) throw new Refusal(FORBIDDEN, "Requests from other sites are refused.");
    await next();
  };
}

export function rateLimit(what: string, rate: { points: number; duration: number }): MiddlewareHandler {
  const limiter = new RateLimiterMemory(rate);
  return async (context, next) => {
    await limiter.consume(getConnInfo(context).remote.address ?? "").catch((spent: RateLimiterRes) => {
      const seconds = Math.ceil(spent.msBeforeNext / 1000);
      context.header("retry-after", String(seconds));
      const limit = `${rate.points} ${what} in ${rate.duration} seconds`;
      throw new Refusal(TOO_MANY, `The limit is ${limit}. Try again in ${seconds} s.`);
    });
    await next();
  };
}
