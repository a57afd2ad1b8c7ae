const USUAL_LENGTHS = 10;

/**
 * Ordinary arrays for bots to read, with none allocated for a move. There is one array for each length,
 * because changing an array's length can reallocate it.
 */
export class ListPool {
  private readonly byLength: number[][] = filled(USUAL_LENGTHS, 0).map((_, length) => filled(length, 0));
  private ofTwo = filled(2, 0);
  private ofThree = filled(3, 0);
  private ofFour = filled(4, 0);

  /** An array to be filled, good until the next call. */
  lend(length: number): number[] {
    const list = this.byLength[length];
    // A bot may have changed the length of the array that it was lent.
    return list !== undefined && list.length === length ? list : this.make(length);
  }

  /** A copy of the first `length` items, good until the next call. */
  copy(items: Uint8Array, length: number): readonly number[] {
    const list = this.lend(length);
    for (let index = 0; index < length; index++) list[index] = items[index];
    return list;
  }

  // V8 checks an array again at every turn of a loop, so the lists of every move are written out.
  two(a: number, b: number): readonly number[] {
    if (this.ofTwo.length !== 2) this.ofTwo = filled(2, 0);
    const list = this.ofTwo;
    list[0] = a;
    list[1] = b;
    return list;
  }

  three(a: number, b: number, c: number): readonly number[] {
    if (this.ofThree.length !== 3) this.ofThree = filled(3, 0);
    const list = this.ofThree;
    list[0] = a;
    list[1] = b;
    list[2] = c;
    return list;
  }

  four(a: number, b: number, c: number, d: number): readonly number[] {
    if (this.ofFour.length !== 4) this.ofFour = filled(4, 0);
    const list = this.ofFour;
    list[0] = a;
    list[1] = b;
    list[2] = c;
    list[3] = d;
    return list;
  }

  private make(length: number): number[] {
    while (this.byLength.length <= length) this.byLength.push(filled(this.byLength.length, 0));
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

/** Copies `list` to the start of `buffer`, and returns its length. */
export function writeList(list: readonly number[], buffer: Uint8Array): number {
  for (let index = 0; index < list.length; index++) buffer[index] = list[index];
  return list.length;
}
