// Scat's value networks, the newest first. A weights file names the one that it is for.
import { type DuelNetwork, smallNetwork, wideNetwork } from "../../duel/ai/network.js";
import { ScatEncoder } from "./encoder.js";
import { DISCARD_CLASSES, EXTRAS, FEATURES } from "./features.js";
import { WIDE_DISCARD_CLASSES, WIDE_EXTRAS, WIDE_FEATURES, WideEncoder } from "./wide-encoder.js";

export interface ScatNetwork extends DuelNetwork {
  readonly Encoder: typeof ScatEncoder;
  /** One more than the highest `classOf` a discard. */
  readonly discardClasses: number;
}

export const SCAT_NETWORKS: readonly ScatNetwork[] = [
  {
    shape: /* @__PURE__ */ wideNetwork("scat-2", WIDE_FEATURES),
    extras: WIDE_EXTRAS,
    Encoder: WideEncoder,
    discardClasses: WIDE_DISCARD_CLASSES,
  },
  {
    shape: /* @__PURE__ */ smallNetwork("scat-1", FEATURES),
    extras: EXTRAS,
    Encoder: ScatEncoder,
    discardClasses: DISCARD_CLASSES,
  },
];
