// The playtest server's routes. A page learns of changes by a request that waits for the next one.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { z } from "zod";
import { InputError, messageOf } from "../core/errors.js";
import { shippedCard } from "../report/guide-card.js";
import { packagePath } from "../run/package.js";
import { pageHeaders, rateLimit, smallBody } from "./guards.js";
import { LIMITS, LONGEST_WAIT_MS } from "./limits.js";
import { describeLineup } from "./lineup.js";
import type { Offer } from "./offer.js";
import { adviseCommand, checkPosition, positionForm } from "./positions.js";
import type { SeatState } from "./protocol.js";
import { BAD_REQUEST, NOT_FOUND, Refusal, SERVER_FAULT } from "./refusal.js";
import { gameRequest, paceSchema, playerName, tableRequest } from "./setup.js";
import type { House } from "./table.js";
import type { Tables, Visit } from "./tables.js";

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
const reviewRequest = z.object({ seat: z.int().min(0).optional() });
const practiceRequest = reviewRequest.extend({ movesPlayed: z.int().min(0) });
const adviceRequest = gameRequest.extend({ position: z.record(z.string(), z.json()) });

async function bodyOf<Body>(context: Context, schema: z.ZodType<Body>): Promise<Body> {
  const isEmpty = (await context.req.text()).trim() === "";
  const parsed = schema.safeParse(isEmpty ? {} : await context.req.json().catch(() => undefined));
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Refusal(BAD_REQUEST, path.length === 0 ? "Send a JSON object." : `${path.join(".")}: ${message}`);
}

interface Venue extends House {
  readonly offer: Offer;
  readonly tables: Tables;
  readonly originGuard: MiddlewareHandler;
  sharedOrigin(): string | null;
}

export function createRoutes({ offer, tables, analyst, originGuard, sharedOrigin, warn }: Venue): Hono {
  const app = new Hono();
  const visitOf = (context: Context): Promise<Visit> =>
    tables.find(context.req.header("authorization")?.replace(/^Bearer /, "") ?? "");
  const stateOf = ({ table, player, entry: { invitation } }: Visit): SeatState => ({
    ...table.stateFor(player),
    invitation,
    sharedOrigin: invitation && sharedOrigin(),
  });
  const post = <Body>(
    name: string,
    schema: z.ZodType<Body>,
    answer: (body: Body, context: Context) => unknown,
  ) =>
    app.post(`/api/${name}`, async (context) =>
      context.json((await answer(await bodyOf(context, schema), context)) as object),
    );
  const action = <Body>(name: string, schema: z.ZodType<Body>, act: (visit: Visit, body: Body) => unknown) =>
    post(name, schema, async (body, context) => {
      const visit = await visitOf(context);
      await act(visit, body);
      return stateOf(visit);
    });

  // The origin comes before the rate, so that another site cannot use up a player's allowance.
  app.use(pageHeaders, originGuard, rateLimit("requests", LIMITS.requests), smallBody, (context, next) => {
    context.header("cache-control", "no-store");
    return next();
  });
  app.on("POST", ["/api/tables", "/api/practice"], rateLimit("new tables", LIMITS.newTables));

  for (const [path, [file, type]] of Object.entries(PAGE_FILES)) {
    const text = readFileSync(packagePath("dist/browser", file), "utf8");
    app.get(path, (context) => context.body(text, { headers: { "content-type": `${type}; charset=utf-8` } }));
  }

  app.get("/api/menu", (context) => context.json({ ...offer.menu, server: tables.id }));
  post("lineup", gameRequest, (request) => describeLineup(offer.find(request)));
  post("position", gameRequest, (request) => positionForm(offer.find(request)));
  post("advise", adviceRequest, async ({ position, ...request }) => {
    const offered = offer.find(request);
    checkPosition(offered, position);
    return { ...(await analyst.ask(offered, "advise", position)), command: adviseCommand(offered, position) };
  });
  post("tables", tableRequest, (order) => tables.open(order));
  post("join", joinRequest, ({ invitation, name, token }) => tables.join(invitation, name, token));
  post("practice", practiceRequest, async ({ movesPlayed, seat }, context) => {
    const { table, player } = await visitOf(context);
    return tables.open(table.practiceOrder(player, movesPlayed, seat));
  });
  post("review", reviewRequest, async ({ seat }, context) => {
    const { table, player } = await visitOf(context);
    return table.review(player, seat);
  });
  post("card", z.object({}), async (_, context) => shippedCard((await visitOf(context)).table.setup.spec));
  app.get("/api/seat", async (context) => {
    const visit = await visitOf(context);
    // Giving up is an answer too: the page is sent the table as it stands, and asks again.
    if (context.req.query("after") === String(visit.table.version))
      await once(visit.table.changes, "change", { signal: AbortSignal.timeout(LONGEST_WAIT_MS) }).catch(
        () => undefined,
      );
    return context.json(stateOf(visit));
  });
  action("move", moveRequest, ({ table, player }, { step, move }) => table.move(player, step, move));
  action("proceed", stepRequest, ({ table, player }, { step }) => table.proceed(player, step));
  action("hint", stepRequest, ({ table, player }, { step }) => table.hint(player, step));
  action("pace", z.object({ pace: paceSchema }), ({ table }, { pace }) => table.setPace(pace));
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
