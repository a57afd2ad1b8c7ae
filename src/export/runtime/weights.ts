import { decodeWeights, type Weights } from "../../core/weights.js";

/** A weights file in base 64. */
export function unpack(packed: string): Weights {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return decodeWeights(bytes);
}
