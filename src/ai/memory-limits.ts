// How a limited memory loses and muddles the cards that are out of sight. docs/memory.md gives the model.
import { type Card, HIDDEN } from "../core/cards.js";
import type { Random } from "../core/random.js";
import { integer, type NumberSetting, real } from "../core/settings.js";
import { exp, log } from "./math.js";

export interface MemoryLimits {
  readonly capacity: number | "all";
  readonly decay: number;
  readonly confusion: number;
}

export const NO_LIMITS: MemoryLimits = { capacity: "all", decay: 0, confusion: 0 };
export const HUMAN_LIMITS: MemoryLimits = { capacity: 4, decay: 0.5, confusion: 0.05 };

export type MemoryParams = {
  capacity: NumberSetting<"all">;
  decay: NumberSetting<never>;
  confusion: NumberSetting<never>;
};

/** The three limits, to spread into a strategy's `params`. */
export function memoryParams(defaults: MemoryLimits = NO_LIMITS): MemoryParams {
  const share = (value: number, about: string): NumberSetting<never> =>
    real({ min: 0, max: 1, default: value, about });
  return {
    capacity: integer({
      min: 0,
      max: 1000,
      or: "all",
      default: defaults.capacity,
      about: "cards out of sight that it can hold in mind",
    }),
    decay: share(defaults.decay, "how fast a card fades with the turns since it was seen"),
    confusion: share(defaults.confusion, "chance in each turn to mix up two neighbouring face-down slots"),
  };
}

/** ACT-R's noise in activation, and the activation at which a card is recalled half the time. */
const NOISE = 0.25;
const THRESHOLD = -1;
/** An older card fades as one of this many turns does. */
const OLDEST = 64;

/** The chance that a card is still held `turns` of the seat's turns after it was seen. */
export function retention(decay: number, turns: number): number {
  const oddsOfLoss = (activation: number): number => exp((THRESHOLD - activation) / NOISE);
  return (1 + oddsOfLoss(0)) / (1 + oddsOfLoss(-decay * log(1 + turns)));
}

/** These tables cost more than a round, so those of the last few decays are kept. */
const FADING = /* @__PURE__ */ new Map<number, Float64Array>();
const MOST_KEPT = 64;

/** By age, the chance that a card is lost in the next turn. */
function fadingAt(decay: number): Float64Array {
  let fading = FADING.get(decay);
  if (fading === undefined) {
    const fade = (_: unknown, age: number): number => 1 - retention(decay, age + 1) / retention(decay, age);
    fading = Float64Array.from({ length: OLDEST + 1 }, fade);
    if (FADING.size === MOST_KEPT) FADING.clear();
    FADING.set(decay, fading);
  }
  return fading;
}

/** The places where cards are kept in mind. Each further opponent has the zone after the last one's. */
export const BURIED = 0;
export const MINE = 1;
export const THEIRS = 2;
type Zone = number;

/** A seat's own cards come first, then any opponent's, and the buried discards last. */
function importance(zone: Zone): number {
  return zone === BURIED ? 0 : zone === MINE ? 2 : 1;
}

/** Pairs of face-down slots that a confused seat may mix up. */
export type Neighbours = readonly (readonly [number, number])[];

class Trace {
  zone: Zone = BURIED;
  index = 0;
  /** The seat's turns that have ended since it was seen. */
  age = 0;
}

export class Forgetting {
  /** The first `held` are in use, from the oldest to the newest. */
  private readonly traces: Trace[] = [];
  private held = 0;
  private readonly capacity: number;
  private readonly fading: Float64Array | undefined;

  /** `zones` are the memory's own arrays, by `Zone`. A card is forgotten by writing `HIDDEN` there. */
  constructor(
    private readonly zones: readonly Card[][],
    private readonly neighbours: Neighbours,
    private readonly limits: MemoryLimits,
    private readonly random: Random,
  ) {
    this.capacity = limits.capacity === "all" ? Number.POSITIVE_INFINITY : limits.capacity;
    this.fading = limits.decay > 0 ? fadingAt(limits.decay) : undefined;
  }

  clear(): void {
    this.held = 0;
  }

  /** The card at this place has just gone out of sight. */
  hold(zone: Zone, index: number): void {
    this.release(zone, index);
    if (this.zones[zone][index] === HIDDEN) return;
    if (this.held === this.capacity) {
      const weakest = this.weakest();
      if (weakest < 0 || importance(this.traces[weakest].zone) > importance(zone)) {
        this.zones[zone][index] = HIDDEN;
        return;
      }
      this.forget(weakest);
    }
    if (this.held === this.traces.length) this.traces.push(new Trace());
    const trace = this.traces[this.held++];
    trace.zone = zone;
    trace.index = index;
    trace.age = 0;
  }

  /** The card at this place no longer needs to be kept in mind. */
  release(zone: Zone, index: number): void {
    const place = this.find(zone, index);
    if (place >= 0) this.remove(place);
  }

  /** Seeing a card of which there is only one shows that it is not where a confused seat thought it was. */
  correct(card: Card): void {
    for (let place = this.held - 1; place >= 0; place--) {
      const { zone, index } = this.traces[place];
      if (this.zones[zone][index] === card) this.forget(place);
    }
  }

  endTurn(): void {
    const { fading } = this;
    for (let place = this.held - 1; place >= 0 && fading !== undefined; place--) {
      if (this.random.chance(fading[Math.min(OLDEST, this.traces[place].age++)])) this.forget(place);
    }
    if (this.limits.confusion === 0 || this.neighbours.length === 0) return;
    for (let zone = MINE; zone < this.zones.length; zone++) this.confuse(zone);
  }

  private confuse(zone: Zone): void {
    if (!this.random.chance(this.limits.confusion)) return;
    const [one, other] = this.random.pick(this.neighbours);
    const cards = this.zones[zone];
    [cards[one], cards[other]] = [cards[other], cards[one]];
    const [oneTrace, otherTrace] = [this.find(zone, one), this.find(zone, other)];
    if (oneTrace >= 0) this.traces[oneTrace].index = other;
    if (otherTrace >= 0) this.traces[otherTrace].index = one;
  }

  /** The oldest trace of the least important zone, or -1. */
  private weakest(): number {
    let weakest = this.held > 0 ? 0 : -1;
    for (let place = 1; place < this.held; place++) {
      if (importance(this.traces[place].zone) < importance(this.traces[weakest].zone)) weakest = place;
    }
    return weakest;
  }

  private find(zone: Zone, index: number): number {
    let place = this.held - 1;
    while (place >= 0 && (this.traces[place].zone !== zone || this.traces[place].index !== index)) place--;
    return place;
  }

  private forget(place: number): void {
    const { zone, index } = this.traces[place];
    this.zones[zone][index] = HIDDEN;
    this.remove(place);
  }

  private remove(place: number): void {
    const { traces } = this;
    const spare = traces[place];
    this.held--;
    for (let later = place; later < this.held; later++) traces[later] = traces[later + 1];
    traces[this.held] = spare;
  }
}
