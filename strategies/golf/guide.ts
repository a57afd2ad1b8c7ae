// The shipped strategy cards, which reports/guides has in words. scripts/guides.ts writes their numbers.
import { followGuide, golf4, golf4Guide, golf6, golf6Guide } from "cardlab/bot";

const GOLF4 = {
  unseen: 11,
  unseenLast: 6,
  bar0: 14,
  bar2: 4,
  bar3: 4,
  bar4: 3,
  bar6: 3,
  far: 4,
  lowThrow: 5,
  thrown: -7,
  wait: 3,
  take0: 1,
  take3: 2,
  take5: 4,
  take7: 5,
  take9: 9,
};

const GOLF6 = {
  down1: 8,
  down2: 8,
  down3: 10,
  down4: 10,
  cap1: 9,
  cap2: 8,
  cap3: 7,
  cap4: 6,
  court1: 11,
  court2: 10,
  court3: 8,
  court4: 6,
  lowCard: 2,
  settled: -1,
  take0: 4,
  take5: 4,
  take7: 5,
  take9: 7,
  feed: 10,
  out1: -4,
  out2: -1,
  out3: 1,
  out4: 1,
};

export const guideGolf4 = /* @__PURE__ */ followGuide(golf4, golf4Guide, GOLF4);
export const guideGolf6 = /* @__PURE__ */ followGuide(golf6, golf6Guide, GOLF6);
