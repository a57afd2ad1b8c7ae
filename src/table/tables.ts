// The open tables, and the tokens and invitations that lead to their seats.
import { randomBytes } from "node:crypto";
import { messageOf } from "../core/errors.js";
import { levelWarning } from "../run/levels.js";
import { LIMITS } from "./limits.js";
import type { Offer } from "./offer.js";
import type { Ticket } from "./protocol.js";
import { Refusal, UNAVAILABLE, UNKNOWN_TOKEN } from "./refusal.js";
import { digest, type SavedTables } from "./saved-tables.js";
import type { Order, Snapshot, TableSetup } from "./setup.js";
import { type House, type Player, Table } from "./table.js";

const TOKEN_BYTES = 24;
const ID_BYTES = 6;
const MS_PER_MINUTE = 60_000;

export interface Seating {
  readonly table: Table;
  readonly player: Player;
}

interface Entry {
  readonly name: string;
  /** By player: the digest of the token. */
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
  private readonly warned = new Set<string>();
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

  open(order: Order): Ticket {
    const setup = this.offer.setUp(order);
    if (this.entries.length >= LIMITS.tables) this.makeRoom();
    this.warnAbout(setup);
    const table = new Table(setup, this.house);
    const invitation = order.company.kind === "invite" ? randomText(TOKEN_BYTES) : null;
    const entry: Entry = {
      name: randomBytes(ID_BYTES).toString("hex"),
      seats: [],
      invitation,
      lastSeen: Date.now(),
      table,
    };
    this.entries.push(entry);
    const ticket = this.issue(entry);
    this.keepSaved(entry, table);
    return ticket;
  }

  join(invitation: string, name: string): Ticket {
    const entry = this.entries.find((each) => each.invitation === invitation);
    if (entry === undefined || this.wake(entry).stopped) {
      throw new Refusal(
        UNKNOWN_TOKEN,
        "This invitation has been used, or its table has closed. Ask for another.",
      );
    }
    entry.invitation = null;
    const ticket = this.issue(entry);
    this.wake(entry).seatGuest(name);
    return ticket;
  }

  find(token: string): Seating {
    const seat = digest(token);
    const entry = this.entries.find(({ seats }) => seats.includes(seat));
    if (entry === undefined) throw new Refusal(UNKNOWN_TOKEN, "This seat is unknown: its table has closed.");
    const table = this.wake(entry);
    entry.lastSeen = Date.now();
    return { table, player: entry.seats.indexOf(seat) };
  }

  invitationTo(table: Table): string | null {
    return this.entries.find((entry) => entry.table === table)?.invitation ?? null;
  }

  suspendAll(): void {
    for (const { table } of this.entries) if (table instanceof Table) table.suspend();
  }

  private wake(entry: Entry): Table {
    if (entry.table instanceof Table) return entry.table;
    try {
      entry.table = new Table(this.offer.setUp(entry.table.order), this.house, entry.table);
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

  /** Says once if a bot was tuned for other rules than a table's. */
  private warnAbout({ bot, spec }: TableSetup): void {
    const warning = bot && levelWarning(bot, spec);
    if (warning === undefined || this.warned.has(warning)) return;
    this.warned.add(warning);
    this.house.warn(warning);
  }

  private issue({ seats }: Entry): Ticket {
    const token = randomText(TOKEN_BYTES);
    seats.push(digest(token));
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
