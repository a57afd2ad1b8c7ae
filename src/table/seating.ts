// Who sits where at a table, and what each is called.
import type { Seat } from "../core/game.js";
import { everySeat } from "../core/seats.js";
import type { Companion, Order, Snapshot } from "./setup.js";

/**
 * Players keep their number when a new game moves the seats on. A request comes from the host, who also plays for
 * the friends at the same device, or from a guest by link.
 */
export type Player = number;
export const HOST: Player = 0;

const PRESETS_PATH = /^.*\.json#/;

export function playersWho(kind: Companion["kind"], { company }: Order): Player[] {
  return company.flatMap((companion, place) => (companion.kind === kind ? place + 1 : []));
}

/** The score sheet and the records tell players apart by name. A seat that is still free has none. */
export function distinct(names: readonly string[]): string[] {
  const taken: string[] = [];
  for (const name of names) {
    let free = name;
    for (let number = 2; free !== "" && taken.includes(free); number++) free = `${name} ${number}`;
    taken.push(free);
  }
  return taken;
}

export class Seating {
  constructor(private readonly table: Pick<Snapshot, "order" | "names" | "gameNumber">) {}

  /** By player. A name plate has no room for the path before a level's name, and only the viewer is "You". */
  get shownNames(): string[] {
    const shown = (name: string): string =>
      /^you( \d+)?$/i.test(name) ? `Player “${name}”` : name.replace(PRESETS_PATH, "");
    return distinct(this.table.names.map(shown));
  }

  seatOf(player: Player): Seat {
    const { order, names, gameNumber } = this.table;
    return (player + (order.practice?.seat ?? gameNumber)) % names.length;
  }

  /** The seats that are played in this player's browser. */
  seatsOf(player: Player): Seat[] {
    const friends = player === HOST ? playersWho("device", this.table.order) : [];
    return [player, ...friends].map((each) => this.seatOf(each));
  }

  bySeat<Item>(byPlayer: readonly Item[]): Item[] {
    return everySeat(byPlayer.length).map((seat) => byPlayer.at(seat - this.seatOf(HOST)) as Item);
  }

  /** By seat. The viewer is "You", except on a device that is shared. */
  namesFor(viewer: Seat): string[] {
    const names = this.bySeat(this.shownNames);
    const atDevice = this.seatsOf(HOST);
    return atDevice.length > 1 && atDevice.includes(viewer) ? names : names.with(viewer, "You");
  }
}
