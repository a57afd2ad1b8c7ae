// The shipped strategy card, which reports/guides has in words. scripts/guides.ts writes its numbers.
import { followGuide, scat, scatGuide } from "cardlab/bot";

const SCAT = {
  stray2: 4,
  stray7: 5,
  stray10: 5,
  pair: 1,
  feed2: 0,
  feed7: 1,
  feed10: 2,
  perTake: 2,
  perSpare: 4,
  bar0: 18,
  bar1: 19,
  bar3: 22,
  bar5: 25,
  bar8: 33,
  room: 9,
  wait: 3,
  take0: 4,
  take12: 3,
  take18: 1,
  take23: 1,
  enough: 27,
};

export default /* @__PURE__ */ followGuide(scat, scatGuide, SCAT);
