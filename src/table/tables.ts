// The open tables, and the tokens and invitations that lead to their seats.
import { randomBytes } from "node:crypto";
import { messageOf } from "../core/errors.js";
import { LIMITS, TOKEN_BYTES } from "./limits.js";
import type { Offer } from "./offer.js";
import type { Ticket } from "./protocol.js";
import { Refusal, UNAVAILABLE, UNKNOWN_TOKEN } from "./refusal.js";
import { digest, type SavedTable, type SavedTables } from "./saved-tables.js";
import type { Player } from "./seating.js";
import type { Order, Snapshot } from "./setup.js";
import { type House, Table } from "./table.js";

const ID_BYTES = 6;
const MS_PER_MINUTE = 60_000;

interface Entry extends Omit<SavedTable, "table"> {
  /** A table that an earlier server left stays a snapshot until one of its players comes back. */
  table: Table | Snapshot;
}

export interface Visit {
  readonly entry: Entry;
  readonly table: Table;
  readonly player: Player;
}

function lastSeen({ table }: Entry): number {
  return table instanceof Table ? Math.max(...table.seen) : 0;
}

function randomText(bytes: number): string {
  return randomBytes(bytes).toString("base64url");
}

export class Tables {
  readonly id: string;
  private entries: Entry[];

  constructor(
    private readonly offer: Offer,
    private readonly house: House,
    private readonly disk: SavedTables,
  ) {
    this.id = disk.id;
    this.entries = disk.readAll().slice(-LIMITS.tables);
  }

  async open(order: Order): Promise<Ticket> {
    const setup = await this.offer.setUp(order);
    if (this.entries.length >= LIMITS.tables) this.makeRoom();
    const table = new Table(setup, this.house);
    const invitation = table.visitors.length > 1 ? randomText(TOKEN_BYTES) : null;
    const token = randomText(TOKEN_BYTES);
    const entry = { name: randomBytes(ID_BYTES).toString("hex"), seats: [digest(token)], invitation, table };
    this.entries.push(entry);
    this.keepSaved(entry, table);
    return this.ticket(token);
  }

  /** The guest's browser draws the token, so that if the reply is lost it can ask again for the same seat. */
  async join(invitation: string, name: string, token: string): Promise<Ticket> {
    const entry = this.entries.find((each) => each.invitation === invitation);
    const table = entry && (await this.wake(entry));
    if (this.entryOf(token) !== undefined) return this.ticket(token);
    if (entry?.invitation !== invitation || table === undefined || table.stopped) {
      const message = "This invitation has been used, or its table has closed. Ask for another.";
      throw new Refusal(UNKNOWN_TOKEN, message);
    }
    entry.seats.push(digest(token));
    if (entry.seats.length === table.visitors.length) entry.invitation = null;
    table.seatGuest(name);
    return this.ticket(token);
  }

  async find(token: string): Promise<Visit> {
    const entry = this.entryOf(token);
    if (entry === undefined) throw new Refusal(UNKNOWN_TOKEN, "This seat is unknown: its table has closed.");
    const table = await this.wake(entry);
    const player = table.visitors[entry.seats.indexOf(digest(token))];
    table.seen[player] = Date.now();
    return { entry, table, player };
  }

  suspendAll(): void {
    for (const { table } of this.entries) if (table instanceof Table) table.suspend();
  }

  private entryOf(token: string): Entry | undefined {
    const seat = digest(token);
    return this.entries.find(({ seats }) => seats.includes(seat));
  }

  private async wake(entry: Entry): Promise<Table> {
    const saved = entry.table;
    if (saved instanceof Table) return saved;
    try {
      const setup = await this.offer.setUp(saved.order);
      // Another of its players may have come back meanwhile.
      if (entry.table instanceof Table) return entry.table;
      entry.table = new Table(setup, this.house, saved);
    } catch (error) {
      const cause = `This game cannot go on, since the server now says: ${messageOf(error)}`;
      throw new Refusal(UNKNOWN_TOKEN, `${cause} Start the server as it was started before.`);
    }
    this.keepSaved(entry, entry.table);
    return entry.table;
  }

  private keepSaved(entry: Entry, table: Table): void {
    const save = (): void => {
      if (table.stopped) this.disk.remove(entry.name);
      else this.disk.write({ ...entry, table: table.snapshot });
    };
    table.changes.on("change", save);
    save();
  }

  private ticket(token: string): Ticket {
    return { id: randomText(ID_BYTES), token, server: this.id };
  }

  private makeRoom(): void {
    const idleSince = Date.now() - LIMITS.idleMinutes * MS_PER_MINUTE;
    const spare = this.entries
      .toSorted((a, b) => lastSeen(a) - lastSeen(b))
      .find((entry) => lastSeen(entry) < idleSince || (entry.table instanceof Table && entry.table.finished));
    if (spare === undefined)
      throw new Refusal(UNAVAILABLE, `All ${LIMITS.tables} tables are in use. Finish or leave one first.`);
    if (spare.table instanceof Table) spare.table.stop("This table has been closed.");
    this.disk.remove(spare.name);
    this.entries = this.entries.filter((entry) => entry !== spare);
  }
}
