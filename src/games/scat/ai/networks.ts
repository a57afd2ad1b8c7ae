// Scat's value networks, the newest first. A weights file names the one that it is for.
import { type DuelNetwork, smallNetwork } from "../../duel/ai/network.js";
import { ScatEncoder } from "./encoder.js";
import { DISCARD_CLASSES, EXTRAS, FEATURES } from "./features.js";

export interface ScatNetwork extends DuelNetwork {
  readonly Encoder: typeof ScatEncoder;
  /** One more than the highest `classOf` a discard. */
  readonly discardClasses: number;
}

export const SCAT_NETWORKS: readonly ScatNetwork[] = [
  {
    shape: /* @__PURE__ */ smallNetwork("scat-1", FEATURES),
    extras: EXTRAS,
    Encoder: ScatEncoder,
    discardClasses: DISCARD_CLASSES,
  },
];
