// A playtest server on loopback, and a seat at it that speaks HTTP as the page does.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { onTestFinished } from "vitest";
import type { GameEvent } from "../../src/core/events.js";
import type { Scene } from "../../src/core/kit/scene.js";
import { formatCard } from "../../src/core/notation.js";
import { Referee } from "../../src/core/referee.js";
import { Seeds } from "../../src/run/jobs/seeds.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import type { SeatState } from "../../src/table/protocol.js";
import type { ServeOptions } from "../../src/table/server.js";
import { serveTable } from "../../src/table/server.js";
import type { Companion, Order } from "../../src/table/setup.js";
import { scratch } from "./cli.js";

export async function startServer(options: ServeOptions = {}) {
  const warnings: string[] = [];
  const out = join(scratch(), "records");
  const warn = (message: string) => warnings.push(message);
  const server = await serveTable({ port: 0, paceMs: 0, out, warn, ...options });
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= server.close());
  onTestFinished(close);
  /** Starts it again on the same port and folder. */
  const restart = async (changes: ServeOptions = {}) => {
    await close();
    // The client must hear that its kept connections have closed, or it would use one again.
    await setTimeout(100);
    return startServer({
      ...options,
      port: Number(new URL(server.url).port),
      out: server.records,
      ...changes,
    });
  };
  return { ...server, close, restart, warnings };
}

export async function send(url: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
  const method = body === undefined ? "GET" : "POST";
  // `fetch` costs more than the server's answer does.
  const [reply] = await once(
    request(`${url}/api/${path}`, { method, headers }).end(JSON.stringify(body)),
    "response",
  );
  return { status: reply.statusCode, body: await json(reply) };
}

export class Client {
  state!: SeatState;

  constructor(
    readonly url: string,
    readonly token: string,
  ) {}

  /** `others` is the company, or for a game of one player the deal. */
  static async open(
    url: string,
    game: string,
    others: Companion | Companion[] | Order["deal"] = {},
    rules: Record<string, string> = {},
  ) {
    const table =
      Array.isArray(others) || "kind" in others
        ? { company: [others].flat() }
        : { company: [], deal: others };
    return Client.sit(url, "tables", { game, rules, name: "North", ...table });
  }

  static async sit(url: string, path: string, request: object, token = "") {
    const { status, body } = await send(url, path, request, { authorization: `Bearer ${token}` });
    if (status !== 200) throw new Error(body.error);
    const client = new Client(url, body.token);
    await client.look();
    return client;
  }

  invite(name = "South") {
    const token = randomBytes(24).toString("base64url");
    return Client.sit(this.url, "join", { invitation: this.state.invitation, name, token });
  }

  send(path: string, body?: object) {
    return send(this.url, path, body, { authorization: `Bearer ${this.token}` });
  }

  async look(after: number | "" = "") {
    this.state = (await this.send(`seat?after=${after}`)).body;
    return this.state;
  }

  async act(action: string, details: object = {}) {
    const { status, body } = await this.send(action, { step: this.state.step, ...details });
    if (status !== 200) throw new Error(body.error);
    this.state = body;
    return this.state;
  }

  /** Waits for the other seat. */
  async settle() {
    while (this.state.stage === "wait") await this.look(this.state.version);
    return this.state;
  }

  async playOut(choose = (legal: readonly string[]) => legal[legal.length - 1]) {
    while (!["over", "stopped"].includes((await this.settle()).stage)) {
      if (this.state.stage === "move") await this.act("move", { move: choose(this.state.legal) });
      else await this.act("proceed");
    }
    return this.state;
  }
}

export function facesOf(scene: Scene, area: string): (string | null)[] {
  return scene.areas.find(({ name }) => name === area).spots.map(({ face }) => face);
}

/** Every card that a text names, in notation or with a suit sign. */
export function cardsIn(text: string): string[] {
  const plain = text
    .replace(/10(?=[♣♦♥♠])/g, "T")
    .replace(/[♣♦♥♠]/g, (sign) => "CDHS"["♣♦♥♠".indexOf(sign)])
    .replace(/the joker/g, "XX");
  return plain.match(/(?<![\w-])([2-9TJQKA][CDHS]|XX)(?=w?(?![\w-]))/g) ?? [];
}

/** Plays a seeded table's first game apart from the server, and notes what each seat has been shown. */
export async function openShadow(game: string, rules: Record<string, string>, seedText: string) {
  const resolved = await resolveGame(game, rules);
  const referee = new Referee(resolved.game, resolved.spec.rules);
  const watch = () => {
    const rounds = [{ inPlay: new Set<string>(), atShowdown: new Set<string>() }];
    const observe = ({ kind, card, replaced }: GameEvent) => {
      if (kind === "round") rounds.push({ inPlay: new Set(), atShowdown: new Set() });
      const { inPlay, atShowdown } = rounds[rounds.length - 1];
      for (const seen of [card, replaced].filter((each) => each >= 0).map(formatCard)) {
        atShowdown.add(seen);
        if (kind !== "reveal" || game === "scoundrel") inPlay.add(seen);
      }
    };
    return { rounds, observe };
  };
  const watchers = Array.from({ length: referee.seats }, watch);
  const seed = new Seeds(seedText).deal(0);
  referee.start(watchers, seed);
  return {
    referee,
    play: (move: string) => referee.play(referee.parseMove(move)),
    /** What a reply holds that none of it should: a seed, or a card that one of `seats` has not been shown. */
    secretsIn(text: string, seats: number[]): string[] {
      const { scene, proceed, result } = JSON.parse(text);
      const atShowdown = proceed === "Next round" || result;
      const isShown = (card: string, seat: number) => {
        const round = watchers[seat].rounds[Number(/Round (\d+)/.exec(scene?.chapter)?.[1] ?? 0)];
        return (atShowdown ? round.atShowdown : round.inPlay).has(card);
      };
      return [
        ...cardsIn(text).filter((card) => !seats.every((seat) => isShown(card, seat))),
        ...[seedText, String(seed)].filter((secret) => text.includes(secret)),
      ];
    },
  };
}
