export { makeReport as writeReport } from "../../report/html/write.js";
