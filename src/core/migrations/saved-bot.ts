// What an exported bot's `save` gives.
import type { Migrations } from "./chain.js";

export const SAVED_BOT_MIGRATIONS: Migrations = [
  // Format 1 was for two seats, and also noted each time that the bot was asked.
  ({ log, ...saved }) => ({
    ...saved,
    game: saved.bot.split(" ")[0],
    seat: 1,
    events: log.filter((entry: unknown) => entry !== "choose"),
  }),
];
