import { hostingOf } from "../../duel/embed/hosted-duel.js";
import { scatLogs } from "../logs.js";

export const scatHosting = hostingOf(scatLogs);
