// The shipped strategy cards, which reports/guides has in words. scripts/guides.ts writes their numbers.
import { followGuide, golf4, golf4Guide, golf6, golf6Guide } from "cardlab/bot";

const GOLF4 = {};

const GOLF6 = {};

export const guideGolf4 = /* @__PURE__ */ followGuide(golf4, golf4Guide, GOLF4);
export const guideGolf6 = /* @__PURE__ */ followGuide(golf6, golf6Guide, GOLF6);
