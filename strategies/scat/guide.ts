// The shipped strategy card, which reports/guides has in words. scripts/guides.ts writes its numbers.
import { followGuide, scat, scatGuide } from "cardlab/bot";

const SCAT = {
  stray2: 4,
  stray7: 5,
  stray10: 5,
  pair: 1,
  feed2: 0,
  feed7: 2,
  feed10: 2,
  perTake: 1,
  perSpare: 6,
  bar0: 18,
  bar1: 20,
  bar3: 25,
  bar5: 25,
  bar8: 32,
  room: 6,
  wait: 3,
  take0: 4,
  take12: 2,
  take18: 1,
  take23: 1,
  enough: 27,
};

export default /* @__PURE__ */ followGuide(scat, scatGuide, SCAT);
