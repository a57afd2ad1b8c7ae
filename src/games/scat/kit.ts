import { defineKit } from "../../core/kit/kit.js";
import { scat } from "./rules/game.js";

export const scatKit = defineKit({
  game: scat,
});
