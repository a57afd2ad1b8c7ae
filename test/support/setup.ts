import { fileURLToPath } from "node:url";
import fc from "fast-check";

fc.configureGlobal({ seed: 20_261_225 });
// Tests share what they train, and leave the user's own cache alone.
process.env.CARDLAB_CACHE = fileURLToPath(new URL("../../node_modules/.cache/cardlab", import.meta.url));
// A test of a game of one's own trains an expert only if it names one, or passes `skipTraining: false`.
process.env.CARDLAB_SKIP_TRAINING = "1";
