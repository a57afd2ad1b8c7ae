/**
 * Ordinary arrays for bots to read, with none allocated for a move. There is one array for each length,
 * because changing an array's length can reallocate it.
 */
export class ListPool {
  private readonly byLength: number[][] = [];

  /** A copy of the first `length` items, good until the next call. */
  copy(items: Uint8Array, length: number): readonly number[] {
    let list = length < this.byLength.length ? this.byLength[length] : undefined;
    // A bot may have shortened the array that it was lent.
    if (list === undefined || list.length !== length) list = this.make(length);
    for (let index = 0; index < length; index++) list[index] = items[index];
    return list;
  }

  private make(length: number): number[] {
    while (this.byLength.length <= length) this.byLength.push([]);
    this.byLength[length] = filled(length, 0);
    return this.byLength[length];
  }
}

/** An array without holes, which V8 reads faster than one from `new Array(length)`. */
export function filled(length: number, value: number): number[] {
  const list: number[] = [];
  for (let index = 0; index < length; index++) list.push(value);
  return list;
}
