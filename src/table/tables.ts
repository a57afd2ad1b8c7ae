// The open tables, and the tokens and invitations that lead to their seats.
import { randomBytes } from "node:crypto";
import { levelWarning } from "../run/levels.js";
import { weightsWarning } from "../run/load/resolve-bot.js";
import { LIMITS } from "./limits.js";
import type { Ticket } from "./protocol.js";
import { Refusal, UNAVAILABLE, UNKNOWN_TOKEN } from "./refusal.js";
import { GUEST, HOST, type House, type Player, Table, type TableSetup } from "./table.js";

const TOKEN_BYTES = 24;
const ID_BYTES = 6;
const MS_PER_MINUTE = 60_000;

export interface Seating {
  readonly table: Table;
  readonly player: Player;
}

interface Entry {
  lastSeen: number;
  /** It is good for one use, so the host who made it cannot look at the friend's cards with it. */
  invitation: string | null;
}

function randomText(bytes: number): string {
  return randomBytes(bytes).toString("base64url");
}

export class Tables {
  readonly id = randomText(ID_BYTES);
  private readonly warned = new Set<string>();
  private readonly entries = new Map<Table, Entry>();
  private readonly seatings = new Map<string, Seating>();

  constructor(private readonly house: House) {}

  open(setup: TableSetup): Ticket {
    if (this.entries.size >= LIMITS.tables) this.makeRoom();
    this.warnAbout(setup);
    const table = new Table(setup, this.house);
    const invitation = setup.company === "invite" ? randomText(TOKEN_BYTES) : null;
    this.entries.set(table, { lastSeen: Date.now(), invitation });
    return this.issue({ table, player: HOST });
  }

  join(invitation: string, name: string): Ticket {
    for (const [table, entry] of this.entries) {
      if (entry.invitation !== invitation || table.stopped) continue;
      entry.invitation = null;
      table.seatGuest(name);
      return this.issue({ table, player: GUEST });
    }
    throw new Refusal(
      UNKNOWN_TOKEN,
      "This invitation has been used, or its table has closed. Ask for another.",
    );
  }

  find(token: string): Seating {
    const seating = this.seatings.get(token);
    if (seating === undefined) {
      throw new Refusal(
        UNKNOWN_TOKEN,
        "This seat is unknown: its table has closed, or the server was restarted.",
      );
    }
    (this.entries.get(seating.table) as Entry).lastSeen = Date.now();
    return seating;
  }

  invitationTo(table: Table): string | null {
    return this.entries.get(table)?.invitation ?? null;
  }

  closeAll(): void {
    for (const table of this.entries.keys()) this.close(table);
  }

  /** Says once if a bot was tuned or trained for other rules than a table's. */
  private warnAbout({ bot, spec }: TableSetup): void {
    const warning = bot && (levelWarning(bot, spec) ?? weightsWarning(bot, spec));
    if (warning === undefined || this.warned.has(warning)) return;
    this.warned.add(warning);
    this.house.warn(warning);
  }

  private issue(seating: Seating): Ticket {
    const token = randomText(TOKEN_BYTES);
    this.seatings.set(token, seating);
    return { id: randomText(ID_BYTES), token, server: this.id };
  }

  private makeRoom(): void {
    const idleSince = Date.now() - LIMITS.idleMinutes * MS_PER_MINUTE;
    const oldestFirst = [...this.entries].sort(([, a], [, b]) => a.lastSeen - b.lastSeen);
    const spare = oldestFirst.find(([table, { lastSeen }]) => table.finished || lastSeen < idleSince);
    if (spare === undefined) {
      throw new Refusal(UNAVAILABLE, `All ${LIMITS.tables} tables are in use. Finish or leave one first.`);
    }
    this.close(spare[0]);
  }

  private close(table: Table): void {
    table.stop("This table has been closed.");
    this.entries.delete(table);
    for (const [token, seating] of this.seatings) if (seating.table === table) this.seatings.delete(token);
  }
}
