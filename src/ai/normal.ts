import { logistic } from "./math.js";

/** The standard normal distribution, within 0.00015. It rounds the same way on every engine. */
export function normalCdf(z: number): number {
  return logistic(z * (1.5976 + 0.070566 * z * z));
}
