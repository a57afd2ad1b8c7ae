// Golf's value networks, the newest first. A weights file names the one that it is for.
import { type DuelNetwork, smallNetwork } from "../../duel/ai/network.js";
import type { Slots } from "../rules/switches.js";
import { GolfEncoder } from "./encoder.js";
import { EXTRAS, FOUR_CARD_FEATURES, SIX_CARD_FEATURES } from "./features.js";

export interface GolfNetwork extends DuelNetwork {
  readonly Encoder: typeof GolfEncoder;
}

export function golfNetworks(slots: Slots): GolfNetwork[] {
  const shape = smallNetwork(`golf${slots}-1`, slots === 4 ? FOUR_CARD_FEATURES : SIX_CARD_FEATURES);
  return [{ shape, extras: EXTRAS, Encoder: GolfEncoder }];
}
