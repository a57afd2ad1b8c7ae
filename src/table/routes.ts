// The playtest server's routes. A page learns of changes by a request that waits for the next one.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { z } from "zod";
import { InputError, messageOf } from "../core/errors.js";
import { shippedCard } from "../report/guide-card.js";
import { packagePath } from "../run/package.js";
import type { Analyst } from "./analyst.js";
import { pageHeaders, rateLimit, smallBody } from "./guards.js";
import { LIMITS } from "./limits.js";
import type { Offer } from "./offer.js";
import type { SeatState } from "./protocol.js";
import { BAD_REQUEST, NOT_FOUND, Refusal, SERVER_FAULT } from "./refusal.js";
import { gameRequest, paceSchema, playerName, tableRequest } from "./setup.js";
import type { Seating, Tables } from "./tables.js";

/** Under the half minute after which proxies give up on a silent request. */
const LONGEST_WAIT_MS = 25_000;

const PAGE_FILES = {
  "/": ["table.html", "text/html"],
  "/table.js": ["table.js", "text/javascript"],
  "/table.css": ["table.css", "text/css"],
};

const joinRequest = z.object({
  invitation: z.string(),
  name: playerName("Friend"),
  token: z.string().regex(/^[\w-]{32,}$/),
});
const stepRequest = z.object({ step: z.int() });
const moveRequest = stepRequest.extend({ move: z.string() });
const paceRequest = z.object({ pace: paceSchema });
const reviewRequest = z.object({ seat: z.int().min(0).optional() });
const practiceRequest = reviewRequest.extend({ movesPlayed: z.int().min(0) });
const adviceRequest = gameRequest.extend({ position: z.record(z.string(), z.json()) });

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.trim() || "{}");
  } catch {
    return undefined;
  }
}

async function bodyOf<Shape>(context: Context, schema: z.ZodType<Shape>): Promise<Shape> {
  const parsed = schema.safeParse(jsonIn(await context.req.text()));
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Refusal(BAD_REQUEST, path.length === 0 ? "Send a JSON object." : `${path.join(".")}: ${message}`);
}

async function nextChange({ table }: Seating, hungUp: AbortSignal): Promise<void> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), LONGEST_WAIT_MS).unref();
  hungUp.addEventListener("abort", () => giveUp.abort());
  // Giving up is an answer too: the page is sent the table as it stands, and asks again.
  await once(table.changes, "change", { signal: giveUp.signal }).catch(() => undefined);
  clearTimeout(timer);
}

export interface Venue {
  readonly offer: Offer;
  readonly tables: Tables;
  readonly analyst: Analyst;
  readonly originGuard: MiddlewareHandler;
  sharedOrigin(): string | null;
  warn(message: string): void;
}

export function createRoutes({ offer, tables, analyst, originGuard, sharedOrigin, warn }: Venue): Hono {
  const app = new Hono();
  const seatingOf = (context: Context): Promise<Seating> =>
    tables.find(context.req.header("authorization")?.replace(/^Bearer /, "") ?? "");
  const stateOf = ({ table, player }: Seating): SeatState => {
    const invitation = tables.invitationTo(table);
    return {
      ...table.stateFor(player),
      invitation,
      sharedOrigin: invitation === null ? null : sharedOrigin(),
    };
  };
  const action = <Shape>(
    name: string,
    schema: z.ZodType<Shape>,
    act: (at: Seating, body: Shape) => unknown,
  ): void => {
    app.post(`/api/${name}`, async (context) => {
      const seating = await seatingOf(context);
      await act(seating, await bodyOf(context, schema));
      return context.json(stateOf(seating));
    });
  };

  // The origin comes before the rate, so that another site cannot use up a player's allowance.
  app.use(pageHeaders, originGuard, rateLimit("requests", LIMITS.requests), smallBody, (context, next) => {
    context.header("cache-control", "no-store");
    return next();
  });

  for (const [path, [file, type]] of Object.entries(PAGE_FILES)) {
    const text = readFileSync(packagePath("dist/browser", file), "utf8");
    app.get(path, (context) => context.body(text, { headers: { "content-type": `${type}; charset=utf-8` } }));
  }

  app.get("/api/menu", (context) => context.json({ ...offer.menu, server: tables.id }));
  app.post("/api/lineup", async (context) => context.json(offer.lineup(await bodyOf(context, gameRequest))));
  const newTables = rateLimit("new tables", LIMITS.newTables);
  app.post("/api/tables", newTables, async (context) =>
    context.json(await tables.open(await bodyOf(context, tableRequest))),
  );
  app.post("/api/practice", newTables, async (context) => {
    const { table, player } = await seatingOf(context);
    const { movesPlayed, seat } = await bodyOf(context, practiceRequest);
    const { bots } = offer.lineup(table.setup.order);
    return context.json(await tables.open(table.practiceOrder(player, movesPlayed, seat, bots[0]?.name)));
  });
  app.post("/api/review", async (context) => {
    const { table, player } = await seatingOf(context);
    return context.json(await table.review(player, (await bodyOf(context, reviewRequest)).seat));
  });
  app.get("/api/card", async (context) =>
    context.json(await shippedCard((await seatingOf(context)).table.setup.spec)),
  );
  app.post("/api/position", async (context) =>
    context.json(offer.positionForm(await bodyOf(context, gameRequest))),
  );
  app.post("/api/advise", async (context) => {
    const { position, ...request } = await bodyOf(context, adviceRequest);
    const advice = await analyst.ask(offer.checkPosition(request, position), "advise", position);
    return context.json({ ...advice, command: offer.adviseCommand(request, position) });
  });
  app.post("/api/join", async (context) => {
    const { invitation, name, token } = await bodyOf(context, joinRequest);
    return context.json(await tables.join(invitation, name, token));
  });
  app.get("/api/seat", async (context) => {
    const seating = await seatingOf(context);
    if (context.req.query("after") === String(seating.table.version)) {
      await nextChange(seating, context.req.raw.signal);
    }
    return context.json(stateOf(seating));
  });
  action("move", moveRequest, ({ table, player }, { step, move }) => table.move(player, step, move));
  action("proceed", stepRequest, ({ table, player }, { step }) => table.proceed(player, step));
  action("hint", stepRequest, ({ table, player }, { step }) => table.hint(player, step));
  action("pace", paceRequest, ({ table }, { pace }) => table.setPace(pace));
  action("leave", z.object({}), ({ table, player }) => table.leave(player));

  app.notFound((context) => context.json({ error: "There is nothing at this address." }, NOT_FOUND));
  app.onError((error, context) => {
    if (error instanceof Refusal) return context.json({ error: error.message }, error.status);
    if (error instanceof InputError) return context.json({ error: error.message }, BAD_REQUEST);
    warn(`${context.req.path} failed: ${messageOf(error)}`);
    return context.json({ error: "The server failed. Its terminal says why." }, SERVER_FAULT);
  });
  return app;
}
