// What this browser keeps from one visit to the next.
import { useState } from "preact/hooks";

/** Stands in where the browser forbids storage. A reload then loses the seat. */
const unsaved = new Map<string, string>();

export function load<Value>(name: string, initial: Value): Value {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(`cardlab.${name}`) ?? "null") ?? initial;
  } catch {
    return initial;
  }
}

export function store(name: string, value: unknown): void {
  try {
    localStorage.setItem(`cardlab.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}

/** Like `useState`, and the value is still there when the page comes back to it, or is loaded again. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => load(name, initial));
  const keep = (next: Value): void => {
    store(name, next);
    setValue(next);
  };
  return [value, keep];
}
