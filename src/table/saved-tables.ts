// Open tables on the disk, one file each, so that a game goes on when its server is started again.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { z } from "zod";
import { messageOf } from "../core/errors.js";
import { newestFormat } from "../core/migrations/chain.js";
import { TABLE_MIGRATIONS } from "../core/migrations/table.js";
import { MEGABYTE, readEach } from "../run/input/files.js";
import { readStored } from "../run/input/stored.js";
import { makeFolder } from "../run/store/make-folder.js";
import { writeFile } from "../run/store/write-file.js";
import { LIMITS } from "./limits.js";
import { snapshotSchema } from "./setup.js";

const FORMAT = newestFormat(TABLE_MIGRATIONS);
const FOLDER = ".tables";
const SUFFIX = ".json";
const MS_PER_DAY = 86_400_000;

const savedSchema = z.object({
  format: z.literal(FORMAT),
  /** For the host and then each guest who has come: the digest of the token, so that the file opens no seat. */
  seats: z.array(z.string()),
  /** It takes only a free seat, so nobody can look at a friend's cards with it. */
  invitation: z.string().nullable(),
  table: snapshotSchema,
});

const STORED = {
  name: "saved table",
  migrations: TABLE_MIGRATIONS,
  schema: savedSchema,
  mostBytes: 20 * MEGABYTE,
};

export type SavedTable = Omit<z.infer<typeof savedSchema>, "format"> & { readonly name: string };

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

export class SavedTables {
  /** Names the folder without showing its path. */
  readonly id: string;
  private readonly folder: string;
  private hasFailed = false;

  constructor(
    records: string,
    private readonly warn: (message: string) => void,
  ) {
    this.folder = join(records, FOLDER);
    this.id = digest(resolve(this.folder)).slice(0, 8);
  }

  /** The oldest first. Those that nobody came back to are deleted. */
  readAll(): SavedTable[] {
    const files = existsSync(this.folder)
      ? readdirSync(this.folder).filter((file) => file.endsWith(SUFFIX))
      : [];
    const daysOld = (name: string): number => (Date.now() - statSync(this.pathOf(name)).mtimeMs) / MS_PER_DAY;
    const names = files.map((file) => basename(file, SUFFIX)).sort((a, b) => daysOld(b) - daysOld(a));
    const stale = names.filter((name) => daysOld(name) >= LIMITS.savedDays);
    for (const name of stale) this.remove(name);
    return readEach(
      names.slice(stale.length),
      (name) => ({ ...readStored(this.pathOf(name), STORED), name }),
      ({ message }) => this.warn(`a table cannot go on: ${message}`),
    );
  }

  write({ name, seats, invitation, table }: SavedTable): void {
    this.attempt(() => {
      makeFolder(this.folder);
      writeFile(this.pathOf(name), JSON.stringify({ format: FORMAT, seats, invitation, table }));
    });
  }

  remove(name: string): void {
    this.attempt(() => rmSync(this.pathOf(name), { force: true }));
  }

  private pathOf(name: string): string {
    return join(this.folder, name + SUFFIX);
  }

  /** Play goes on without the disk, and the terminal is told once. */
  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!this.hasFailed) this.warn(`games in progress will end with this server: ${messageOf(error)}`);
      this.hasFailed = true;
    }
  }
}
