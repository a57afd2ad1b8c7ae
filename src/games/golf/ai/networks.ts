// Golf's value networks, the newest first. A weights file names the one that it is for.
import { type DuelNetwork, smallNetwork, wideNetwork } from "../../duel/ai/network.js";
import type { Slots } from "../rules/switches.js";
import { GolfEncoder } from "./encoder.js";
import { EXTRAS, FOUR_CARD_FEATURES, SIX_CARD_FEATURES } from "./features.js";
import { FOUR_CARD_EXTRAS, FourCardEncoder, WIDE_FOUR_CARD_FEATURES } from "./four-card-encoder.js";
import { SIX_CARD_EXTRAS, SixCardEncoder, WIDE_SIX_CARD_FEATURES } from "./six-card-encoder.js";

export interface GolfNetwork extends DuelNetwork {
  readonly Encoder: typeof GolfEncoder;
}

export function golfNetworks(slots: Slots): GolfNetwork[] {
  if (slots === 4) {
    return [
      {
        shape: wideNetwork("golf4-2", WIDE_FOUR_CARD_FEATURES),
        extras: FOUR_CARD_EXTRAS,
        Encoder: FourCardEncoder,
      },
      { shape: smallNetwork("golf4-1", FOUR_CARD_FEATURES), extras: EXTRAS, Encoder: GolfEncoder },
    ];
  }
  return [
    {
      shape: wideNetwork("golf6-2", WIDE_SIX_CARD_FEATURES),
      extras: SIX_CARD_EXTRAS,
      Encoder: SixCardEncoder,
    },
    { shape: smallNetwork("golf6-1", SIX_CARD_FEATURES), extras: EXTRAS, Encoder: GolfEncoder },
  ];
}
