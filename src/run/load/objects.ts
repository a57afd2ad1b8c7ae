// Games and strategies that were given to the library as objects. Functions cannot be sent to a worker, so a
// plan names them by a handle, and runs in this thread.

import { InputError } from "../../core/errors.js";
import type { Kit } from "../../core/kit/kit.js";
import { sha256 } from "../hash.js";
import type { ObjectSource } from "../spec.js";

const objects: WeakRef<object>[] = [];
const handles = new WeakMap<object, number>();
/** An object lives as long as a source that names it. */
const owners = new WeakMap<ObjectSource, object>();

/** `code` is what holds its functions. */
export function sourceOfObject(object: object, code: object = object): ObjectSource {
  const handle = handles.get(object) ?? objects.push(new WeakRef(object)) - 1;
  handles.set(object, handle);
  const functions = Object.values(code).filter((value) => typeof value === "function");
  const source: ObjectSource = { kind: "object", hash: sha256(functions.join("\n")), handle };
  owners.set(source, object);
  return source;
}

export function objectOf<Kind extends object>(source: ObjectSource, name: string): Kind {
  const object = source.handle === undefined ? undefined : objects[source.handle]?.deref();
  if (object !== undefined) return object as Kind;
  throw new InputError(`${name} was an object in another program. Put it in a file to use it here.`);
}

export function isKit(value: unknown): value is Kit {
  return value instanceof Object && "game" in value && !("create" in value);
}
