import type { Migrations, Stored } from "./chain.js";

/** A table had one guest, and a game of one player kept its deal in the guest's place. */
function seatAnyCompany({ table: { order, awaitsGuest, ...table }, ...saved }: Stored): Stored {
  const { kind, deal: cards, ...deal } = order.company;
  return {
    ...saved,
    table: {
      ...table,
      order:
        kind === "alone"
          ? { ...order, company: [], deal: { ...deal, cards } }
          : { ...order, company: [order.company] },
      awaited: awaitsGuest ? [1] : [],
    },
  };
}

export const TABLE_MIGRATIONS: Migrations = [seatAnyCompany];
