// The open tables, and the tokens and invitations that lead to their seats.
import { randomBytes } from "node:crypto";
import { messageOf } from "../core/errors.js";
import { LIMITS, TOKEN_BYTES } from "./limits.js";
import type { Offer } from "./offer.js";
import type { Ticket } from "./protocol.js";
import { Refusal, UNAVAILABLE, UNKNOWN_TOKEN } from "./refusal.js";
import { digest, type SavedTables } from "./saved-tables.js";
import type { Order, Snapshot } from "./setup.js";
import { type House, type Player, Table } from "./table.js";

const ID_BYTES = 6;
const MS_PER_MINUTE = 60_000;

export interface Seating {
  readonly table: Table;
  readonly player: Player;
}

interface Entry {
  readonly name: string;
  /** For each of the table's `visitors` who has come: the digest of the token. */
  readonly seats: string[];
  invitation: string | null;
  lastSeen: number;
  /** A table that an earlier server left stays a snapshot until one of its players comes back. */
  table: Table | Snapshot;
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
    const saved = disk.readAll().slice(0, LIMITS.tables);
    this.entries = saved.map(([name, entry], age) => ({ ...entry, name, lastSeen: -age }));
  }

  async open(order: Order): Promise<Ticket> {
    const setup = await this.offer.setUp(order);
    if (this.entries.length >= LIMITS.tables) this.makeRoom();
    const table = new Table(setup, this.house);
    const invitation = table.visitors.length > 1 ? randomText(TOKEN_BYTES) : null;
    const entry: Entry = {
      name: randomBytes(ID_BYTES).toString("hex"),
      seats: [],
      invitation,
      lastSeen: Date.now(),
      table,
    };
    this.entries.push(entry);
    const token = randomText(TOKEN_BYTES);
    entry.seats.push(digest(token));
    this.keepSaved(entry, table);
    return this.ticket(token);
  }

  /** The guest's browser draws the token, so that if the reply is lost it can ask again for the same seat. */
  async join(invitation: string, name: string, token: string): Promise<Ticket> {
    const entry = this.entries.find((each) => each.invitation === invitation);
    const table = entry && (await this.wake(entry));
    if (this.entryOf(token) !== undefined) return this.ticket(token);
    if (entry?.invitation !== invitation || table === undefined || table.stopped) {
      throw new Refusal(
        UNKNOWN_TOKEN,
        "This invitation has been used, or its table has closed. Ask for another.",
      );
    }
    entry.seats.push(digest(token));
    if (entry.seats.length === table.visitors.length) entry.invitation = null;
    table.seatGuest(name);
    return this.ticket(token);
  }

  async find(token: string): Promise<Seating> {
    const entry = this.entryOf(token);
    if (entry === undefined) throw new Refusal(UNKNOWN_TOKEN, "This seat is unknown: its table has closed.");
    const table = await this.wake(entry);
    entry.lastSeen = Date.now();
    return { table, player: table.visitors[entry.seats.indexOf(digest(token))] };
  }

  invitationTo(table: Table): string | null {
    return this.entries.find((entry) => entry.table === table)?.invitation ?? null;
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
      const fix = "Start the server as it was started before.";
      throw new Refusal(
        UNKNOWN_TOKEN,
        `This game cannot go on, since the server now says: ${messageOf(error)} ${fix}`,
      );
    }
    this.keepSaved(entry, entry.table);
    return entry.table;
  }

  private keepSaved(entry: Entry, table: Table): void {
    const save = (): void => {
      if (table.stopped) this.disk.remove(entry.name);
      else
        this.disk.write(entry.name, {
          seats: entry.seats,
          invitation: entry.invitation,
          table: table.snapshot,
        });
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
      .toSorted((a, b) => a.lastSeen - b.lastSeen)
      .find(({ table, lastSeen }) => lastSeen < idleSince || (table instanceof Table && table.finished));
    if (spare === undefined) {
      throw new Refusal(UNAVAILABLE, `All ${LIMITS.tables} tables are in use. Finish or leave one first.`);
    }
    if (spare.table instanceof Table) spare.table.stop("This table has been closed.");
    this.disk.remove(spare.name);
    this.entries = this.entries.filter((entry) => entry !== spare);
  }
}
