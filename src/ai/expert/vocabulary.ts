// Gives each fact about a game its place among a network's inputs. A survey of the game collects the facts, and the
// weights file keeps them, so that the weights can be read without the survey.
import { InputError } from "../../core/errors.js";
import { MOST_INPUTS } from "../network/memory.js";

/** By the path of a fact: the lowest and highest whole number that it takes. */
export type Spans = { readonly [path: string]: readonly [low: number, high: number] };

/** The most inputs of a network, and the most values of one fact. Beyond them, facts are left out and values clipped. */
const MOST_PLACES = 12_000;
const WIDEST_SPAN = 400;
/** A number with more values than this is also given roughly. */
const FEW_VALUES = 4;
/** It then has an input for each of these that it reaches. */
const STEPS = [2, 4, 6, 8, 10, 13, 16, 19, 23, 28, 34, 42, 54, 70, 100, 150, 250, Infinity];

/** The inputs that are on. */
export class InputList {
  count = 0;

  constructor(readonly inputs: Int32Array) {}

  add(input: number): void {
    this.inputs[this.count++] = input;
  }

  /** The count, once the list is whole. */
  close(): number {
    if (this.count <= MOST_INPUTS) return this.count;
    throw new InputError(
      `a position of this game needs ${this.count} inputs, and expert takes ${MOST_INPUTS}. Give the game \`inputs(view)\`, with fewer values.`,
    );
  }
}

/** A place in the tree of facts, such as `lanes`, `lanes/2` or `lanes/2/count`. */
export class Fact {
  private readonly named = new Map<string, Fact>();
  private readonly numbered: Fact[] = [];
  private readonly parts: Fact[] = [];
  private first = -1;
  private low = 0;
  private high = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    readonly path: string,
  ) {
    const place = vocabulary.places.get(path);
    if (place !== undefined) [this.first, this.low, this.high] = place;
  }

  child(name: string): Fact {
    let child = this.named.get(name);
    if (child === undefined) {
      child = new Fact(this.vocabulary, `${this.path}/${name}`);
      if (this.named.size < WIDEST_SPAN) this.named.set(name, child);
    }
    return child;
  }

  at(index: number): Fact {
    this.numbered[index] ??= this.child(String(index));
    return this.numbered[index];
  }

  /** A child that no key or place of a view can be mistaken for. */
  part(number: number): Fact {
    this.parts[number] ??= this.child(`#${number}`);
    return this.parts[number];
  }

  /** Turns on the input for one of `count` cases, which have nothing to do with each other. */
  choice(value: number, count: number, list: InputList): void {
    if (this.first >= 0) list.add(this.first + value);
    else this.vocabulary.meet(this.path, 0, count - 1);
  }

  /** Turns on the first `reached` of `count` inputs. */
  steps(reached: number, count: number, list: InputList): void {
    for (let step = 0; step < reached; step++) this.choice(step, count, list);
  }

  /** Turns on the inputs for a whole number: exactly, and in steps, so that what is learned of one helps its neighbours. */
  amount(value: number, list: InputList): void {
    const { first, low, high } = this;
    if (first < 0) {
      this.vocabulary.meet(this.path, value, value, true);
      return;
    }
    const span = high - low;
    const above = Math.max(0, Math.min(span, value - low));
    list.add(first + above);
    if (span <= FEW_VALUES) return;
    for (let step = 0; above >= STEPS[step]; step++) list.add(first + span + 1 + step);
  }
}

export class Vocabulary {
  /** By path: its first input, and its span. */
  readonly places = new Map<string, readonly [first: number, low: number, high: number]>();
  readonly root: Fact;
  readonly size: number;
  private readonly met = new Map<string, { low: number; high: number; isAmount: boolean }>();

  /** Without `stored` it turns no input on, and notes the facts that it meets. */
  constructor(private readonly stored?: { readonly choices: Spans; readonly amounts: Spans }) {
    let size = 0;
    const place = (spans: Spans, widthOf: (span: number) => number): void => {
      for (const [path, [low, high]] of Object.entries(spans)) {
        if (size + widthOf(high - low) > MOST_PLACES) continue;
        this.places.set(path, [size, low, high]);
        size += widthOf(high - low);
      }
    };
    place(
      stored?.amounts ?? {},
      (span) => span + 1 + (span <= FEW_VALUES ? 0 : STEPS.filter((step) => step <= span).length),
    );
    place(stored?.choices ?? {}, (span) => span + 1);
    this.size = size;
    this.root = new Fact(this, "");
  }

  meet(path: string, low: number, high: number, isAmount = false): void {
    if (this.stored !== undefined) return;
    const known = this.met.get(path);
    if (known === undefined) this.met.set(path, { low, high, isAmount });
    else [known.low, known.high] = [Math.min(known.low, low), Math.max(known.high, high)];
  }

  /** What it has met. Better play reaches further than a survey's does, so an amount is given room beyond that. */
  surveyed(): { choices: Spans; amounts: Spans } {
    const spansOf = (amounts: boolean): Spans =>
      Object.fromEntries(
        [...this.met]
          .filter(([, { isAmount }]) => isAmount === amounts)
          .map(([path, { low, high }]) => {
            const [from, to] = amounts ? [Math.min(0, low), high + (Math.max(0, high) >> 1)] : [low, high];
            const start = Math.max(from, -WIDEST_SPAN / 2);
            return [path, [start, Math.max(start, Math.min(to, start + WIDEST_SPAN))]];
          }),
      );
    return { choices: spansOf(false), amounts: spansOf(true) };
  }
}
