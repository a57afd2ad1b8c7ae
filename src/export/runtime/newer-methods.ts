// The methods since ES2020 that the bundled code may call. An engine that lacks one is given it.

type List = unknown[];

const LIST_METHODS = {
  at(this: List, place: number) {
    return this[place < 0 ? place + this.length : place];
  },
  with(this: List, place: number, item: unknown) {
    const copy = this.slice();
    copy[place < 0 ? place + this.length : place] = item;
    return copy;
  },
  toSorted(this: List, compare?: (a: unknown, b: unknown) => number) {
    return this.slice().sort(compare);
  },
  toReversed(this: List) {
    return this.slice().reverse();
  },
  toSpliced(this: List, ...change: [number, number]) {
    const copy = this.slice();
    copy.splice(...change);
    return copy;
  },
  findLastIndex(this: List, test: (item: unknown, place: number, list: List) => unknown) {
    let place = this.length - 1;
    while (place >= 0 && !test(this[place], place, this)) place--;
    return place;
  },
  findLast(this: List, test: (item: unknown, place: number) => unknown) {
    return this[this.findLastIndex(test)];
  },
};

const TEXT_METHODS = {
  at: LIST_METHODS.at,
  replaceAll(this: string, pattern: string | RegExp, replacement: string) {
    const literal = String(pattern).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    return this.replace(pattern instanceof RegExp ? pattern : new RegExp(literal, "g"), replacement);
  },
};

function supply(owner: object, methods: object): void {
  for (const [name, value] of Object.entries(methods))
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

supply(Array.prototype, LIST_METHODS);
supply(Object.getPrototypeOf(Uint8Array.prototype), LIST_METHODS);
supply(String.prototype, TEXT_METHODS);
supply(Object, {
  hasOwn: (object: object, key: string) =>
    Reflect.getOwnPropertyDescriptor(Object(object), key) !== undefined,
});
