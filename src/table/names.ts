// What the players of a table are called.
export const YOU = "You";

const PRESETS_PATH = /^.*\.json#/;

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

/** A name plate has no room for the path before a level's name, and only the viewer is "You". Records keep both. */
export function shownNames(names: readonly string[]): string[] {
  return distinct(
    names.map((name) => (/^you( \d+)?$/i.test(name) ? `Player “${name}”` : name.replace(PRESETS_PATH, ""))),
  );
}
