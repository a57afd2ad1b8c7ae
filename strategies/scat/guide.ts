// The shipped strategy card, which reports/guides has in words. scripts/guides.ts writes its numbers.
import { followGuide, scat, scatGuide } from "cardlab/bot";

const SCAT = {};

export default /* @__PURE__ */ followGuide(scat, scatGuide, SCAT);
