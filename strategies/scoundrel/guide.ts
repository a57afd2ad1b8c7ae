// The shipped strategy card, which reports/guides has in words. scripts/guides.ts writes its numbers.
import { followGuide, scoundrel, scoundrelGuide } from "cardlab/bot";

const SCOUNDREL = {};

export default /* @__PURE__ */ followGuide(scoundrel, scoundrelGuide, SCOUNDREL);
